// What the Experience page's forms offer, by name.
import { t } from '../core/language.js';
import { among, orNone } from '../parts/controls.js';
import { comparableSides, lacks } from '../parts/new-in-draft.js';
import { keyLabel } from '../rulesets/labels.js';

/** @typedef {import('../parts/controls.js').Choices} Choices */

/** @param {string[]} keys @returns {Choices} */
const byName = (keys) => keys.map((key) => [key, keyLabel(key)]);

/** The wanted choice, or the first if it is not offered. @param {string} wanted @param {Choices} choices */
export const chosen = (wanted, choices) =>
  among(
    wanted,
    choices.map(([key]) => key),
  );

export const actions = () =>
  Object.entries({
    attack: t('Attack', 'Attaquer'),
    heal: t('Heal', 'Soigner'),
    sprint: t('Sprint', 'Sprinter'),
    turn: t('Turn', 'Tour'),
    move: t('Move', 'Se déplacer'),
    allocateDice: t('Allocate dice', 'Répartir ses dés'),
  });

/** @param {string} action */
export const hasTarget = (action) => action === 'attack' || action === 'heal';

/** How an attack can end. @param {boolean} isObject @returns {Choices} */
export const outcomes = (isObject) =>
  Object.entries({
    hit: t('Hit', 'Touchée'),
    ...(isObject ? { dies: t('Destroyed', 'Détruite') } : { dodged: t('Dodges', 'Esquive'), dies: t('Dies', 'Meurt') }),
  });

/** @param {Api['XpSection']} rules */
export const racesOf = (rules) => byName(Object.keys(rules.races));

/** @param {Api['XpSection']} rules */
export const campsOf = (rules) => orNone(byName(Object.keys(rules.camps)));

/** @param {Api['XpSection']} rules */
export const planesOf = (rules) =>
  orNone(byName([...new Set(Object.values(rules.camps).map((camp) => camp.homePlane))]), t('Neutral', 'Neutre'));

/**
 * The start of a request about these characters. It compares only with rules that know their races and camps.
 * @param {Workspace} work @param {({race?: string, camp?: string} | undefined)[]} characters
 */
export const sidesKnowing = (work, characters) =>
  comparableSides(work, (other) =>
    other.xp
      ? characters.flatMap(({ race, camp } = {}) => [
          ...(race && lacks(other, 'xp', 'races', race) ? [keyLabel(race)] : []),
          ...(camp && lacks(other, 'xp', 'camps', camp) ? [keyLabel(camp)] : []),
        ])
      : [t('the rules of experience', 'les règles d’expérience')],
  );
