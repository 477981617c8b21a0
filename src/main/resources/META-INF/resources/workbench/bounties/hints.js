// Gives a hero what its hint asks for, at the tick on show. The run is the same until then, so the hint still holds.
import { t } from '../core/language.js';
import { raise } from './flags.js';
import { editIfAccepted, order } from './orders.js';
import { dryTileNear } from './tiles.js';
import { counted, gold } from './words.js';
import {
  freeId,
  heroOf,
  MOST,
  PLAIN_HERO,
  priceOf,
  thingOf,
  withFlag,
  withHero,
  withMember,
  withThing,
} from './world.js';

/** How far from the work a volunteer arrives, in tiles: out of a monster's sight, and near enough to prefer this flag. */
const VOLUNTEER_DISTANCE = 7;

/** @typedef {import('./run.js').Scene} Scene */
/** @typedef {Api['SimulatedWorld']} World */

/** @param {Scene} scene @param {Api['BountyPanel']} bounty @param {number} distance */
function siteOnTheWay({ film: { world } }, { position, target }, distance) {
  const { map, castle } = /** @type {Required<World>} */ (world);
  return dryTileNear(map, { position, size: thingOf(world, target)?.size }, distance, castle);
}

/** Heroes first see a flag on the tick after it is posted. @param {Scene} scene @param {Api['BountyPanel']} bounty */
const firstChoice = ({ frame }, { postedTick }) => Math.max(frame.tick, postedTick + 1);

/** A hero who goes first: strong enough to dare alone, and drawn by glory rather than by gold. @param {Scene} scene @param {World} world @param {Api['BountyPanel']} bounty */
const volunteer = (scene, world, bounty) => ({
  id: freeId(world, 'volunteer'),
  arrivalTick: firstChoice(scene, bounty),
  position: siteOnTheWay(scene, bounty, VOLUNTEER_DISTANCE),
  attack: Math.min(MOST.strength, Math.max(PLAIN_HERO.attack, 2 * (thingOf(world, bounty.target)?.threat ?? 0))),
  greed: 0,
  glory: 1,
  safety: 0,
  curiosity: 0,
});

/** @param {Scene} scene @param {Api['BountyPanel']} bounty @param {string} hero @param {Api['HeroHint']} hint */
function worldChanges(scene, bounty, hero, { buyPotions = 0, findPotions = 0, innWithin, moreHeroes = 0 }) {
  /** @type {World} */
  const changes = {};
  const world = () => ({ ...scene.world, ...changes });
  const tick = firstChoice(scene, bounty);
  if (buyPotions + findPotions > 0) {
    const gifts = [...(heroOf(world(), hero)?.gifts ?? []), { tick, potions: buyPotions + findPotions }];
    Object.assign(changes, withMember(world(), hero, { gifts }));
  }
  if (innWithin !== undefined) {
    const position = siteOnTheWay(scene, bounty, innWithin);
    Object.assign(changes, withThing(world(), { id: freeId(world(), 'inn'), kind: 'inn', position, builtTick: tick }));
  }
  for (let added = 0; added < moreHeroes; added++) {
    Object.assign(changes, withHero(world(), volunteer(scene, world(), bounty)));
  }
  return changes;
}

/** Raises that add up to the gap, largest first. Undefined if it takes more than `most`. @param {number[]} allowed @param {number} gap @param {number} most */
function raisesFor(allowed, gap, most) {
  const amounts = [];
  for (const amount of allowed.toSorted((one, other) => other - one)) {
    for (; gap >= amount && amounts.length < most; gap -= amount) amounts.push(amount);
  }
  return gap === 0 ? amounts : undefined;
}

/** @param {Scene} scene @param {Api['BountyPanel']} bounty @param {string} hero @param {Api['HeroHint']} hint */
export function follow(scene, bounty, hero, hint) {
  const index = Number(bounty.id);
  const flag = (scene.world.flags ?? [])[index];
  const changes = worldChanges(scene, bounty, hero, hint);
  const gap = (hint.reward ?? bounty.reward) - bounty.reward;
  const amounts = raisesFor(scene.rules.terms.raises, gap, MOST.raises - (flag.raises?.length ?? 0));
  const tick = Object.keys(changes).length > 0 ? firstChoice(scene, bounty) : scene.frame.tick;
  if (amounts?.length) return raise(scene, index, amounts, changes, tick);
  // A reward that is too many raises away is offered from the start instead.
  if (!amounts) Object.assign(changes, withFlag(scene.world, index, { reward: priceOf(scene, flag) + gap }));
  order(scene, () => editIfAccepted(scene, changes, { tick }));
}

/** What the button that follows a hint says. @param {Api['HeroHint']} hint */
export function followingWords({ reward, buyPotions = 0, findPotions = 0, innWithin, moreHeroes }) {
  const potions = buyPotions + findPotions;
  const deeds = [
    reward && t(`Raise to ${gold(reward)}`, `Augmenter à ${gold(reward)}`),
    potions && `${t('Give', 'Donner')} ${counted(potions, 'potion', 'potions')}`,
    innWithin !== undefined && t('Build the inn', "Bâtir l'auberge"),
    moreHeroes &&
      `${t('Add', 'Ajouter')} ${counted(moreHeroes, t('volunteer', 'volontaire'), t('volunteers', 'volontaires'))}`,
  ].filter((deed) => typeof deed === 'string');
  return deeds.length > 1 ? t('Do all this', 'Tout faire') : deeds[0];
}
