// What was read in a file, and what was left out of it.
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { typeset } from '../../core/typography.js';
import { asWritten, tag } from '../../parts/layout.js';
import { label } from '../labels.js';
import { namesIn } from './effect.js';

const MAX_NAMES_SHOWN = 12;

/** @param {string} subject @param {unknown} value */
const line = (subject, value) => html`<p>${subject}${t(':', '\u00a0:')} <b>${value}</b></p>`;

/** @param {string} subject @param {number} [count] */
const countIfAny = (subject, count) => (count ? line(subject, number(count)) : nothing);

/** @param {string} subject @param {string[]} [names] */
const listIfAny = (subject, names) => (names?.length ? line(subject, asWritten(names.join(', '))) : nothing);

/** @param {number | undefined} skippedRows @param {string[] | undefined} ignoredColumns */
export const leftOut = (skippedRows, ignoredColumns) =>
  html`${countIfAny(
    t('Rows skipped, as they start with #', 'Lignes ignorées, car elles commencent par #'),
    skippedRows,
  )}
  ${listIfAny(t('Columns left out', 'Colonnes ignorées'), ignoredColumns)}`;

/** @param {Api['ImportWarning'][]} [warnings] */
export const warningsOf = (warnings = []) =>
  warnings.map(({ text }) => html`<p class="notice warning" role="status">${typeset(text)}</p>`);

/** @param {{changes: number, removed: number}} effect */
export const effectReport = ({ changes, removed }) =>
  html`${line(t('Changes to the draft', 'Changements dans le brouillon'), number(changes))}
  ${countIfAny(t('Rows removed', 'Lignes supprimées'), removed)}`;

/** @param {string[]} names */
function namesRead(names) {
  const subject = t('Names read', 'Noms lus');
  const more = names.length - MAX_NAMES_SHOWN;
  return names.length > 0
    ? html`<div class="row" role="group" aria-label=${subject}>
        ${subject}${t(':', '\u00a0:')} ${names.slice(0, MAX_NAMES_SHOWN).map((name) => tag(asWritten(name)))}
        ${more > 0 ? t(`and ${number(more)} more`, `et ${number(more)} de plus`) : nothing}
      </div>`
    : nothing;
}

/** @param {Api['RuleTable']} table @param {Api['TableImport']} read */
export const tableReport = (table, { overrides, encoding, sheet, warnings, skippedRows, ignoredColumns }) =>
  html`${warningsOf(warnings)} ${namesRead(namesIn(table, overrides))}
  ${encoding ? line(t('Read as', 'Lu en'), encoding) : line(t('Sheet read', 'Feuille lue'), asWritten(sheet))}
  ${leftOut(skippedRows, ignoredColumns)}`;

/** @param {Api['WorkbookImport']} read */
export const workbookReport = ({ sheets, ignoredSheets }) =>
  html`${countIfAny(t('Sheets read', 'Feuilles lues'), sheets.length)}
  ${listIfAny(
    t('Sheets left out, as no table has their name', 'Feuilles ignorées, car aucune table ne porte leur nom'),
    ignoredSheets,
  )}
  ${leftOut(
    sheets.reduce((sum, { skippedRows = 0 }) => sum + skippedRows, 0),
    sheets.flatMap(({ table, ignoredColumns = [] }) => ignoredColumns.map((column) => `${label(table)} › ${column}`)),
  )}`;
