import { Action, call, send } from '../core/api.js';
import { patchBetween, patched, touched, valueAt } from '../core/documents.js';
import { workspace } from '../core/draft.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, checkbox, inputOf } from '../parts/controls.js';
import { problem } from '../parts/problems.js';
import { rowsOf } from './outline.js';

const transfer = new Action();
const last = { table: '', file: '', changes: 0, removed: 0, ignored: '' };
/** The table whose next import also removes the rows that the file lacks. It is reset after each import. */
let replacing = '';

/** @param {Workspace} work @param {string} table */
async function download(work, table) {
  const file = await (await send(`exports/${table}`, work.draft)).blob();
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${work.published.name}-${table}.csv`,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {Workspace} work @param {Api['RuleTable']} table @param {File} file */
async function upload(work, table, file) {
  const { overrides, ignoredColumns = [] } = await call(
    `imports/${table.name}${replacing === table.name ? `?replace=${work.published.ruleset}` : ''}`,
    file,
  );
  // The user may have typed while the file was being read.
  const now = workspace() ?? work;
  const imported = patched(now.edited, overrides);
  Object.assign(last, {
    file: file.name,
    ignored: ignoredColumns.join(', '),
    changes: touched(patchBetween(now.edited, imported)).length,
  });
  last.removed = rowsOf(now.edited, table).filter((row) => valueAt(imported, row) === undefined).length;
  replacing = '';
  now.edit(imported);
}

/** @param {Workspace} work @param {Api['RuleTable']} table */
export function spreadsheetTools(work, table) {
  const { name, fixedRows } = table;
  /** @param {() => Promise<void>} job */
  const start = (job) => {
    Object.assign(last, { table: name, file: '' });
    return transfer.run(job);
  };
  /** @param {Event} event */
  const chosen = async (event) => {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (file) await start(() => upload(work, table, file));
    input.value = '';
  };
  /** @param {boolean} value */
  const setReplacing = (value) => {
    replacing = value ? name : '';
    redraw();
  };
  return html`${!fixedRows
      ? checkbox(t('Remove published rows that the file lacks', 'Retirer les lignes publiées absentes du fichier'), {
          value: replacing === name,
          set: setReplacing,
        })
      : nothing}
    <label class="button"
      >${t('Import CSV', 'Importer un CSV')}<input class="unseen" type="file" accept=".csv,.tsv,.txt" @change=${chosen}
    /></label>
    ${button(t('Export CSV', 'Exporter en CSV'), () => start(() => download(work, name)))}`;
}

/** @param {Api['RuleTable']} table */
export function spreadsheetOutcome(table) {
  if (last.table !== table.name) return nothing;
  return last.file
    ? html`<p class="notice success" role="status">
        ${t(
          `Read ${last.file}. Changes to the draft: ${last.changes}.`,
          `${last.file} a été lu. Changements dans le brouillon : ${last.changes}.`,
        )}
        ${last.removed > 0 ? t(`Rows removed: ${last.removed}.`, `Lignes supprimées : ${last.removed}.`) : nothing}
        ${last.ignored && t(`Columns left out: ${last.ignored}.`, `Colonnes ignorées : ${last.ignored}.`)}
      </p>`
    : problem(transfer.failure);
}
