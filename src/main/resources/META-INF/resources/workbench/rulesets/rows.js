// One row of the editor, with its changes and its faults. Every check but a cell's type is left to the service.
import { same, startsWith, valueAt, withValue } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, keyed, nothing } from '../core/lit.js';
import { folded } from '../core/search.js';
import { button } from '../parts/controls.js';
import { faultWords } from '../parts/problems.js';
import { control } from './cells.js';
import { choiceLabel, label, pathLabel } from './labels.js';
import { goodsHint, isOfferGoods } from './offers.js';
import { hasLabelledKeys, keysOf } from './outline.js';
import { rowInWords } from './places.js';
import { stepsEditor } from './steps.js';
import { ambiguityOf, asTyped } from './typing.js';

/** @typedef {Api['RuleTable']} Table */
/** @typedef {Api['RuleColumn']} Column */

/** @param {string[]} row @param {Table} table */
export const rowNames = (row, table) =>
  keysOf(row, table).map((key) => (hasLabelledKeys(table) ? choiceLabel(key) : key));

/**
 * A fault of a group of cells, such as a missing name, is shown at those of its cells that must be filled.
 * @param {string[]} fault Its path. @param {string[]} row @param {Column} column
 */
function isAtCell(fault, row, column) {
  const path = [...row, ...column.path];
  return (
    startsWith(fault, path) ||
    ((column.required || column.name === 'name.en') && fault.length > row.length && startsWith(path, fault))
  );
}

/** @param {unknown} published @param {Column} column */
function formerValue(published, column) {
  if (published === undefined) return t('new', 'nouveau');
  const words = column.choices ? [published].flat().map((choice) => choiceLabel(String(choice))) : published;
  return `${t('was', 'avant :')} ${column.type === 'boolean' ? (published ? '✓' : '✗') : asTyped(words)}`;
}

/** Clearing the last cell of an optional group, such as a forge cost, removes the group. @param {any} rules @param {string[]} row @param {string[]} path @param {unknown} value @returns {any} */
function withCell(rules, row, path, value) {
  const changed = withValue(rules, path, value);
  const group = path.slice(0, -1);
  return group.length > row.length && same(valueAt(changed, group), {})
    ? withCell(changed, row, group, undefined)
    : changed;
}

/** The name of the row that a key refers to, where the key does not say as much. @param {Workspace} work @param {string} column @param {unknown} key */
function nameHint(work, column, key) {
  const name = typeof key === 'string' && /\d/.test(key) ? rowInWords(column, key, work.edited) : '';
  return name && name !== key && folded(name.replaceAll(' ', '')) !== folded(String(key))
    ? html`<small class="muted" translate="no">${name}</small>`
    : nothing;
}

/** @param {Workspace} work @param {Table} table @param {string[]} row @param {Column} column */
export function cell(work, table, row, column) {
  if (column.type === 'steps') return html`<td>${stepsEditor(work, keysOf(row, table)[0])}</td>`;
  const path = [...row, ...column.path];
  const [value, published] = [valueAt(work.edited, path), valueAt(work.published.rules, path)];
  const index = work.faults.findIndex((fault) => isAtCell(fault.path, row, column));
  const faultId = index < 0 ? undefined : `fault-${index}-${table.columns.indexOf(column)}`;
  const name = [...rowNames(row, table), columnLabel(column)].join(', ');
  const changed = !same(value, published);
  return html`<td class=${changed ? 'changed' : ''}>
    ${control(name, column, value, (typed) => work.edit(withCell(work.edited, row, path, typed)), faultId)}
    ${nameHint(work, column.name, value)}
    ${faultId
      ? html`<small class="fault" id=${faultId}>${ambiguityOf(value, column) ?? faultWords(work.faults[index])}</small>`
      : changed
        ? html`<small>${formerValue(published, column)}</small>`
        : nothing}
  </td>`;
}

/** @param {Column} column */
export const columnLabel = (column) => (column.path.length > 0 ? pathLabel(column.path) : label(column.name));

/** @param {Workspace} work @param {Table} table @param {string[]} row */
export function tableRow(work, table, row) {
  const keys = rowNames(row, table);
  const faults = work.faults.filter(
    (fault) => startsWith(fault.path, row) && !table.columns.some((column) => isAtCell(fault.path, row, column)),
  );
  const isRemoved = valueAt(work.edited, row) === undefined;
  // An offer's last goods of a kind take their empty group with them, or the draft would differ by nothing visible.
  const kept = isOfferGoods(table)
    ? row.slice(0, table.path.indexOf('*') + 1)
    : table.path[0] === 'progression'
      ? row.slice(0, table.name === 'lookups' ? 1 : 3)
      : row;
  const toggle = () =>
    work.edit(withCell(work.edited, kept, row, isRemoved ? valueAt(work.published.rules, row) : undefined));
  const verb = isRemoved ? t('Restore', 'Rétablir') : t('Remove', 'Supprimer');
  return keyed(
    JSON.stringify(row),
    html`<tr class=${isRemoved ? 'removed' : ''} data-row=${JSON.stringify(row)}>
      ${keys.map(
        (key, index) =>
          html`<th scope="row">
            ${key}${index === 0 && table.keys.length > 1 ? nameHint(work, table.keys[0], key) : nothing}${index ===
            keys.length - 1
              ? faults.map(
                  (fault) =>
                    html`<small class="fault">${pathLabel(fault.path.slice(row.length))} ${faultWords(fault)}</small>`,
                )
              : nothing}${table.name === 'offers'
              ? ['cost', 'reward'].map((side) => goodsHint(work, [...row, side], side))
              : nothing}${table.name === 'levelRewards' && index === 1 ? goodsHint(work, row, 'reward') : nothing}
          </th>`,
      )}
      ${table.columns.map((column, index) =>
        isRemoved
          ? html`<td>${index === 0 ? t('removed', 'supprimée') : nothing}</td>`
          : cell(work, table, row, column),
      )}
      ${table.fixedRows
        ? nothing
        : html`<td>
            ${button(isRemoved ? verb : '✕', toggle, { kind: 'bare', name: `${verb} ${keys.join(', ')}` })}
          </td>`}
    </tr>`,
  );
}
