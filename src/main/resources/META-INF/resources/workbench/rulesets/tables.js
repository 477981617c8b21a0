import { touched } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button, checkbox } from '../parts/controls.js';
import { panel, tag } from '../parts/layout.js';
import { answered, faultWords } from '../parts/problems.js';
import { isInUse } from './contents.js';
import { showRow, tableEditor } from './editor.js';
import { label } from './labels.js';
import { offersNote } from './offers.js';
import { allTables, tableAt } from './outline.js';
import { placeInWords } from './places.js';
import { settings } from './settings.js';
import { exportAllButton, exportControls, exportFailure } from './spreadsheets/exporting.js';
import { importButton, importProgress } from './spreadsheets/importing.js';

const MAX_FAULTS_LISTED = 20;

/** Lists the draft's faults, each linked to its row in the editor. @param {Workspace} work */
export function faultList({ faults, checked }) {
  const tables = allTables().answer?.items;
  if (!tables || faults.length === 0) return nothing;
  /** @param {string[]} path */
  const goTo = (path) => {
    const table = tableAt(tables, path);
    showRow(table, path);
    settings.set({ tab: 'tables', table: table.name });
  };
  return html`<div class="notice error">
    ${checked?.groups?.map((group) => html`<p><b>${faultWords(group)}</b></p>`)}
    <ul aria-label=${t('Faults', 'Erreurs')}>
      ${faults
        .slice(0, MAX_FAULTS_LISTED)
        .map(
          (fault) =>
            html`<li>
              ${button(placeInWords(fault.path), () => goTo(fault.path), { kind: 'link' })} ${faultWords(fault)}
            </li>`,
        )}
    </ul>
  </div>`;
}

/** The last table may have been a long one, scrolled far down. @param {Api['RuleTable']} table */
function choose(table) {
  settings.set({ table: table.name });
  scrollTo(0, 0);
}

/** @param {Workspace} work @param {Api['RuleTable'][]} tables @param {Api['RuleTable']} shown */
function tableList(work, tables, shown) {
  const faulty = work.faults.map((fault) => tableAt(allTables().answer?.items ?? tables, fault.path));
  const changed = touched(work.draft.overrides).map((path) => tableAt(allTables().answer?.items ?? tables, path));
  /** @param {Api['RuleTable']} table */
  const entry = (table) =>
    html`<button type="button" aria-pressed=${table === shown} @click=${() => choose(table)}>
      ${label(table.name)}
      ${faulty.includes(table)
        ? tag(t('fault', 'erreur'), 'red')
        : changed.includes(table)
          ? tag(t('edited', 'modifiée'), 'gold')
          : nothing}
    </button>`;
  return html`<nav class="panel side" aria-label="Tables">
    ${[...new Set(tables.map((table) => table.path[0]))].map(
      (section) =>
        html`<h3>${label(section)}</h3>
          ${tables.filter((table) => table.path[0] === section).map(entry)}`,
    )}
  </nav>`;
}

/** @param {Workspace} work */
export const tablesTab = (work) =>
  answered(allTables(), ({ items }) => {
    const inUse = items.filter(
      (table) => settings.now.everything || isInUse(work, table) || table.name === settings.now.table,
    );
    const listed = inUse.length > 0 ? inUse : items;
    const shown = listed.find((table) => table.name === settings.now.table) ?? listed[0];
    const body = html`${exportFailure(shown)}${importProgress(work, items, shown)}${tableEditor(
      work,
      shown,
    )}${faultList(work)}`;
    return html`<div class="row workbook">
        ${checkbox(
          t('Show unused tables and columns', 'Montrer les tables et colonnes inutilisées'),
          settings.bind('everything'),
        )}${importButton()}${exportAllButton(work)}
      </div>
      ${exportFailure()}${importProgress(work, items)}
      <div class="with-side">
        ${tableList(work, listed, shown)}
        ${panel(label(shown.name), body, {
          note: shown.name === 'offers' && offersNote(work, items),
          tools: html`${importButton(shown)}${exportControls(work, shown)}`,
        })}
      </div>`;
  });
