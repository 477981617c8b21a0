// Places in the rules and in requests, in the editor's words: "Drop entries › Troll › Monster part › Chance (%)".
import { valueAt } from '../core/documents.js';
import { overrides, version } from '../core/draft.js';
import { language, t } from '../core/language.js';
import { allTables, tableAt } from './outline.js';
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
  item: 'items',
  entry: 'items',
  monster: 'monsters',
  dropTable: 'monsters',
  table: 'monsters',
};

/**
 * A row's name in the page's language. It is looked for in `rules`, then in the draft, then in the published version.
 * @param {string} column The key column, such as `monster`. @param {string} key @param {unknown[]} rules
 * @returns {string}
 */
export function rowInWords(column, key, ...rules) {
  const names = Object.hasOwn(NAMED_IN, column)
    ? [...rules, overrides(), version.answer?.rules].map((each) =>
        valueAt(each, ['loot', NAMED_IN[column], key, 'name', language]),
      )
    : [];
  return names.find((name) => typeof name === 'string' && name.trim()) ?? keyLabel(key);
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
    ...keys.map((key, index) => (table.fixedRows ? choiceLabel(key) : rowInWords(table.keys[index], key, ...rules))),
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
  if (['xp', 'loot', 'bounties'].includes(path[0]) && path.length > 1) return placeInWords(path);
  return path.map((step) => (isIndex(step) ? ordinal(step) : label(step))).join(' › ');
}
