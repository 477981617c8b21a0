// A loot section need only say what its game has. The pages read it with the rest filled in.

/** @typedef {Required<Omit<Api['LootSection'], 'naming' | 'rarities'>> & {rarities: Record<string, Api['LootRarity']>}} Rules */

const BUILT_IN_RARITIES = Object.entries({
  common: { en: 'Common', fr: 'Commun' },
  magic: { en: 'Magic', fr: 'Magique' },
  rareMagic: { en: 'Rare Magic', fr: 'Magique Rare' },
  epicMagic: { en: 'Epic Magic', fr: 'Magique Épique' },
  unique: { en: 'Unique', fr: 'Unique' },
  legendary: { en: 'Legendary', fr: 'Légendaire' },
});

const TABLES = [
  'currencies',
  'qualities',
  'properties',
  'prefixes',
  'stats',
  'pools',
  'materials',
  'types',
  'items',
  'tiers',
  'tables',
  'monsters',
  'offers',
];

/** Its rarities are in order, lowest first. @param {Api['LootSection']} section @returns {Rules} */
export function withDefaults(section) {
  /** @type {Map<string, Api['LootRarity']>} */
  const rarities = new Map(BUILT_IN_RARITIES.map(([key, name], rank) => [key, { name, rank }]));
  for (const [key, rarity] of Object.entries(section.rarities ?? {}))
    rarities.set(key, { ...rarities.get(key), ...rarity });
  return /** @type {Rules} */ ({
    ...Object.fromEntries(TABLES.map((table) => [table, {}])),
    rollWeights: [1],
    ...section,
    rarities: Object.fromEntries([...rarities].sort(([, one], [, other]) => (one.rank ?? 0) - (other.rank ?? 0))),
  });
}

/** @param {Rules} rules @param {string} base @returns {Partial<Api['LootItemType']>} */
export function typeOf({ items, types }, base) {
  const { type } = items[base];
  return type === undefined ? { pickupCategory: 'other' } : types[type];
}

/** @param {Rules} rules @param {string} base */
export const isEquipment = (rules, base) => Boolean(rules.items[base].equipment || typeOf(rules, base).pool);

/** @param {Rules} rules */
export const hasAffixes = ({ pools }) => Object.keys(pools).length > 0;

/** Whether any item can be more than common. @param {Rules} rules */
export const hasRarities = (rules) => hasAffixes(rules) || Object.values(rules.items).some((item) => item.rarity);

/** The keys of the currencies other than gold. @param {Rules} rules */
export const ownCurrencies = ({ currencies }) => Object.keys(currencies).filter((key) => key !== 'gold');
