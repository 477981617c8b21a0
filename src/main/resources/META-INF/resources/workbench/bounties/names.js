// Worlds, heroes and things have only ids in the contract. These are the names of those that the page can show.
import { inWords, t } from '../core/language.js';
import { typeWords } from './words.js';

const names = () => ({
  frontier: t('Frontier', 'Frontière'),
  caravanRoad: t('Caravan road', 'Route des caravanes'),
  siege: t('Siege', 'Siège'),

  hero: t('Hero', 'Héros'),
  castle: t('Castle', 'Château'),
  building: t('Building', 'Bâtiment'),
  inn: t('Inn', 'Auberge'),
  monster: t('Monster', 'Monstre'),
  stronghold: t('Stronghold', 'Repaire'),
  taxCollector: t('Tax collector', 'Percepteur'),
  caravan: t('Caravan', 'Caravane'),

  archer: 'Archer',
  barbarian: t('Barbarian', 'Barbare'),
  berserker: t('Berserker', 'Guerrier-fauve'),
  champion: 'Champion',
  gateGuard: t('Gate guard', 'Garde de la porte'),
  knight: t('Knight', 'Chevalier'),
  militia: t('Militiaman', 'Milicien'),
  outrider: t('Outrider', 'Cavalier'),
  paladin: 'Paladin',
  pikeman: t('Pikeman', 'Piquier'),
  ranger: t('Ranger', 'Rôdeur'),
  recruit: t('Recruit', 'Recrue'),
  rogue: t('Rogue', 'Voleur'),
  scout: t('Scout', 'Éclaireur'),
  sellsword: t('Sellsword', 'Mercenaire'),
  squire: t('Squire', 'Écuyer'),
  veteran: t('Veteran', 'Vétéran'),
  volunteer: t('Volunteer', 'Volontaire'),

  bandit: 'Bandit',
  banditCamp: t('Bandit camp', 'Camp de bandits'),
  boar: t('Boar', 'Sanglier'),
  dragon: 'Dragon',
  farm: t('Farm', 'Ferme'),
  footpad: t('Footpad', 'Détrousseur'),
  fortress: t('Fortress', 'Forteresse'),
  highwayman: t('Highwayman', 'Brigand'),
  ogre: 'Ogre',
  raider: t('Raider', 'Pillard'),
  sapper: t('Sapper', 'Sapeur'),
  tradingPost: t('Trading post', 'Comptoir'),
  warlord: t('Warlord', 'Chef de guerre'),
  wolf: t('Wolf', 'Loup'),
});

/** What the user adds is numbered: `inn2` is "Inn 2". An id of the user's own is shown as it is. @param {string} id */
export function nameOf(id) {
  const [, stem, count] = /^([a-zA-Z]+)(\d+)$/.exec(id) ?? [];
  return stem && Object.hasOwn(names(), stem) ? `${inWords(names(), stem)} ${count}` : inWords(names(), id);
}

/** @param {Api['Tile'] | undefined} tile */
export const tileWords = (tile) => `(${tile?.x}, ${tile?.y})`;

/** @param {Api['SimulatedFlag']} flag @param {number} index */
export const flagTitle = ({ type, target, position }, index) =>
  `${index + 1}. ${typeWords(type)} ${target ? `· ${nameOf(target)}` : tileWords(position)}`;
