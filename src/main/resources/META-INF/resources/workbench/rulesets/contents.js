// Which rows, columns and tables the editor shows. A published version never changes, so what it holds is found once.
import { valueAt } from '../core/documents.js';
import { folded } from '../core/search.js';
import { withDefaults } from '../loot/defaults.js';
import { canHoldGoods } from './offers.js';
import { keysOf, rowsOf } from './outline.js';
import { isReference, namesOfRow } from './places.js';
import { rowNames } from './rows.js';
import { settings } from './settings.js';

/** @typedef {Api['RuleTable']} Table */
/** @typedef {Api['RuleColumn']} Column */

/** Any game with loot may want these, so they are listed even when they are empty. */
const BASIC_TABLES = [
  'lootSettings',
  'currencies',
  'rarities',
  'items',
  'dropTables',
  'dropEntries',
  'monsters',
  'offers',
];

/** @type {WeakMap<object, Map<string, {rows: string[][], fields: Set<string>}>>} */
const surveys = new WeakMap();

/** A column that the draft has used stays on show, or emptying a cell to retype it would hide it. @type {Set<string>} */
const touched = new Set();

/** The names of the columns that any of these rows fills. @param {unknown} rules @param {string[][]} rows @param {Table} table */
function filledIn(rules, rows, table) {
  const fields = new Set();
  for (const row of rows) {
    const value = valueAt(rules, row);
    for (const tag of Object.keys(valueAt(value, ['name']) ?? {})) fields.add(`name.${tag}`);
    for (const column of table.columns) if (valueAt(value, column.path) !== undefined) fields.add(column.name);
  }
  return fields;
}

/** @param {Api['RulesetVersion']} published @param {Table} table */
function survey(published, table) {
  const known = surveys.get(published) ?? new Map();
  surveys.set(published, known);
  if (!known.has(table.name)) {
    const rows = rowsOf(published.rules, table).filter((row) => valueAt(published.rules, row) !== undefined);
    known.set(table.name, { rows, fields: filledIn(published.rules, rows, table) });
  }
  return /** @type {{rows: string[][], fields: Set<string>}} */ (known.get(table.name));
}

/** @param {Workspace} work @param {Table} table */
const editedRows = (work, table) =>
  rowsOf(work.draft.overrides, table).filter((row) => valueAt(work.edited, row) !== undefined);

/** A removed row stays in its place, so that it can be restored. @param {Workspace} work @param {Table} table */
export const allRows = (work, table) => [
  ...survey(work.published, table).rows.filter((row) => valueAt(work.edited, row.slice(0, -1))),
  ...editedRows(work, table).filter((row) => valueAt(work.published.rules, row) === undefined),
];

/** @param {Workspace} work @param {Table} table */
export function isInUse(work, table) {
  if (!valueAt(work.edited, [table.path[0]])) return false;
  const hasRows = () => survey(work.published, table).rows.length + editedRows(work, table).length > 0;
  return table.path[0] !== 'loot' || BASIC_TABLES.includes(table.name) || canHoldGoods(work, table) || hasRows();
}

/** @param {Table} table @param {string} tag */
export const showLanguage = (table, tag) => touched.add(`${table.name} name.${tag}`);

/** The table with a column for each language of its names, and none that the game has no use for. @param {Workspace} work @param {Table} table @returns {Table} */
export function withColumnsInUse(work, table) {
  if (table.path[0] === 'progression') {
    const tracks = Object.keys(valueAt(work.edited, ['progression', 'tracks']) ?? {});
    const columns = table.columns.filter(({ name }) => name !== 'name.frFeminine');
    return {
      ...table,
      columns: columns.map((column) => (column.name === 'track' ? { ...column, choices: tracks } : column)),
    };
  }
  if (table.path[0] !== 'loot') return table;
  const published = survey(work.published, table);
  for (const name of filledIn(work.edited, editedRows(work, table), table)) touched.add(`${table.name} ${name}`);
  const used = new Set([
    ...published.fields,
    ...[...touched]
      .filter((name) => name.startsWith(`${table.name} `))
      .map((name) => name.slice(table.name.length + 1)),
  ]);
  const languages = [...used].filter((name) => name.startsWith('name.')).sort();
  const added = languages
    .filter((name) => !table.columns.some((column) => column.name === name))
    .map((name) => ({ name, path: ['name', name.slice('name.'.length)], type: 'text', required: false }));
  const rarities = Object.keys(withDefaults({ rarities: valueAt(work.rules, ['loot', 'rarities']) }).rarities);

  /** @param {Column} column */
  const isShown = (column) =>
    settings.now.everything ||
    // A game's next offer may need a price or a limit that none has had, but an offer's name agrees with no noun.
    (table.name === 'offers' ? column.name !== 'name.frFeminine' : published.rows.length === 0) ||
    column.required ||
    used.has(column.name) ||
    (table.keys.length === 0 && column.type === 'integer') ||
    work.faults.some(({ path }) => path.slice(table.path.length).join('.') === column.name);
  const columns = table.columns.flatMap((column) => [
    ...(isShown(column) ? [column.name === 'rarity' ? { ...column, choices: rarities } : column] : []),
    ...(column.name === 'name.frFeminine' ? added : []),
  ]);
  return { ...table, columns };
}

/** The rows whose keys or names hold the text, or that refer to a row whose key or name does. @param {Workspace} work @param {Table} table @param {string[][]} rows @param {string} text */
export function matching(work, table, rows, text) {
  const wanted = folded(text.trim());
  if (!wanted) return rows;
  /** Many rows refer to the same few. @type {Map<string, boolean>} */
  const verdicts = new Map();
  /** @param {string} column @param {unknown} key */
  const matches = (column, key) => {
    if (typeof key !== 'string') return false;
    const id = `${column} ${key}`;
    if (!verdicts.has(id))
      verdicts.set(
        id,
        [key, ...namesOfRow(column, key, work.edited)].some((words) => folded(words).includes(wanted)),
      );
    return verdicts.get(id);
  };
  const references = table.columns.filter(({ name }) => isReference(name) || name === 'aliases');
  return rows.filter(
    (row) =>
      keysOf(row, table).some((key, index) => matches(table.keys[index], key)) ||
      (table.fixedRows && folded(rowNames(row, table).join(' ')).includes(wanted)) ||
      references.some(({ name }) => [valueAt(work.edited, [...row, name])].flat().some((key) => matches(name, key))),
  );
}
