import { t } from '../core/language.js';
import { html, nothing, svg } from '../core/lit.js';
import { cancel, cursor, place, pointAt } from './pointing.js';
import { settings } from './run.js';
import { typeWords } from './words.js';

/** @typedef {import('./pointing.js').Scene} Scene */

/** How near, in tiles, the pointer must be to pick a flag or a carrier. */
const PICKING_RADIUS = 4;
const DOUBLE_CLICK_MS = 250;
const CARRIERS = ['taxCollector', 'caravan'];

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pendingClick;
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
function ground({ film, frame }, map) {
  const water = outline(map, map, () => {
    const bits = atob(map.blocked ?? '');
    return (tile) => ((bits.charCodeAt(tile >> 3) >> (tile & 7)) & 1) === 1;
  });
  const fog = outline(frame, map, () => {
    const seen = new Set(film.frames.filter(({ tick }) => tick <= frame.tick).flatMap(({ revealed }) => revealed));
    return (tile) => !seen.has(tile);
  });
  const roads = (film.world.things ?? [])
    .filter((thing) => CARRIERS.includes(thing.kind))
    .map((thing) => {
      const end = film.world.things?.find(({ id }) => id === thing.tradingPost)?.position ?? film.world.castle;
      return svg`<polyline class="road" points=${[thing.position, ...(thing.route ?? []), end].map((tile) => `${tile?.x},${tile?.y}`).join(' ')} />`;
    });
  return svg`<rect class="land" x="-.5" y="-.5" width=${map.width} height=${map.height} /><path class="water" d=${water} />${roads}<path class="fog" d=${fog} />
    ${frame.warningZones.map(({ centre, radius }) => svg`<circle class="zone" cx=${centre.x} cy=${centre.y} r=${radius} />`)}`;
}

/** @param {string} kind @param {{id: string, position: Api['Tile'], healthPercent?: number}} figure */
function marker(kind, { id, position, healthPercent = 100 }, size = 1, labelled = true) {
  const scale = Math.max(1.1, size / 2);
  return svg`<g class="marker ${kind}" data-id=${id} .style=${`transform: translate(${position.x}px, ${position.y}px)`}>
    <path d=${SHAPES[kind] ?? SHAPES.building} transform="scale(${scale})" />
    ${healthPercent < 100 ? svg`<rect class="wound" x="-1.5" y=${-scale - 0.9} width="3" height=".4" /><rect class="health" x="-1.5" y=${-scale - 0.9} width=${healthPercent * 0.03} height=".4" />` : nothing}
    ${labelled ? svg`<text y=${kind === 'hero' ? -scale - 1.1 : scale + 1.7}>${id}</text>` : nothing}
  </g>`;
}

/** @param {Scene} scene */
function figures({ film: { world }, frame }) {
  const things = (world.things ?? []).map((thing) => {
    const now = ['building', 'inn'].includes(thing.kind) ? thing : frame.things.find(({ id }) => id === thing.id);
    return now ? marker(thing.kind, now, thing.size) : nothing;
  });
  const heroes = (world.heroes ?? []).map(({ id }) => {
    const hero = frame.heroes.find((other) => other.id === id);
    // In a crowd, names would only hide each other.
    const alone = hero && frame.heroes.every((other) => other === hero || apart(other.position, hero.position) > 4);
    return hero ? marker('hero', hero, 1, alone) : nothing;
  });
  return svg`${world.castle && marker('castle', { id: t('castle', 'château'), position: world.castle }, world.castle.size)}${things}${heroes}`;
}

/** @param {Api['ReplayFlag']} flag */
const pennant = ({ bounty, type, position, rally }) =>
  svg`${rally ? svg`<circle class="rally" cx=${rally.x} cy=${rally.y} r="2.5" />` : nothing}
    <g class="flag ${type} ${bounty === settings.now.selected ? 'selected' : ''}" data-flag=${bounty} transform="translate(${position.x} ${position.y})">
      <title>${typeWords(type)}</title><path d="M0 0v-3.8h3.8l-.8 1.1.8 1.1H0" /><text x="1.5" y="-2.1">${Number(bounty) + 1}</text>
    </g>`;

/** @param {Api['Tile']} one @param {Api['Tile']} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @template {{position: Api['Tile']}} T @param {T[]} candidates @param {Api['Tile']} tile @returns {T | undefined} */
const nearest = (candidates, tile) =>
  candidates
    .filter(({ position }) => apart(position, tile) < PICKING_RADIUS)
    .sort((one, other) => apart(one.position, tile) - apart(other.position, tile))[0];

/** @param {Scene} scene @param {Api['Tile']} tile */
function activate(scene, tile) {
  const flag = nearest(scene.frame.flags, tile);
  if (settings.now.tool) place(scene, settings.now.tool, tile);
  else if (flag) settings.set({ selected: flag.bounty });
}

/** @param {Scene} scene @param {Api['Tile']} tile */
function cancelNear(scene, tile) {
  const flag = nearest(scene.frame.flags, tile);
  if (flag) cancel(scene, flag.bounty);
}

/** @param {Scene} scene @param {Api['Tile']} tile */
function rescueNear(scene, tile) {
  const carriers = scene.frame.things.filter(({ id }) =>
    scene.film.world.things?.some((thing) => thing.id === id && CARRIERS.includes(thing.kind)),
  );
  const carrier = nearest(carriers, tile);
  if (carrier) {
    clearTimeout(pendingClick);
    place(scene, 'rescue', carrier.position, carrier.id);
  }
}

/** @param {Scene} scene */
export function kingdomMap(scene) {
  const map = /** @type {Api['TileMap']} */ (scene.film.world.map);
  /** @param {number} x @param {number} y */
  const onMap = (x, y) => ({
    x: Math.max(0, Math.min(map.width - 1, Math.round(x))),
    y: Math.max(0, Math.min(map.height - 1, Math.round(y))),
  });
  /** @param {MouseEvent} event */
  const tileOf = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse(),
    );
    return onMap(point.x, point.y);
  };
  /** @param {MouseEvent} event */
  const clicked = (event) => {
    const tile = tileOf(event);
    clearTimeout(pendingClick);
    pendingClick = setTimeout(() => activate(scene, tile), DOUBLE_CLICK_MS);
  };
  /** @param {MouseEvent} event */
  const rightClicked = (event) => {
    event.preventDefault();
    cancelNear(scene, tileOf(event));
  };
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const here = cursor ?? onMap(map.width / 2, map.height / 2);
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 5 : 1];
    if (arrow) pointAt(onMap(here.x + stride * arrow[0], here.y + stride * arrow[1]));
    else if (event.key === 'Enter') activate(scene, here);
    else if (event.key === 'Delete' || event.key === 'Backspace') cancelNear(scene, here);
    else return;
    event.preventDefault();
  };
  return html`<svg
    class="map"
    viewBox="-.5 -.5 ${map.width} ${map.height}"
    tabindex="0"
    role="application"
    aria-label=${t('Map', 'Carte')}
    aria-describedby="aim"
    @pointermove=${(/** @type {MouseEvent} */ event) => pointAt(tileOf(event))}
    @pointerleave=${() => pointAt(undefined)}
    @click=${clicked}
    @dblclick=${(/** @type {MouseEvent} */ event) => rescueNear(scene, tileOf(event))}
    @contextmenu=${rightClicked}
    @keydown=${pressed}
  >
    ${ground(scene, map)}${figures(scene)}${scene.frame.flags.map(pennant)}
    ${cursor ? svg`<circle class="cursor" cx=${cursor.x} cy=${cursor.y} r="1.2" />` : nothing}
  </svg>`;
}
