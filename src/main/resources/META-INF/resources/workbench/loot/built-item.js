// The item that the builder's form describes. The form shows exactly what is used, and only the fields that apply.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { among, numberField, orNone, selectField } from '../parts/controls.js';
import { longMenu } from '../parts/long-menu.js';
import { isEquipment, typeOf } from './defaults.js';
import { choicesOf, settings, sortedChoicesOf } from './items.js';

const HIGHEST_UPGRADE = 1000;

/** @typedef {import('./items.js').Rules} Rules */

/** Lowest first. @param {Rules} rules */
const qualitiesOf = ({ qualities }) =>
  Object.keys(qualities).sort((one, other) => qualities[one].rank - qualities[other].rank);

/** Only a piece of the highest quality takes one. @param {Rules} rules @param {string} base @param {string | undefined} quality */
const propertiesFor = (rules, base, quality) =>
  quality === qualitiesOf(rules).at(-1) ? (typeOf(rules, base).forgedProperties ?? []) : [];

/** The nearest item that these rules allow. @param {Rules} rules @param {Api['ItemSpec']} wished @returns {Api['ItemSpec']} */
export function fitted(rules, wished) {
  const base = among(wished.base, Object.keys(rules.items));
  const type = typeOf(rules, base);
  if (!isEquipment(rules, base)) return { base };
  /** @param {Api['ItemRoll'] | undefined} attribute @param {Rules['prefixes']} known */
  const rolled = ({ key, roll = 1 } = { key: '', roll: 1 }, known) =>
    Object.hasOwn(known, key)
      ? { key, roll: known[key].damage ? 1 : Math.min(roll, rules.rollWeights.length) }
      : undefined;
  const quality = (type.qualityAdds && among(wished.quality ?? '', qualitiesOf(rules))) || undefined;
  return {
    base,
    quality,
    property: among(wished.property ?? '', propertiesFor(rules, base, quality), '') || undefined,
    prefix: rolled(wished.prefix, rules.prefixes),
    stat: rolled(wished.stat, rules.stats),
    upgrade: wished.upgrade,
  };
}

/** @param {Rules} rules It must have an item. */
export function builtItem(rules) {
  const { prefix, prefixRoll, stat, statRoll, ...rest } = settings.now;
  return fitted(rules, { ...rest, prefix: { key: prefix, roll: prefixRoll }, stat: { key: stat, roll: statRoll } });
}

/**
 * @param {Rules} rules @param {'prefix' | 'stat'} slot @param {Api['ItemRoll'] | undefined} attribute
 * @param {string} label @param {string} rollLabel
 */
function attributeFields(rules, slot, attribute, label, rollLabel) {
  const known = slot === 'prefix' ? rules.prefixes : rules.stats;
  if (Object.keys(known).length === 0) return nothing;
  return html`${selectField(
    label,
    { ...settings.bind(slot), value: attribute?.key ?? '' },
    orNone(sortedChoicesOf(known), t('None', slot === 'prefix' ? 'Aucun' : 'Aucune')),
  )}
  ${attribute && !known[attribute.key].damage
    ? numberField(
        rollLabel,
        { ...settings.bind(`${slot}Roll`), value: attribute.roll ?? 1 },
        1,
        rules.rollWeights.length,
      )
    : html`<span></span>`}`;
}

/** @param {Rules} rules @param {Api['ItemSpec']} item */
export function itemForm(rules, { base, quality, property, prefix, stat }) {
  const properties = propertiesFor(rules, base, quality);
  return html`<div class="fields two">
    ${longMenu('base', t('Item', 'Objet'), { ...settings.bind('base'), value: base }, sortedChoicesOf(rules.items))}
    ${isEquipment(rules, base)
      ? html`${numberField(t('Upgrade', 'Amélioration'), settings.bind('upgrade'), 0, HIGHEST_UPGRADE)}
        ${attributeFields(rules, 'prefix', prefix, t('Prefix', 'Préfixe'), t('Prefix roll', 'Jet du préfixe'))}
        ${attributeFields(rules, 'stat', stat, t('Stat', 'Statistique'), t('Stat roll', 'Jet de la statistique'))}`
      : nothing}
    ${quality
      ? selectField(
          t('Quality', 'Qualité'),
          { ...settings.bind('quality'), value: quality },
          choicesOf(rules.qualities, qualitiesOf(rules)),
        )
      : nothing}
    ${properties.length > 0
      ? selectField(
          t('Forged property', 'Propriété forgée'),
          { ...settings.bind('property'), value: property ?? '' },
          orNone(choicesOf(rules.properties, properties), t('None', 'Aucune')),
        )
      : nothing}
  </div>`;
}
