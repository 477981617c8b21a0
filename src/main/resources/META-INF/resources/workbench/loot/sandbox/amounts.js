// Prices, balances and waits, in words.
import { valueAt } from '../../core/documents.js';
import { language, number, t } from '../../core/language.js';
import { nameIn } from '../items.js';

/** @typedef {{gold?: number, currencies?: Api['Currencies'], materials?: Api['Counts'], shards?: Api['Counts']}} Amounts */

/** @param {import('../items.js').Rules} rules @param {Amounts} amounts */
export function amountsInWords(rules, { gold, currencies = {}, materials = {}, shards = {} }) {
  /** @param {string} key */
  const shardName = (key) => nameIn(Object.hasOwn(rules.prefixes, key) ? rules.prefixes : rules.stats, key);
  return [
    ...(gold === undefined ? [] : [`${t('Gold', 'Or')} ${number(gold, 16)}`]),
    ...Object.entries(currencies).map(([key, amount]) => `${nameIn(rules.currencies, key)} ${number(amount, 16)}`),
    ...Object.entries(materials).map(([key, count]) => `${nameIn(rules.materials, key)} ${number(count, 16)}`),
    ...Object.entries(shards).map(
      ([key, count]) => `${t(`${shardName(key)} shards`, `Éclats (${shardName(key)})`)} ${number(count, 16)}`,
    ),
  ].join(' · ');
}

/** @param {Api['Counts']} counts @param {(count: number, key: string) => number} change Those that it makes 0 or less are left out. */
const changed = (counts, change) =>
  Object.fromEntries(
    Object.entries(counts)
      .map(([key, count]) => /** @type {const} */ ([key, change(count, key)]))
      .filter(([, count]) => count > 0),
  );

/** What is missing to pay a price. @param {Amounts} price @param {Amounts} owned @returns {Amounts} */
export const shortfall = ({ gold = 0, currencies = {}, materials = {}, shards = {} }, owned) => ({
  gold: Math.max(0, gold - (owned.gold ?? 0)) || undefined,
  currencies: changed(currencies, (amount, key) => amount - (valueAt(owned.currencies, [key]) ?? 0)),
  materials: changed(materials, (count, key) => count - (valueAt(owned.materials, [key]) ?? 0)),
  shards: changed(shards, (count, key) => count - (valueAt(owned.shards, [key]) ?? 0)),
});

/** @param {Api['DismantlingOption']} each @param {number} quantity @returns {Amounts} */
export const times = ({ materials, shards }, quantity) => ({
  materials: changed(materials, (count) => count * quantity),
  shards: changed(shards, (count) => count * quantity),
});

/** In the largest unit that says it exactly. @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = Object.entries({ hour: 3600, minute: 60 }).find(
    ([, length]) => seconds > 0 && seconds % length === 0,
  ) ?? ['second', 1];
  return (seconds / size).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}
