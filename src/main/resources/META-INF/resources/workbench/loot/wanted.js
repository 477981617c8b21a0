// The monster and the drop that the odds and the simulation are about.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { among, orNone, selectField } from '../parts/controls.js';
import { choicesOf, monstersOf, nameIn, settings, sortedChoicesOf } from './items.js';

/** @typedef {import('./items.js').Rules} Rules */

/** Only equipment has a rarity that varies. @param {Rules} rules @param {string | undefined} base */
const rarityVaries = (rules, base) => !base || Boolean(rules.types[rules.items[base].type].pool);

/** Until a rarity is chosen, a named item counts at any rarity, and with no item the search is for epics. @param {Rules} rules */
export function wantedDrop(rules) {
  const base = among(settings.now.wanted, Object.keys(rules.items), '') || undefined;
  const minRarity = among(settings.now.minRarity, Object.keys(rules.rarities), base ? 'common' : 'epicMagic');
  return { base, minRarity: rarityVaries(rules, base) ? minRarity : 'common' };
}

/** @param {Rules} rules @param {ReturnType<typeof wantedDrop>} wanted */
export function wantedInWords(rules, { base, minRarity }) {
  const item = base ? nameIn(rules.items, base) : t('any item', 'tout objet');
  const rarity = nameIn(rules.rarities, minRarity);
  return minRarity === 'common' ? item : t(`${item}, ${rarity} or better`, `${item}, de rareté ${rarity} ou plus`);
}

/** @param {Rules} rules @param {string} monster @param {ReturnType<typeof wantedDrop>} wanted */
export const wantedForm = (rules, monster, { base, minRarity }) =>
  html`<div class="fields">
    ${selectField(t('Monster', 'Monstre'), { ...settings.bind('monster'), value: monster }, monstersOf(rules))}
    ${selectField(
      t('Wanted item', 'Objet voulu'),
      { value: base ?? '', set: (wanted) => settings.set({ wanted, minRarity: '' }) },
      orNone(sortedChoicesOf(rules.items), t('Any', 'N’importe lequel')),
    )}
    ${rarityVaries(rules, base)
      ? selectField(
          t('Lowest rarity', 'Rareté minimale'),
          { ...settings.bind('minRarity'), value: minRarity },
          choicesOf(rules.rarities),
        )
      : nothing}
  </div>`;
