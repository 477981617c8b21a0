// Places in the rules and in requests, in the editor's words: "Drop entries › Troll › Monster part › Chance (%)".
import { valueAt } from '../core/documents.js';
import { overrides, version } from '../core/draft.js';
import { named, t } from '../core/language.js';
import { allTables, hasLabelledKeys, tableAt } from './outline.js';
import { choiceLabel, keyLabel, label, pathLabel } from './labels.js';

/**
 * Where a row's own name is in the loot section, by the key column or the field that refers to it. A drop table is
 * commonly keyed by its monster, and an entry by its item.
 * @type {Record<string, string>}
 */
const NAMED_IN = {
  rarity: 'rarities',
  quality: 'qualities',
  property: 'properties',
  forgedProperties: 'properties',
  prefix: 'prefixes',
  stat: 'stats',
  material: 'materials',
  currency: 'currencies',
  item: 'items',
  entry: 'items',
  monster: 'monsters',
  offer: 'offers',
  dropTable: 'monsters',
  table: 'monsters',
  otherwise: 'monsters',
};

/**
 * A row's name in the page's language. It is looked for in `rules`, then in the draft, then in the published version.
 * @param {string} column The key column, such as `monster`. @param {string} key @param {unknown[]} rules
 * @returns {string}
 */
export function rowInWords(column, key, ...rules) {
  const names = [...rules, overrides(), version.answer?.rules].map((each) => named(nameOfRow(column, key, each), ''));
  return names.find(Boolean) ?? keyLabel(key);
}

/** @param {string} column @param {string} key @param {unknown} rules */
const nameOfRow = (column, key, rules) =>
  Object.hasOwn(NAMED_IN, column) ? valueAt(rules, ['loot', NAMED_IN[column], key, 'name']) : undefined;

/** A row's name in every language that it has. @param {string} column @param {string} key @param {unknown} rules */
export const namesOfRow = (column, key, rules) => Object.values(nameOfRow(column, key, rules) ?? {}).map(String);

/** Whether a field holds the key of another row. @param {string} field */
export const isReference = (field) => Object.hasOwn(NAMED_IN, field) || ['type', 'pool'].includes(field);

/** An entry whose key says nothing, such as a number, goes by its item. @param {string[]} row @param {unknown[]} rules */
function entryInWords(row, rules) {
  const key = row[row.length - 1];
  const item = [...rules, overrides(), version.answer?.rules]
    .map((each) => valueAt(each, [...row, 'item']))
    .find(Boolean);
  return /\d/.test(key) && typeof item === 'string'
    ? `${rowInWords('item', item, ...rules)} (${key})`
    : rowInWords('entry', key, ...rules);
}

/** @param {string} step */
const isIndex = (step) => /^\d+$/.test(step);

/** People count from 1. @param {string} index */
const ordinal = (index) => `${t('no.', 'n°')}\u00a0${Number(index) + 1}`;

/** The table, the row and the field of a path into the rules. @param {string[]} path @param {unknown[]} rules */
export function stepsInWords(path, ...rules) {
  const tables = allTables().answer?.items;
  if (path.length === 0) return [label('rules')];
  if (path.length === 1 || !tables?.some((table) => table.path[0] === path[0])) return path.map(label);
  const table = tableAt(tables, path);
  const keys = path.filter((_, depth) => table.path[depth] === '*');
  const field = path.slice(table.path.length);
  const names = field.filter((step) => !isIndex(step));
  return [
    label(table.name),
    ...keys.map((key, index) =>
      table.keys[index] === 'entry'
        ? entryInWords(path.slice(0, table.path.length), rules)
        : hasLabelledKeys(table) && table.name !== 'rarities'
          ? choiceLabel(key)
          : rowInWords(table.keys[index], key, ...rules),
    ),
    ...(names.length > 0 ? [pathLabel(names)] : []),
    ...field.filter(isIndex).map(ordinal),
  ];
}

/** @param {string[]} path Into the rules. @param {unknown[]} rules Other rules that may name its rows. */
export const placeInWords = (path, ...rules) => stepsInWords(path, ...rules).join(' › ');

/** A field of any request. Rules may stand in its `overrides` or `rules`, or be the whole of it. @param {string[]} path */
export function fieldInWords(path) {
  const start = path.findIndex((step) => step === 'overrides' || step === 'rules');
  if (start >= 0) return [...path.slice(0, start).map(label), placeInWords(path.slice(start + 1))].join(' › ');
  if (['xp', 'progression', 'loot', 'bounties'].includes(path[0]) && path.length > 1) return placeInWords(path);
  return path.map((step) => (isIndex(step) ? ordinal(step) : label(step))).join(' › ');
}
