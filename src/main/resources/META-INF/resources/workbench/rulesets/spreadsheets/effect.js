// What an imported file would do to the draft as it now stands.
import { isObject, patchBetween, patched, startsWith, touched, valueAt, withValue } from '../../core/documents.js';
import { keysOf, rowsOf } from '../outline.js';

/** @typedef {Api['RuleTable']} Table */

/** Also drops the objects that this leaves empty. @param {any} patch @param {string[]} path @returns {any} */
function without(patch, path) {
  const rest = withValue(patch, path, undefined);
  const holder = path.slice(0, -1);
  return holder.length > 0 && Object.keys(valueAt(rest, holder)).length === 0 ? without(rest, holder) : rest;
}

/**
 * The service removes published rows, and knows nothing of the draft. Where the draft has removed the row that holds
 * one, such as the pool of a weight, merging that removal would bring the pool back, empty.
 * @param {Workspace} work @param {Table[]} tables @param {object} overrides
 */
function withoutNeedlessRemovals({ published, edited }, tables, overrides) {
  /** @param {Table} table */
  const isHolderRead = (table) => tables.some((other) => other.keys.length === 1 && startsWith(table.path, other.path));
  return tables
    .filter((table) => table.keys.length > 1 && !isHolderRead(table))
    .flatMap((table) => rowsOf(published.rules, table))
    .filter((row) => valueAt(overrides, row) === null && !isObject(valueAt(edited, row.slice(0, -1))))
    .reduce(without, overrides);
}

/** @param {Workspace} work @param {Table[]} tables Those that the file holds. @param {object} overrides */
export function effectOn(work, tables, overrides) {
  const rules = patched(work.edited, withoutNeedlessRemovals(work, tables, overrides));
  const rows = tables.filter((table) => !table.fixedRows).flatMap((table) => rowsOf(work.edited, table));
  return {
    rules,
    changes: touched(patchBetween(work.edited, rules)).length,
    removed: rows.filter((row) => valueAt(rules, row) === undefined).length,
  };
}

/** @param {string} text */
const isAscii = (text) => /^\p{ASCII}*$/u.test(text);

/** The keys and texts in a file. Those that a wrong encoding would garble come first. @param {Table} table @param {object} overrides */
export function namesIn(table, overrides) {
  const texts = table.columns.filter((column) => column.type.startsWith('text') && !column.choices);
  const names = rowsOf(overrides, table)
    .filter((row) => valueAt(overrides, row) !== null)
    .flatMap((row) => [
      ...(table.fixedRows ? [] : keysOf(row, table)),
      ...texts.flatMap((column) => valueAt(overrides, [...row, ...column.path]) ?? []),
    ]);
  return [...new Set(names)]
    .filter((name) => name.trim())
    .sort((one, other) => Number(isAscii(one)) - Number(isAscii(other)));
}
