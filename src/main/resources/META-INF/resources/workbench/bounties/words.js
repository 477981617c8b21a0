import { inWords, language, number, t } from '../core/language.js';

export const flagTypes = () => ({
  explore: t('Explore', 'Explorer'),
  kill: t('Kill', 'Tuer'),
  defend: t('Defend', 'Défendre'),
  rescue: t('Rescue', 'Secourir'),
  warning: t('Warning', 'Avertissement'),
});

/** @param {string} code */
export const typeWords = (code) => inWords(flagTypes(), code);

/** @param {string} code */
export const outcomeWords = (code) =>
  inWords(
    {
      completed: t('completed', 'accomplie'),
      cancelled: t('cancelled', 'annulée'),
      expired: t('expired', 'expirée'),
      targetGone: t('target gone', 'cible disparue'),
      open: t('open', 'ouverte'),
      notPosted: t('not posted', 'non posée'),
    },
    code,
  );

/** @param {string} code */
export const obstacleWords = (code) =>
  inWords(
    {
      offMap: t('off the map', 'hors de la carte'),
      unreachable: t('cannot be reached on foot', 'inaccessible à pied'),
      nothingThere: t('nothing here takes this flag', "rien ici n'accepte ce drapeau"),
    },
    code,
  );

/** @param {string} code */
export const refusalWords = (code) =>
  inWords(
    {
      warning: t('it is a warning', "c'est un avertissement"),
      guard: t('guards take no bounties', 'les gardes ne prennent pas de primes'),
      rewardTooLow: t('the reward is beneath its level', 'la récompense est indigne de son niveau'),
      warningZone: t('a warning covers it', 'un avertissement la couvre'),
      alreadyHeld: t('someone is already on it', "quelqu'un s'en charge déjà"),
      partyFull: t('the party is full', 'le groupe est complet'),
      scoreTooLow: t('not worth it', "n'en vaut pas la peine"),
      oddsTooLow: t('too dangerous', 'trop dangereux'),
    },
    code,
  );

/** @param {string} code */
export const orderWords = (code) =>
  inWords(
    {
      goTo: t('on its way', 'en route'),
      patrol: t('patrols', 'patrouille'),
      gather: t('gathers', 'se rassemble'),
      attack: t('attacks', 'attaque'),
      escort: t('escorts', 'escorte'),
      buyPotions: t('buys potions', 'achète des potions'),
      giveUp: t('gives up', 'renonce'),
    },
    code,
  );

/** @param {string} code */
export const termWords = (code) =>
  inWords(
    {
      reward: t('reward', 'récompense'),
      glory: t('glory', 'gloire'),
      danger: 'danger',
      curiosity: t('curiosity', 'curiosité'),
      renown: t('renown', 'renom'),
      distance: 'distance',
      lowHealth: t('wounds', 'blessures'),
    },
    code,
  );

/** @param {number} count @param {string} one @param {string} several */
const counted = (count, one, several) => `${count} ${count > 1 ? several : one}`;

/** @param {Api['HeroHint']} hint */
export function hintWords({ reward, buyPotions, findPotions, innWithin, moreHeroes }) {
  const needs = [
    reward && t(`a reward of ${number(reward)}`, `une récompense de ${number(reward)}`),
    buyPotions && counted(buyPotions, 'potion', 'potions') + t(' to buy', ' à acheter'),
    findPotions && counted(findPotions, 'potion', 'potions') + t(' that it cannot get', ' hors de sa portée'),
    innWithin !== undefined &&
      t('an inn within ', 'une auberge à ') + counted(innWithin, t('tile', 'case'), t('tiles', 'cases')),
    moreHeroes && counted(moreHeroes, t('more hero', 'héros de plus'), t('more heroes', 'héros de plus')),
  ];
  return new Intl.ListFormat(language).format(needs.filter((need) => typeof need === 'string'));
}
