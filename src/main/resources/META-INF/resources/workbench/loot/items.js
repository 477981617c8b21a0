// What the loot views share: their settings, and how items and their keys are shown.
import { settingsOf } from '../core/address.js';
import { valueAt } from '../core/documents.js';
import { language, named, t } from '../core/language.js';
import { html } from '../core/lit.js';

export const settings = settingsOf('loot', {
  tab: 'odds',
  monster: 'ettin',
  wanted: '',
  minRarity: 'epicMagic',
  kills: 1_000_000,
  seed: 7,
  partySize: 4,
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
  character: 'ada',
});

/** @typedef {Api['LootSection']} Rules */

export const modes = () =>
  Object.entries({
    individual: t('Individual', 'Individuel'),
    roundRobin: t('Round robin', 'Tour à tour'),
    random: t('Random', 'Aléatoire'),
  });

/** @param {object} table @param {string} key */
export const nameIn = (table, key) => named(valueAt(table, [key, 'name']), key);

/** @param {object} table @returns {[string, string][]} */
export const choicesOf = (table, keys = Object.keys(table)) => keys.map((key) => [key, nameIn(table, key)]);

/** @param {object} table */
export const sortedChoicesOf = (table) =>
  choicesOf(table).sort((one, other) => one[1].localeCompare(other[1], language));

/** @param {Rules} rules @returns {[string, string][]} Weakest first. */
export const monstersOf = (rules) =>
  Object.entries(rules.monsters)
    .sort(([, one], [, other]) => one.tier - other.tier)
    .map(([key, monster]) => [key, `${named(monster.name, key)} (${t('tier', 'rang')} ${monster.tier})`]);

/**
 * The colour is free text from the ruleset, so it is used only if it is a valid CSS colour. The rarity is also given in
 * words.
 * @param {Rules} rules @param {Api['ItemAppraisal']} item
 */
export const itemName = (rules, { name, colour, rarity }, quantity = 1) =>
  html`<span class="item"
    ><b .style=${CSS.supports('color', colour) ? `--rarity: ${colour}` : ''}>${name}</b>${quantity > 1
      ? ` ×${quantity}`
      : ''} <small>${nameIn(rules.rarities, rarity)}</small></span
  >`;
