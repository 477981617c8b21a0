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

export const goldUnit = () => t('gold', 'po');

/** @param {number | undefined} amount */
export const gold = (amount) => `${number(amount)}\u00a0${goldUnit()}`;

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

/** Why a run did not post a flag, or did not make a raise. @param {Api['FlagRefusal']} refusal */
export const reasonWords = ({ reason, cost, treasury }) =>
  inWords(
    {
      treasuryTooLow: t(
        `it takes ${gold(cost)}, and the treasury has only ${gold(treasury)}`,
        `il faut ${gold(cost)}, et le trésor n'a que ${gold(treasury)}`,
      ),
      targetGone: t('its target is already gone', 'sa cible a déjà disparu'),
      notOpen: t('the bounty is not open by then', "la prime n'est pas ouverte à ce moment-là"),
    },
    reason,
  );

/** The decisions by which a holder leaves a bounty. */
export const givingUpWords = () => ({
  oddsCollapsed: t('its odds collapsed', 'ses chances se sont effondrées'),
  leftAlone: t('it dared not go alone', "il n'a pas osé partir seul"),
  keepsOut: t('a warning kept it out', "un avertissement l'a tenu à l'écart"),
});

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
export const counted = (count, one, several) => `${count} ${count > 1 ? several : one}`;

/** @param {Api['HeroHint']} hint */
export function hintWords({ reward, buyPotions, findPotions, innWithin, moreHeroes }) {
  const needs = [
    reward && t(`a reward of ${gold(reward)}`, `une récompense de ${gold(reward)}`),
    buyPotions && counted(buyPotions, 'potion', 'potions') + t(' to buy', ' à acheter'),
    findPotions &&
      counted(findPotions, 'potion', 'potions') + t(' that it cannot get', " qu'il ne peut pas se procurer"),
    innWithin !== undefined &&
      t(
        `an inn within ${innWithin} ${innWithin === 1 ? 'tile' : 'tiles'}`,
        `une auberge à ${counted(innWithin, 'case', 'cases')} au plus`,
      ),
    moreHeroes && counted(moreHeroes, t('more hero', 'héros de plus'), t('more heroes', 'héros de plus')),
  ];
  return new Intl.ListFormat(language).format(needs.filter((need) => typeof need === 'string'));
}
