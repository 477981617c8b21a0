// What the ledger counts, by the names that the realm's ruleset gives it.
import { valueAt } from '../core/documents.js';
import { inWords, named, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { ownCurrencies } from '../loot/defaults.js';
import { nameIn, sortedChoicesOf } from '../loot/items.js';

/** @typedef {import('./page.js').OpenRealm} OpenRealm */
/** @typedef {import('../parts/controls.js').Choices} Choices */
/** As in a ledger entry. @typedef {{asset: string, key?: string}} Asset */

/** @param {OpenRealm['loot']} loot */
const kindNames = (loot) => ({
  gold: named(valueAt(loot.currencies, ['gold', 'name']), t('Gold', 'Or')),
  xp: 'XP',
  investmentPoints: t('Investment points', 'Points d’investissement'),
  renown: t('Renown', 'Renom'),
});

/** Old entries keep the key that an item had before it was renamed. @param {OpenRealm['loot']} loot @param {string} base */
const baseName = ({ items }, base) =>
  Object.hasOwn(items, base)
    ? nameIn(items, base)
    : named(Object.values(items).find(({ aliases }) => aliases?.includes(base))?.name, base);

/** @param {OpenRealm} realm @param {Asset} counted @returns {string} */
export function assetName({ loot, rules }, { asset, key }) {
  if (key === undefined) return inWords(kindNames(loot), asset);
  if (asset === 'track') return `${named(valueAt(rules, ['progression', 'tracks', key, 'name']), key)} (XP)`;
  if (asset === 'currency') return nameIn(loot.currencies, key);
  if (asset === 'material') return nameIn(loot.materials, key);
  if (asset === 'item') return baseName(loot, key);
  if (asset === 'equipment') return baseName(loot, key.split('~')[0]);
  if (asset !== 'shard') return `${key} (${asset})`;
  const name = nameIn(Object.hasOwn(loot.prefixes, key) ? loot.prefixes : loot.stats, key);
  return t(`${name} shards`, `Éclats (${name})`);
}

/** A piece of equipment also shows its id, which tells it from others like it. @param {OpenRealm} realm @param {Asset} counted */
export const assetInFull = (realm, counted) =>
  html`${assetName(realm, counted)}${counted.asset === 'equipment' ? pieceId(counted.key ?? '') : nothing}`;

/** @param {string} itemId */
export const pieceId = (itemId) => html`<small class="stats clipped" translate="no" title=${itemId}>${itemId}</small>`;

/** @param {OpenRealm} realm @param {Asset & {quantity: number}} amount */
export const amountInWords = (realm, amount) => `${assetName(realm, amount)} ×${number(amount.quantity)}`;

/** A menu's value is the kind, and then any key after a colon. @param {string} choice @returns {Asset} */
export function chosenAsset(choice) {
  const [asset, ...key] = choice.split(':');
  return { asset, key: key.length > 0 ? key.join(':') : undefined };
}

/** @type {WeakMap<object, Record<string, Choices>>} */
const menus = new WeakMap();

/** All that this game can grant. A catalogue may have thousands of items, so it is sorted once. @param {OpenRealm} realm */
export function grantableAssets(realm) {
  const byLanguage = menus.get(realm.rules) ?? {};
  menus.set(realm.rules, byLanguage);
  return (byLanguage[t('en', 'fr')] ??= listAssets(realm));
}

/** @param {OpenRealm} realm @returns {Choices} */
function listAssets(realm) {
  const { loot, rules } = realm;
  const tracks = Object.keys(rules.progression?.tracks ?? {});
  /** @param {string[]} choices @returns {Choices} */
  const withNames = (choices) => choices.map((choice) => [choice, assetName(realm, chosenAsset(choice))]);
  /** @param {string} kind @param {object} table @returns {Choices} */
  const rowsOf = (kind, table, suffix = '') =>
    sortedChoicesOf(table).map(([key, words]) => [`${kind}:${key}`, words + suffix]);
  return [
    ...withNames(['gold', ...ownCurrencies(loot).map((key) => `currency:${key}`)]),
    ...withNames(rules.xp ? ['xp', 'investmentPoints'] : tracks.filter((key) => key === 'xp')),
    ...withNames(tracks.filter((key) => key !== 'xp').map((key) => `track:${key}`)),
    ...rowsOf('material', loot.materials, t(' (material)', ' (matériau)')),
    ...rowsOf('item', loot.items),
    ...withNames(Object.keys({ ...loot.prefixes, ...loot.stats }).map((key) => `shard:${key}`)),
  ];
}

/** All that this game's ledger counts. A link may have `chosen` something that the rules have since lost. @param {OpenRealm} realm @param {string} chosen @returns {Choices} */
export function countedAssets(realm, chosen) {
  const choices = new Map(grantableAssets(realm));
  for (const choice of [realm.rules.bounties ? 'renown' : '', chosen])
    if (choice && !choices.has(choice)) choices.set(choice, assetName(realm, chosenAsset(choice)));
  return [...choices];
}
