// What the loot views share: their settings, and how items and their keys are shown.
import { settingsOf } from '../core/address.js';
import { valueAt } from '../core/documents.js';
import { language, named, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { hasRarities } from './defaults.js';

export const settings = settingsOf('loot', {
  tab: 'odds',
  monster: 'ettin',
  table: '',
  wanted: '',
  minRarity: '',
  kills: 1_000_000,
  seed: 7,
  partySize: 4,
  level: 1,
  present: 1,
  dropPercent: 100,
  mode: 'roundRobin',
  base: 'battleAxe',
  quality: 'flawless',
  property: '',
  prefix: 'poison',
  prefixRoll: 9,
  stat: '',
  statRoll: 1,
  upgrade: 2,
  realm: '',
  character: '',
});

/** @typedef {import('./defaults.js').Rules} Rules */

export const modes = () =>
  Object.entries({
    individual: t('Individual', 'Individuel'),
    roundRobin: t('Round robin', 'Tour à tour'),
    random: t('Random', 'Aléatoire'),
  });

export const units = () => ({
  gold: t('gold', 'or'),
  items: t('item|items', 'objet|objets'),
  kills: t('kill|kills', 'victoire|victoires'),
});

/** @param {object} table @param {string} key */
export const nameIn = (table, key) => named(valueAt(table, [key, 'name']), key);

/** @param {object} table @returns {[string, string][]} */
export const choicesOf = (table, keys = Object.keys(table)) => keys.map((key) => [key, nameIn(table, key)]);

/** @param {object} table */
export const sortedChoicesOf = (table) => toldApart(choicesOf(table)).sort(byWords());

/** @returns {(one: [string, string], other: [string, string]) => number} */
function byWords() {
  const { compare } = new Intl.Collator(language);
  return (one, other) => compare(one[1], other[1]);
}

/** Choices that share a name also show their keys. @param {[string, string][]} choices @returns {[string, string][]} */
function toldApart(choices) {
  const byName = Map.groupBy(choices, ([, words]) => words);
  return choices.map(([key, words]) => [key, byName.get(words)?.length === 1 ? words : `${words} (${key})`]);
}

/** @param {Rules} rules @returns {[string, string][]} Weakest first, or by name if they have no tiers. */
export const monstersOf = ({ monsters }) =>
  Object.values(monsters).some(({ tier }) => tier)
    ? Object.entries(monsters)
        .sort(([, one], [, other]) => (one.tier ?? 0) - (other.tier ?? 0))
        .map(([key, { name, tier }]) => [key, named(name, key) + (tier ? ` (${t('tier', 'rang')} ${tier})` : '')])
    : sortedChoicesOf(monsters);

/**
 * The colour is free text from the ruleset, so it is used only if it is a valid CSS colour. The rarity is also given in
 * words.
 * @param {Rules} rules @param {Api['ItemAppraisal']} item
 */
export const itemName = (rules, { names, colour, rarity }, quantity = 1) =>
  html`<span class="item"
    ><b .style=${CSS.supports('color', colour) ? `--rarity: ${colour}` : ''}>${names[language]}</b>${quantity > 1
      ? ` ×${number(quantity, 9)}`
      : ''} <small>${rarity !== 'common' || hasRarities(rules) ? nameIn(rules.rarities, rarity) : nothing}</small></span
  >`;

/** An item's prefix and stat, in the page's language. @param {Rules} rules @param {Api['ItemAppraisal']} item */
export const attributesOf = (rules, { prefix, stat }) =>
  [
    prefix && { ...prefix, name: named(valueAt(rules.prefixes, [prefix.key, 'name']), prefix.name) },
    stat && { ...stat, name: named(valueAt(rules.stats, [stat.key, 'name']), stat.name) },
  ].filter((attribute) => attribute !== undefined);

export const bonusNames = () => ({
  damageBonus: t('Damage bonus', 'Bonus de dégâts'),
  absorptionBonus: t('Absorption', 'Absorption'),
  requirement: t('Requirement', 'Prérequis'),
});

/** @typedef {keyof ReturnType<typeof bonusNames>} Bonus */

/** The name, and under it all that tells one piece from another. @param {Rules} rules @param {{item: Api['ItemAppraisal'], quantity?: number}} stack */
export function itemWithStats(rules, { item, quantity }) {
  const stats = [
    ...attributesOf(rules, item).map(
      ({ name, value, epic }) => `${name} ${number(value, 9)}${epic ? t(' (epic)', ' (épique)') : ''}`,
    ),
    ...Object.entries(bonusNames()).flatMap(([bonus, name]) => {
      const value = item[/** @type {Bonus} */ (bonus)];
      return value ? `${name} ${number(value, 9)}` : [];
    }),
  ];
  return html`<span
    >${itemName(rules, item, quantity)}${stats.length > 0
      ? html`<small class="stats">${stats.join(' · ')}</small>`
      : nothing}</span
  >`;
}
