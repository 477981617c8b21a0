// The monster and the drop that the odds and the simulation are about.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { among, asChoices, orNone, selectField } from '../parts/controls.js';
import { longMenu } from '../parts/long-menu.js';
import { hasAffixes, hasRarities, typeOf } from './defaults.js';
import { choicesOf, monstersOf, nameIn, settings, sortedChoicesOf } from './items.js';

/** @typedef {import('./items.js').Rules} Rules */

/** Only equipment has a rarity that varies. @param {Rules} rules @param {string | undefined} base */
const rarityVaries = (rules, base) => (base ? Boolean(typeOf(rules, base).pool) : hasRarities(rules));

/** With no item named, the search is for epics, or in a game that publishes its odds for the best that it has. @param {Rules} rules @param {string[]} rarities */
function usualRarity(rules, rarities) {
  if (hasAffixes(rules)) return 'epicMagic';
  if (!Object.values(rules.tables).some(({ published }) => published)) return rarities[0];
  const used = new Set(Object.values(rules.items).map(({ rarity }) => rarity));
  return rarities.findLast((rarity) => used.has(rarity)) ?? rarities[0];
}

/** Until a rarity is chosen, a named item counts at any rarity. @param {Rules} rules */
export function wantedDrop(rules) {
  const base = among(settings.now.wanted, Object.keys(rules.items), '') || undefined;
  const rarities = Object.keys(rules.rarities);
  const minRarity = among(settings.now.minRarity, rarities, base ? rarities[0] : usualRarity(rules, rarities));
  return { base, minRarity: rarityVaries(rules, base) && minRarity !== rarities[0] ? minRarity : undefined };
}

/** @param {Rules} rules @param {ReturnType<typeof wantedDrop>} wanted */
export function wantedInWords(rules, { base, minRarity }) {
  const item = base ? nameIn(rules.items, base) : t('any item', 'tout objet');
  if (!minRarity) return item;
  const rarity = nameIn(rules.rarities, minRarity);
  return t(`${item}, ${rarity} or better`, `${item}, de rareté ${rarity} ou plus`);
}

/** The tables that no monster has, such as those of chests. @param {Rules} rules */
function tablesByThemselves({ tables, monsters }) {
  const ofMonsters = new Set(Object.values(monsters).map(({ table }) => table));
  return Object.keys(tables).filter((key) => !ofMonsters.has(key));
}

/** The monster, or else the table, that is on show. @param {Rules} rules @returns {{monster?: string, table?: string}} */
export function quarry(rules) {
  const monster = among(settings.now.monster, Object.keys(rules.monsters)) || undefined;
  const tables = tablesByThemselves(rules);
  const table = among(settings.now.table, tables, monster ? '' : tables.find((key) => rules.tables[key].published));
  return table ? { table } : { monster };
}

/** @param {Rules} rules @param {ReturnType<typeof quarry>} chosen */
function quarryFields(rules, { monster, table }) {
  const [monsters, tables] = [monstersOf(rules), asChoices(tablesByThemselves(rules))];
  return html`${monsters.length > 0
    ? longMenu(
        'monster',
        t('Monster', 'Monstre'),
        { value: monster ?? '', set: (chosen) => settings.set({ monster: chosen, table: '' }) },
        monster ? monsters : orNone(monsters, '–'),
      )
    : nothing}
  ${tables.length > 0
    ? longMenu(
        'table',
        t('A table by itself', 'Une table seule'),
        { ...settings.bind('table'), value: table ?? '' },
        monsters.length > 0 ? orNone(tables, '–') : tables,
      )
    : nothing}`;
}

/** @param {Rules} rules @param {ReturnType<typeof quarry>} chosen @param {ReturnType<typeof wantedDrop>} wanted @param {unknown} moreFields */
export const wantedForm = (rules, chosen, { base, minRarity }, moreFields) =>
  html`<div class="fields">
    ${quarryFields(rules, chosen)}
    ${longMenu(
      'wanted',
      t('Wanted item', 'Objet voulu'),
      { value: base ?? '', set: (wanted) => settings.set({ wanted, minRarity: '' }) },
      orNone(sortedChoicesOf(rules.items), t('Any', 'N’importe lequel')),
    )}
    ${rarityVaries(rules, base)
      ? selectField(
          t('Lowest rarity', 'Rareté minimale'),
          { ...settings.bind('minRarity'), value: minRarity ?? Object.keys(rules.rarities)[0] },
          choicesOf(rules.rarities),
        )
      : nothing}
    ${moreFields}
  </div>`;
