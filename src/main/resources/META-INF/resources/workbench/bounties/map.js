// Draws a frame of the run. Distances are in tiles.
import { t } from '../core/language.js';
import { html, nothing, svg } from '../core/lit.js';
import { drawCaptions } from './captions.js';
import { flagTitle, nameOf } from './names.js';
import { cursor, mapInput } from './pointing.js';
import { framesSoFar } from './run.js';
import { settings } from './settings.js';
import { apart, blockedIn, fannedOut } from './tiles.js';
import { buildingsAt, isCarrier, thingOf } from './world.js';

/** @typedef {import('./run.js').Scene} Scene */

/** Room round the map for the part of a figure that overhangs its tile. */
const MARGIN = 2;
const SHIELD_ROOM = 2;
const PENNANT_SIZE = 3.8;
/** Heroes nearer than this share a label, since their names would hide each other. */
const PARTY_RADIUS = 6;

/** Each kind has a shape of its own, two units wide. @type {Record<string, string>} */
const SHAPES = {
  castle: 'M-1 1V-1h.4v.35h.4V-1h.4v.35h.4V-1H1V1H.25V.4a.25.25 0 0 0-.5 0V1z',
  stronghold: 'M-1 1V-.3l.3-.7.3.7L0-1.2l.4.9.3-.7.3.7V1H.25V.4L0 .1l-.25.3V1z',
  building: 'M-.8 1V0H-1L0-1 1 0H.8v1z',
  inn: 'M-.8 1V0H-1L0-1 .4-.6V-1h.3v.7L1 0H.8v1H.2V.3h-.4V1z',
  monster: 'M-1-1l.6.5h.8L1-1 .8.3 0 1-.8.3z',
  taxCollector: 'M0-1 1 0 0 1-1 0z',
  caravan: 'M-1 .5V-.2a1 .7 0 0 1 2 0v.7H.8a.3.3 0 0 1-.6 0h-.4a.3.3 0 0 1-.6 0z',
  hero: 'M0-1 .85-.7V0C.85.5.5.85 0 1.1-.5.85-.85.5-.85 0v-.7z',
};

/** @type {WeakMap<object, string>} */
const outlines = new WeakMap();

/**
 * An SVG path with one rectangle for each run of tiles in a row.
 * @param {object} owner The key that the path is cached under.
 * @param {Api['TileMap']} map
 * @param {() => (tile: number) => boolean} members
 */
function outline(owner, { width, height }, members) {
  if (!outlines.has(owner)) {
    const has = members();
    let path = '';
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const from = x;
        while (x < width && has(y * width + x)) x++;
        if (x > from) path += `M${from - 0.5} ${y - 0.5}h${x - from}v1h${from - x}z`;
      }
    }
    outlines.set(owner, path);
  }
  return outlines.get(owner);
}

/** @param {Scene} scene @param {Api['TileMap']} map */
function ground(scene, map) {
  const { film, frame } = scene;
  const water = outline(map, map, () => blockedIn(map));
  const fog = outline(frame, map, () => {
    const seen = new Set(framesSoFar(scene).flatMap(({ revealed }) => revealed));
    return (tile) => !seen.has(tile);
  });
  const roads = (film.world.things ?? []).filter(isCarrier).map((thing) => {
    const end = thingOf(film.world, thing.tradingPost)?.position ?? film.world.castle;
    return svg`<polyline class="road" points=${[thing.position, ...(thing.route ?? []), end].map((tile) => `${tile?.x},${tile?.y}`).join(' ')} />`;
  });
  return svg`<rect class="land" x="-.5" y="-.5" width=${map.width} height=${map.height} /><path class="water" d=${water} />${roads}<path class="fog" d=${fog} />
    <svg x="-.5" y="-.5" width=${map.width} height=${map.height} viewBox="-.5 -.5 ${map.width} ${map.height}">
      ${frame.warningZones.map(({ centre, radius }) => svg`<circle class="zone" cx=${centre.x} cy=${centre.y} r=${radius} />`)}
    </svg>`;
}

/** @param {number} size */
const scaleOf = (size = 1) => Math.max(1.1, size / 2);

/** @param {string} kind @param {{id: string, healthPercent?: number}} figure @param {Api['Tile']} spot @param {number} [size] */
function marker(kind, { id, healthPercent = 100 }, spot, size) {
  const scale = scaleOf(size);
  const width = kind === 'hero' ? SHIELD_ROOM - 0.2 : 3;
  const bar = (/** @type {string} */ name, /** @type {number} */ share) =>
    svg`<rect class=${name} x=${-width / 2} y=${-scale - 0.6} width=${width * share} height=".4" />`;
  return svg`<g class="marker ${kind} ${id === settings.now.member ? 'selected' : ''}" data-id=${id} .style=${`transform: translate(${spot.x}px, ${spot.y}px)`}>
    <title>${nameOf(id)}</title>
    <path d=${SHAPES[kind] ?? SHAPES.building} transform="scale(${scale})" />
    ${healthPercent < 100 ? [bar('wound', 1), bar('health', healthPercent / 100)] : nothing}
  </g>`;
}

/** @param {Scene} scene */
function things({ film: { world }, frame }) {
  const castle = world.castle && { id: 'castle', kind: 'castle', position: world.castle, size: world.castle.size };
  const standing = [...buildingsAt(world, frame.tick), ...frame.things];
  const present = (world.things ?? []).flatMap((thing) => {
    const now = standing.find(({ id }) => id === thing.id);
    return now ? [{ ...thing, ...now }] : [];
  });
  const all = castle ? [castle, ...present] : present;
  return {
    markers: all.map((thing) => marker(thing.kind, thing, thing.position, thing.size)),
    captions: all.map(({ id, position: { x, y }, size }) => ({
      words: nameOf(id),
      x,
      y: y + scaleOf(size) + 1.8,
      away: 1,
    })),
  };
}

/** @param {Scene} scene @param {Api['TileMap']} map */
function heroes({ film: { world }, frame }, map) {
  const shields = fannedOut(frame.heroes, SHIELD_ROOM, map);
  /** @type {(typeof shields)[]} */
  const parties = [];
  for (const hero of shields) {
    const party = parties.find((others) => others.some(({ spot }) => apart(spot, hero.spot) < PARTY_RADIUS));
    if (party) party.push(hero);
    else parties.push([hero]);
  }
  return {
    // A dead hero keeps its place in the list, so that no other shield slides across the map to take it.
    markers: (world.heroes ?? []).map(({ id }) => {
      const hero = shields.find((other) => other.id === id);
      return hero ? marker('hero', hero, hero.spot) : nothing;
    }),
    captions: parties.map((party) => ({
      words: party.length > 1 ? t(`${party.length} heroes`, `${party.length} héros`) : nameOf(party[0].id),
      x: party.reduce((sum, { spot }) => sum + spot.x, 0) / party.length,
      y: Math.min(...party.map(({ spot }) => spot.y)) - 2.1,
      away: -1,
    })),
    spots: shields.map(({ spot }) => spot),
  };
}

/**
 * Flags on one tile stand in a row. Near the top or the right edge, a pennant points the other way.
 * @param {Scene} scene @param {Api['TileMap']} map
 */
const pennants = ({ film, frame }, map) =>
  frame.flags.map(({ bounty, type, position, rally }, place) => {
    const before = frame.flags.slice(0, place).filter((other) => apart(other.position, position) < 1).length;
    const spot = { x: position.x + before * PENNANT_SIZE * (position.x < map.width / 2 ? 1 : -1), y: position.y };
    const [across, up] = [spot.x + PENNANT_SIZE > map.width ? -1 : 1, spot.y < PENNANT_SIZE - 1 ? -1 : 1];
    const index = Number(bounty);
    return svg`${rally ? svg`<circle class="rally" cx=${rally.x} cy=${rally.y} r="2.5" />` : nothing}
      <g class="flag ${type} ${bounty === settings.now.selected ? 'selected' : ''}" data-flag=${bounty} transform="translate(${spot.x} ${spot.y})">
        <title>${flagTitle((film.world.flags ?? [])[index], index)}</title>
        <path d="M0 0v-3.8h3.8l-.8 1.1.8 1.1H0" transform="scale(${across} ${up})" />
        <text x=${1.5 * across} y=${0.6 - 2.7 * up}>${index + 1}</text>
      </g>`;
  });

/** @param {Scene} scene */
export function kingdomMap(scene) {
  const map = /** @type {Api['TileMap']} */ (scene.film.world.map);
  const input = mapInput(scene, map);
  const [scenery, party] = [things(scene), heroes(scene, map)];
  return html`<svg
    class="map"
    viewBox="${-MARGIN} ${-MARGIN} ${map.width - 1 + 2 * MARGIN} ${map.height - 1 + 2 * MARGIN}"
    tabindex="0"
    role="application"
    aria-label=${t('Map', 'Carte')}
    aria-describedby="aim"
    aria-busy=${!scene.isCurrent}
    @pointerdown=${input.pointerdown}
    @pointermove=${input.pointermove}
    @pointerleave=${input.pointerleave}
    @click=${input.click}
    @dblclick=${input.dblclick}
    @contextmenu=${input.contextmenu}
    @keydown=${input.keydown}
  >
    ${ground(scene, map)}${scenery.markers}${party.markers}
    ${drawCaptions([...scenery.captions, ...party.captions], party.spots, map)} ${pennants(scene, map)}
    ${cursor ? svg`<circle class="cursor" cx=${cursor.x} cy=${cursor.y} r="1.2" />` : nothing}
  </svg>`;
}
