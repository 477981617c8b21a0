// What a mouse, a finger or the keyboard does on the map, and the line that says beforehand what a click would do.
import { Question } from '../core/api.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, invalidField } from '../parts/controls.js';
import { problem } from '../parts/problems.js';
import { aimOf, cancel, hindrance, place } from './flags.js';
import { nameOf, tileWords } from './names.js';
import { ordering } from './orders.js';
import { inspect, isPlaying, pause } from './run.js';
import { settings } from './settings.js';
import { apart, clamp } from './tiles.js';
import { gold, typeWords } from './words.js';
import { buildingsAt, isCarrier, thingOf } from './world.js';

/** How near, in tiles, the pointer must be to pick something. */
const PICKING_RADIUS = 4;
const DOUBLE_CLICK_MS = 250;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {import('./run.js').Scene} Scene */

/** @type {Question<Api['KingdomInspection']>} */
const aiming = new Question();

/** @type {Api['Tile'] | undefined} */
export let cursor;
/**
 * What the next click is for, when something waits to be given a place. It lapses if the world changes meanwhile.
 * @type {{words: () => string, world: string, use: (scene: Scene, tile: Api['Tile']) => unknown} | undefined}
 */
let wanted;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pendingClick;
let isTouch = false;

/** @param {Scene} scene @param {() => string} words @param {(scene: Scene, tile: Api['Tile']) => unknown} use */
export function askForTile(scene, words, use) {
  pause();
  wanted = { words, world: JSON.stringify(scene.world), use };
  /** @type {SVGElement | null} */ (document.querySelector('.map'))?.focus({ preventScroll: true });
  document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
  redraw();
}

export function stopAskingForTile() {
  wanted = undefined;
  redraw();
}

/** @param {Api['Tile'] | undefined} tile */
function pointAt(tile) {
  if (tile?.x !== cursor?.x || tile?.y !== cursor?.y) {
    cursor = tile;
    redraw();
  }
}

/** @template {{position: Api['Tile']}} T @param {T[]} candidates @param {Api['Tile']} tile @returns {T | undefined} */
const nearest = (candidates, tile) =>
  candidates
    .filter(({ position }) => apart(position, tile) < PICKING_RADIUS)
    .sort((one, other) => apart(one.position, tile) - apart(other.position, tile))[0];

/** The flag whose pennant is under the mouse or the finger. It tells apart flags on one tile. @type {string | undefined} */
let touchedPennant;

/** @param {Scene} scene @param {Api['Tile']} tile */
function flagNear({ isCurrent, frame: { flags } }, tile) {
  // A film of an earlier plan may number its flags differently.
  if (!isCurrent) return undefined;
  return flags.find(({ bounty }) => bounty === touchedPennant) ?? nearest(flags, tile);
}

/** @param {Scene} scene @param {Api['Tile']} tile */
const carrierNear = ({ frame, world }, tile) =>
  nearest(
    frame.things.filter(({ id }) => isCarrier(thingOf(world, id) ?? { kind: '' })),
    tile,
  );

/** @param {Scene} scene @param {Api['Tile']} tile @param {boolean} asksFirst */
function activate(scene, tile, asksFirst) {
  const { heroes, things } = scene.frame;
  const flag = flagNear(scene, tile);
  const member = nearest([...heroes, ...things, ...buildingsAt(scene.world, scene.frame.tick)], tile);
  if (wanted) wanted.use(scene, tile);
  else if (settings.now.tool) place(scene, settings.now.tool, tile, { asksFirst });
  else settings.set({ ...(flag && { selected: flag.bounty }), ...(member && { member: member.id }) });
}

/** @param {Scene} scene @param {Api['Tile']} tile */
function cancelNear(scene, tile) {
  const flag = flagNear(scene, tile);
  if (flag) cancel(scene, Number(flag.bounty));
}

/** The map's event handlers. @param {Scene} scene @param {Api['TileMap']} map */
export function mapInput(scene, { width, height }) {
  /** @param {number} x @param {number} y */
  const onMap = (x, y) => ({ x: clamp(Math.round(x), 0, width - 1), y: clamp(Math.round(y), 0, height - 1) });
  /** @param {MouseEvent} event */
  const tileOf = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse(),
    );
    return onMap(point.x, point.y);
  };
  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      isTouch = event.pointerType !== 'mouse';
      touchedPennant = /** @type {Element} */ (event.target).closest('.flag')?.getAttribute('data-flag') ?? undefined;
    },
    /** @param {PointerEvent} event */
    pointermove: (event) => event.pointerType === 'mouse' && pointAt(tileOf(event)),
    pointerleave: () => pointAt(undefined),
    /** @param {MouseEvent} event */
    click(event) {
      if (event.detail > 1) return;
      const tile = tileOf(event);
      const carrier = carrierNear(scene, tile);
      if (isTouch) pointAt(tile);
      if (!carrier || wanted) return activate(scene, tile, isTouch);
      // This may be the first half of a double click, and the carrier must still be there for the second.
      pause();
      clearTimeout(pendingClick);
      pendingClick = setTimeout(() => activate(scene, tile, isTouch), DOUBLE_CLICK_MS);
    },
    /** @param {MouseEvent} event */
    dblclick(event) {
      const carrier = carrierNear(scene, tileOf(event));
      if (carrier && !wanted) {
        clearTimeout(pendingClick);
        place(scene, 'rescue', carrier.position, { target: carrier.id, asksFirst: isTouch });
      }
    },
    /** @param {MouseEvent} event */
    contextmenu(event) {
      event.preventDefault();
      cancelNear(scene, tileOf(event));
    },
    /** @param {KeyboardEvent} event */
    keydown(event) {
      touchedPennant = undefined;
      const here = cursor ?? onMap(width / 2, height / 2);
      const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 5 : 1];
      if (arrow) pointAt(onMap(here.x + stride * arrow[0], here.y + stride * arrow[1]));
      else if (event.key === 'Enter') activate(scene, here, !cursor);
      else if (event.key === 'Delete' || event.key === 'Backspace') cancelNear(scene, here);
      else if (event.key === 'Escape') stopAskingForTile();
      else return;
      event.preventDefault();
    },
  };
}

/** Says over the map what is waiting for a place. @param {Scene} scene */
export function tileRequest(scene) {
  if (wanted?.world !== JSON.stringify(scene.world)) wanted = undefined;
  return (
    wanted &&
    html`<p class="notice row apart small" role="status">
      ${wanted.words()} ${button(t('Never mind', 'Abandonner'), stopAskingForTile)}
    </p>`
  );
}

const instructions = () =>
  matchMedia('(hover: none)').matches
    ? t(
        'Choose a flag and tap the map: its cost shows first. Slide the map to see the rest of it.',
        "Choisissez un drapeau et touchez la carte : son coût s'affiche d'abord. Faites glisser la carte pour en voir le reste.",
      )
    : t(
        'Choose a flag and click the map. Right-click a flag to cancel it, and double-click a carrier to rescue it. Keys: arrows, Enter, Delete.',
        "Choisissez un drapeau et cliquez sur la carte. Clic droit sur un drapeau pour l'annuler, double-clic sur un convoi pour le secourir. Clavier : flèches, Entrée, Suppr.",
      );

/** What a click would do, as the pointer moves. @param {Scene} scene */
export function aimLine(scene) {
  const { tool } = settings.now;
  if (ordering.pending) return t('Working…', 'Calcul…');
  if (cursor && wanted) return tileWords(cursor);
  if (!tool || !cursor || isPlaying()) return instructions();
  const pointed = html`<b>${typeWords(tool)}</b> ${tileWords(cursor)}`;
  if (invalidField()) return pointed;
  const aim = aimOf(tool, cursor);
  const preview = aiming.load([scene.moment, aim], (signal) => inspect(scene, { aim, signal })).current?.preview;
  if (!preview) return html`${pointed} ${aiming.pending ? '· …' : problem(aiming.failure)}`;
  const target = hindrance(preview) || preview.candidates.map(({ id }) => nameOf(id)).join(t(' or ', ' ou '));
  return html`${pointed} · ${t('costs', 'coûte')} <b>${gold(preview.cost)}</b>${target ? ` · ${target}` : ''}`;
}
