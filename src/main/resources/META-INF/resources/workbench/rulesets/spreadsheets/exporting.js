// Saves the draft, faults and all, as a workbook or a CSV file. Its headings are the editor's.
import { Action, download } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { button, select } from '../../parts/controls.js';
import { problem } from '../../parts/problems.js';

const saving = new Action();
/** The table that was exported last. It is absent for the whole ruleset. @type {string | undefined} */
let exported;
/** `workbook`, or the separator of a CSV file. */
let format = 'workbook';

/** @param {Workspace} work @param {string} [table] Without it, every table is exported. */
function save({ draft, published }, table) {
  if (saving.pending) return;
  exported = table;
  const name = table ? `${published.name}-${table}` : published.name;
  const [route, options, extension] =
    table && format !== 'workbook'
      ? [`exports/${table}`, { separator: format }, 'csv']
      : ['exports', { table }, 'xlsx'];
  void saving.run(() => download(route, { ...draft, ...options, labels: true }, `${name}.${extension}`));
}

/** @param {Workspace} work */
export const exportAllButton = (work) =>
  button(t('Export every table', 'Exporter toutes les tables'), () => save(work), { disabled: saving.pending });

/** @param {Workspace} work @param {Api['RuleTable']} table */
export function exportControls(work, table) {
  /** @param {string} chosen */
  const set = (chosen) => {
    format = chosen;
    redraw();
  };
  return html`<div class="row">
    ${button(t('Export', 'Exporter'), () => save(work, table.name), { disabled: saving.pending })}
    ${select(t('Export as', "Format d'export"), { value: format, set }, [
      ['workbook', t('Workbook (.xlsx)', 'Classeur (.xlsx)')],
      ['comma', t('CSV, commas', 'CSV, virgules')],
      ['semicolon', t('CSV, semicolons', 'CSV, points-virgules')],
      ['tab', t('CSV, tabs', 'CSV, tabulations')],
    ])}
  </div>`;
}

/** @param {Api['RuleTable']} [table] */
export const exportFailure = (table) => (exported === table?.name ? problem(saving.failure) : nothing);
