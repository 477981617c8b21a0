// Reads a world, and works out the fields that an edit replaces. Nothing here changes the world that it is given.

/** @typedef {Api['SimulatedWorld']} World */
/** @typedef {Api['SimulatedHero']} Hero */
/** @typedef {Api['SimulatedThing']} Thing */
/** @typedef {import('./run.js').Plan} Plan */

/** The contract's limits. */
export const MOST = { heroes: 100, things: 200, flags: 50, raises: 100, gold: 1e12, strength: 1e6, potions: 1000 };

/** The contract's defaults. */
export const PLAIN_HERO = {
  level: 1,
  hitPoints: 100,
  attack: 10,
  armour: 0,
  potions: 0,
  gold: 0,
  greed: 0.5,
  glory: 0.5,
  safety: 0.5,
  curiosity: 0.5,
  guard: false,
  arrivalTick: 0,
};
export const PLAIN_THING = { size: 1, threat: 5, hitPoints: 60, startTick: 0, builtTick: 0 };

/** @type {Record<string, Partial<Thing>>} */
const NEW_THINGS = {
  inn: { size: 3 },
  building: { size: 3 },
  monster: { threat: 10, hitPoints: 80 },
  stronghold: { size: 7, threat: 24, hitPoints: 600 },
};

export const ADDABLE_KINDS = ['hero', ...Object.keys(NEW_THINGS)];

/** @param {{kind: string}} thing */
export const isCarrier = ({ kind }) => kind === 'taxCollector' || kind === 'caravan';

/** @param {{kind: string}} thing */
export const isBuilding = ({ kind }) => kind === 'building' || kind === 'inn';

/** Buildings are not in a run's frames, since they never change. @param {World} world @param {number} tick */
export const buildingsAt = ({ things = [] }, tick) =>
  things.filter((thing) => isBuilding(thing) && (thing.builtTick ?? 0) <= tick);

/** @param {World} world @param {string | undefined} id */
export const heroOf = (world, id) => world.heroes?.find((hero) => hero.id === id);

/** @param {World} world @param {string | undefined} id */
export const thingOf = (world, id) => world.things?.find((thing) => thing.id === id);

/** @param {Plan} plan */
export const treasuryOf = ({ world, rules }) => world.treasury ?? rules.startingTreasury;

/** What a flag is posted with, or a warning's fee. @param {Plan} plan @param {Api['SimulatedFlag']} flag */
export const priceOf = ({ rules }, { type, reward }) =>
  type === 'warning' ? rules.types.warning.fee : (reward ?? rules.types[type].defaultReward);

/** @param {World} world @param {string} stem */
export function freeId(world, stem) {
  const isTaken = (/** @type {string} */ id) => heroOf(world, id) ?? thingOf(world, id);
  let count = isTaken(stem) ? 2 : 1;
  while (isTaken(stem + count)) count++;
  return stem + count;
}

// What is added comes last, since the luck of a hero or a thing depends on its place in the list.

/** @param {World} world @param {Hero} hero @returns {World} */
export const withHero = (world, hero) => ({ heroes: [...(world.heroes ?? []), hero] });

/** @param {World} world @param {Thing} thing @returns {World} */
export const withThing = (world, thing) => ({ things: [...(world.things ?? []), thing] });

/** @param {World} world @param {string} id @param {string} kind @param {Api['Tile']} position */
export const withNew = (world, id, kind, position) =>
  kind === 'hero'
    ? withHero(world, { id, position })
    : withThing(world, { id, kind: /** @type {Thing['kind']} */ (kind), position, ...NEW_THINGS[kind] });

/** @param {World} world @param {string} id @param {Partial<Hero & Thing>} fields @returns {World} */
export function withMember(world, id, fields) {
  const list = heroOf(world, id) ? 'heroes' : 'things';
  return { [list]: world[list]?.map((member) => (member.id === id ? { ...member, ...fields } : member)) };
}

/** The flags on a thing go with it, and a caravan that traded there goes to the castle. @param {World} world @param {string} id @returns {World} */
export const withoutMember = (world, id) =>
  heroOf(world, id)
    ? { heroes: world.heroes?.filter((hero) => hero.id !== id) }
    : {
        things: world.things
          ?.filter((thing) => thing.id !== id)
          .map((thing) => (thing.tradingPost === id ? { ...thing, tradingPost: undefined } : thing)),
        flags: world.flags?.filter(({ target }) => target !== id),
      };

/** @param {World} world @param {number} index @param {Partial<Api['SimulatedFlag']>} fields @returns {World} */
export const withFlag = (world, index, fields) => ({
  flags: world.flags?.map((flag, place) => (place === index ? { ...flag, ...fields } : flag)),
});
