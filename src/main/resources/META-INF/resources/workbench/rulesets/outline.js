// The tables that the service describes, and where their rows lie in the rules.
import { Question } from '../core/api.js';
import { isObject, startsWith, valueAt } from '../core/documents.js';

/** @typedef {Api['RuleTable']} Table */

const REQUIRED_INSIDE = ['dropEntries', 'poolPrefixes', 'poolStats'];

/** @type {Question<{items: Table[]}>} */
const tables = new Question();

export const allTables = () => tables.ask('tables');

/** The path of every row. @param {any} rules @param {Table} table */
export const rowsOf = (rules, table) =>
  table.path.reduce(
    (paths, name) =>
      paths.flatMap((path) => {
        const node = valueAt(rules, path);
        return (name === '*' ? Object.keys(isObject(node) ? node : {}) : [name]).map((key) => [...path, key]);
      }),
    /** @type {string[][]} */ ([[]]),
  );

/** Whether the service has words for its keys, or at least for the built-in ones. @param {Table} table */
export const hasLabelledKeys = ({ fixedRows, name }) => fixedRows || name === 'naming' || name === 'rarities';

/** @param {string[]} row @param {Table} table */
export const keysOf = (row, table) =>
  table.path.flatMap((name, depth) => (name === '*' && depth < row.length ? [row[depth]] : []));

/** The table whose cells, or else whose rows, a path is nearest to. @param {Table[]} all @param {string[]} path */
export function tableAt(all, path) {
  /** @param {string[]} pattern */
  const fit = (pattern) =>
    path.every((name, depth) => [name, '*', undefined].includes(pattern[depth]))
      ? -Math.abs(pattern.length - path.length)
      : -Infinity;
  /** @param {Table} table */
  const nearness = (table) =>
    Math.max(
      fit(table.path) - (path.length > table.path.length ? 10 : 0),
      ...table.columns.map((column) => fit([...table.path, ...column.path])),
    );
  return all.reduce((best, table) => (nearness(table) > nearness(best) ? table : best));
}

/**
 * The value of a new row: 1 if rows are bare numbers, or else an object with the nested tables that it must have.
 * @param {Table} table
 */
export function blankRow({ name, path, columns }) {
  if (name === 'awards') return { steps: [{ name: 'amount', formula: '1' }] };
  const inner = (tables.answer?.items ?? []).filter(
    (other) =>
      other.path.length === path.length + 2 && startsWith(other.path, path) && REQUIRED_INSIDE.includes(other.name),
  );
  return columns[0]?.path.length === 0 ? 1 : Object.fromEntries(inner.map((other) => [other.path[path.length], {}]));
}
