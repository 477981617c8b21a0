// The differences between two sets of rules, in the editor's words.
import { isObject, pathOf, withValue } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { empty, table } from '../parts/layout.js';
import { placeInWords, stepsInWords } from './places.js';
import { valueInWords } from './values.js';

const MAX_UNFOLDED = 12;
const MAX_LINES = 500;

/** @param {number} count */
const andMore = (count) =>
  count > MAX_LINES
    ? html`<p class="note">${t(`And ${count - MAX_LINES} more.`, `Et ${count - MAX_LINES} de plus.`)}</p>`
    : nothing;

/** Every cell under a path. @param {string[]} path @param {unknown} value @returns {[string[], unknown][]} */
const cellsOf = (path, value) =>
  isObject(value) ? Object.entries(value).flatMap(([name, inner]) => cellsOf([...path, name], inner)) : [[path, value]];

/** A whole row, or a section, is shown a cell to a line. @param {string[]} path @param {unknown} value @param {unknown[]} rules */
function side(path, value, rules) {
  if (!isObject(value)) return valueInWords(path, value, ...rules);
  const row = stepsInWords(path, ...rules);
  const cells = cellsOf(path, value);
  const lines = cells.slice(0, MAX_LINES).map(([cell, held]) => {
    const steps = stepsInWords(cell, ...rules).filter((step, depth) => step !== row[depth]);
    return html`<div>${steps.join(' › ')}${t(':', '\u00a0:')} ${valueInWords(cell, held, ...rules)}</div>`;
  });
  if (lines.length === 0) return t('Empty', 'Vide');
  return lines.length <= MAX_UNFOLDED
    ? lines
    : html`<details>
        <summary>${cells.length} ${t('values', 'valeurs')}</summary>
        ${lines}${andMore(cells.length)}
      </details>`;
}

/** A row that is added or removed brings its own name. @param {Api['RuleChange']} change */
function changeRow({ pointer, before, after }) {
  const path = pathOf(pointer);
  const rules = [after, before].filter(isObject).map((row) => withValue({}, path, row));
  const [was, is] = [side(path, before, rules), side(path, after, rules)];
  // Two rows may have the same name, and then only their keys show that a reference has changed.
  return [placeInWords(path, ...rules), ...(was === is ? [String(before), String(after)] : [was, is])];
}

/** @param {Api['RuleChange'][]} changes */
export const changeTable = (changes) =>
  changes.length === 0
    ? empty(t('No differences.', 'Aucune différence.'))
    : html`${table(
        t('Differences', 'Différences'),
        [t('Rule', 'Règle'), t('Before', 'Avant'), t('After', 'Après')],
        changes.slice(0, MAX_LINES).map(changeRow),
        'words',
      )}${andMore(changes.length)}`;
