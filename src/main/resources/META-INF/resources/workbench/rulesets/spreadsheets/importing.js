// A chosen file is read and shown first. The draft changes only when the user accepts what was read.
import { call, Question } from '../../core/api.js';
import { patchBetween, same } from '../../core/documents.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { button, checkbox, fileButton, select } from '../../parts/controls.js';
import { asWritten } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { effectOn } from './effect.js';
import { effectReport, tableReport, workbookReport } from './report.js';

/** @typedef {Api['RuleTable']} Table */

/**
 * @typedef {object} Upload
 * @property {string} [table] Absent for a workbook of the whole ruleset.
 * @property {string} name
 * @property {Promise<Blob>} content
 * @property {string} encoding Empty to have it detected.
 * @property {boolean} replace
 * @property {Question<Api['TableImport'] & Api['WorkbookImport']>} reading
 */

/** @type {Upload | undefined} */
let upload;
/** The last import, which is reported for as long as the draft is the one that it made. @type {{table?: string, name: string, draft: Choice} | undefined} */
let accepted;

/** @returns {import('../../parts/controls.js').Choices} */
const encodings = () => [
  ['', t('Detect it', 'Le détecter')],
  ['UTF-8', 'UTF-8'],
  ['windows-1252', t('Western (Windows-1252)', 'Occidental (Windows-1252)')],
  ['macintosh', t('Western (Mac Roman)', 'Occidental (Mac Roman)')],
  ['IBM850', t('Western (DOS 850)', 'Occidental (DOS 850)')],
  ['windows-1250', t('Central European (Windows-1250)', 'Europe centrale (Windows-1250)')],
  ['windows-1251', t('Cyrillic (Windows-1251)', 'Cyrillique (Windows-1251)')],
  ['windows-1253', t('Greek (Windows-1253)', 'Grec (Windows-1253)')],
  ['windows-1254', t('Turkish (Windows-1254)', 'Turc (Windows-1254)')],
  ['windows-31j', t('Japanese (Shift JIS)', 'Japonais (Shift JIS)')],
  ['GB18030', t('Simplified Chinese (GB 18030)', 'Chinois simplifié (GB 18030)')],
  ['Big5', t('Traditional Chinese (Big5)', 'Chinois traditionnel (Big5)')],
  ['windows-949', t('Korean (Windows-949)', 'Coréen (Windows-949)')],
];

/** @param {Upload} [next] */
function show(next) {
  upload = next;
  accepted = undefined;
  redraw();
}

/** @param {Table} [table] Without it, the file is a workbook of the whole ruleset. */
export const importButton = (table) =>
  fileButton(
    table ? t('Import', 'Importer') : t('Import a workbook', 'Importer un classeur'),
    table ? '.xlsx,.csv,.tsv,.txt' : '.xlsx',
    (name, content) =>
      show({ table: table?.name, name, content, encoding: '', replace: false, reading: new Question() }),
  );

/** @param {Workspace} work @param {Upload} file */
function read(work, { table, content, encoding, replace, reading }) {
  const query = new URLSearchParams({ ...(encoding && { encoding }), ...(replace && { replace: work.draft.ruleset }) });
  const route = `imports${table ? `/${table}` : ''}?${query}`;
  return reading.load(route, async (signal) => call(route, await content, { signal }));
}

/** @param {Upload} file @param {Table} [table] */
function options(file, table) {
  const { encoding, replace, name, reading } = file;
  const isText = table && (reading.answer ? reading.answer.encoding : !/\.xlsx$/i.test(name));
  const encodingLabel = t('Encoding', 'Encodage');
  return html`<div class="row">
    ${isText
      ? html`<label class="inline"
          >${encodingLabel}
          ${select(
            encodingLabel,
            { value: encoding, set: (chosen) => show({ ...file, encoding: chosen }) },
            encodings(),
          )}
        </label>`
      : nothing}
    ${table?.fixedRows
      ? nothing
      : checkbox(t('Remove published rows that the file lacks', 'Retirer les lignes publiées absentes du fichier'), {
          value: replace,
          set: (chosen) => show({ ...file, replace: chosen }),
        })}
  </div>`;
}

/** @param {Workspace} work @param {Upload} file @param {unknown} rules */
function accept(work, { table, name }, rules) {
  upload = undefined;
  accepted = { table, name, draft: { ...work.draft, overrides: patchBetween(work.published.rules, rules) } };
  work.edit(rules);
  redraw();
}

/** @param {Workspace} work @param {Upload} file @param {Table[]} all @param {Table} [table] */
function preview(work, file, all, table) {
  const reading = read(work, file);
  const { answer } = reading;
  const tables = table ? [table] : all.filter(({ name }) => answer?.sheets.some((sheet) => sheet.table === name));
  const effect = answer && effectOn(work, tables, answer.overrides);
  return html`<section class="upload stack" aria-label=${t('File to import', 'Fichier à importer')}>
    <b>${asWritten(file.name)}</b>
    ${options(file, table)}
    ${answered(
      reading,
      (found) => html`${table ? tableReport(table, found) : workbookReport(found)}${effect && effectReport(effect)}`,
    )}
    <div class="row">
      ${button(t('Apply to the draft', 'Appliquer au brouillon'), () => accept(work, file, effect?.rules), {
        kind: 'primary',
        disabled: !reading.current || !effect?.changes,
      })}
      ${button(t('Close', 'Fermer'), () => show())}
    </div>
  </section>`;
}

/** The file that is being imported into a table, or else into them all. @param {Workspace} work @param {Table[]} all @param {Table} [table] */
export function importProgress(work, all, table) {
  if (upload && upload.table === table?.name) return preview(work, upload, all, table);
  return accepted && accepted.table === table?.name && same(accepted.draft, work.draft)
    ? html`<p class="notice success" role="status">
        ${asWritten(accepted.name)} ${t('is applied to the draft.', 'est appliqué au brouillon.')}
      </p>`
    : nothing;
}
