// What the editor does for offers, whose costs and rewards are spread over several tables.
import { valueAt } from '../core/documents.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { label } from './labels.js';
import { rowInWords } from './places.js';
import { settings } from './settings.js';

/** @typedef {Api['RuleTable']} Table */

/** The key column of each kind of goods. */
const GOODS = { currencies: 'currency', materials: 'material', items: 'item' };

/** Whether it lists one kind of goods in offers' costs or rewards. @param {Table} table */
export const isOfferGoods = ({ path }) => path[1] === 'offers' && path.length > 3;

/** Gold has its own columns in the table of offers. @param {Workspace} work @param {string} table Its name in the loot section. */
const keysIn = (work, table) =>
  Object.keys(valueAt(work.edited, ['loot', table]) ?? {}).filter((key) => table !== 'currencies' || key !== 'gold');

/** The keys that each key column of a table of goods may hold. @param {Workspace} work @param {Table} table */
export const keyChoices = (work, table) => [keysIn(work, 'offers'), keysIn(work, table.path[4])];

/** A table of goods is of use once the game has an offer, and goods of that kind. @param {Workspace} work @param {Table} table */
export const canHoldGoods = (work, table) =>
  isOfferGoods(table) && keyChoices(work, table).every((keys) => keys.length > 0);

/** What the other tables add to a cost or a reward, which would otherwise seem to be only gold. @param {Workspace} work @param {string[]} path @param {string} side */
export function goodsHint(work, path, side) {
  const goods = Object.entries(GOODS).flatMap(([kind, column]) =>
    Object.entries(valueAt(work.edited, [...path, kind]) ?? {}).map(
      ([key, quantity]) => `${rowInWords(column, key, work.edited)} ×${number(quantity)}`,
    ),
  );
  return goods.length > 0
    ? html`<small class="goods">${label(side)}${t(':', '\u00a0:')} ${goods.join(', ')}</small>`
    : nothing;
}

/** Says what offers are, and leads to the tables that hold the rest of them. @param {Workspace} work @param {Table[]} tables */
export function offersNote(work, tables) {
  const links = tables
    .filter((table) => canHoldGoods(work, table))
    .map(({ name }) => button(label(name), () => settings.set({ table: name }), { kind: 'link' }));
  return html`${t(
      'An offer is a line in a shop, a recipe, a chest or a gift. Its gold and its limit go here. Once it has a row, other tables hold the rest of its cost and reward.',
      'Une offre est un article de boutique, une recette, un coffre ou un cadeau. Son or et sa limite se règlent ici. Dès qu’elle a une ligne, d’autres tables reçoivent le reste de son prix et de sa récompense.',
    )}<span class="row">${links}</span>`;
}
