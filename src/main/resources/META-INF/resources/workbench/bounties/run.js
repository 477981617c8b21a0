// One run of a world, and the tick on show. Any change to the world plays the whole run again, on the same seed.
import { call, Question } from '../core/api.js';
import { redraw } from '../core/redraw.js';
import { edits, settings } from './settings.js';

const TICKS_A_FRAME = 4;
const FRAME_MS = 100;

/**
 * What the page shows. `world` is the preset with the user's edits, and is there even if the service refuses it. Until
 * `isCurrent`, the film is that of the world before the last edit.
 * @typedef {{work: Workspace, world: Api['SimulatedWorld'], rules: Api['BountySection']}} Plan
 * @typedef {Plan & {film: Api['KingdomReplay'], frame: Api['ReplayFrame'], isCurrent: boolean, moment: string}} Scene
 */

/** @type {Question<Api['KingdomReplay'] & {preset: string}>} */
export const replay = new Question();
/** @type {Question<Api['KingdomInspection']>} */
export const inspection = new Question();

/** The tick during playback or a drag of the slider. It goes into the URL only on pause. @type {number | undefined} */
let movingTick;
/** @type {ReturnType<typeof setInterval> | undefined} */
let clock;

export const isPlaying = () => clock !== undefined;

/** @param {Workspace} work @param {Api['SimulatedWorld']} [changes] Edits that are only being tried. */
export function questionOf(work, changes) {
  const { preset, seed } = settings.now;
  return { ...work.choice, preset, seed: String(seed), world: changes ? { ...edits(), ...changes } : edits() };
}

/** @param {Plan} plan @returns {Scene | undefined} */
export function sceneOf(plan) {
  const question = questionOf(plan.work);
  const film = replay.load(question, async (signal) => ({
    ...(await call('simulate/kingdom/replay', { ...question, ticksPerFrame: TICKS_A_FRAME }, { signal })),
    preset: question.preset,
  })).answer;
  if (film?.preset !== question.preset) return undefined;
  const frame = film.frames[frameNumber(film)];
  return { ...plan, film, frame, isCurrent: !replay.pending, moment: JSON.stringify([question, frame.tick]) };
}

/** The first frame that shows all that has happened by the chosen tick. @param {Api['KingdomReplay']} film */
export function frameNumber({ frames }) {
  const found = frames.findIndex((frame) => frame.tick >= (movingTick ?? settings.now.tick));
  return found < 0 ? frames.length - 1 : found;
}

/** @param {Scene} scene */
export const framesSoFar = ({ film, frame }) => film.frames.filter(({ tick }) => tick <= frame.tick);

/**
 * Stops the run at the tick on show.
 * @param {Scene} scene @param {{changes?: Api['SimulatedWorld'], aim?: Api['FlagAim'], signal?: AbortSignal}} options
 * @returns {Promise<Api['KingdomInspection']>}
 */
export const inspect = ({ work, frame }, { changes, aim, signal } = {}) =>
  call('simulate/kingdom/inspection', { ...questionOf(work, changes), tick: frame.tick, aim }, { signal });

/** The panels of the open flags at the tick on show. They are not fetched during playback. @param {Scene} scene */
export const inspectedFlags = (scene) =>
  isPlaying() ? undefined : inspection.load(scene.moment, (signal) => inspect(scene, { signal })).current?.flags;

/** @param {number} tick */
export function scrub(tick) {
  movingTick = tick;
  redraw();
}

export function pause() {
  clearInterval(clock);
  clock = undefined;
  if (movingTick !== undefined) settings.set({ tick: movingTick });
  movingTick = undefined;
}

export function play() {
  const atEnd = replay.answer && frameNumber(replay.answer) === replay.answer.frames.length - 1;
  scrub(atEnd ? 0 : settings.now.tick);
  clock = setInterval(() => {
    const next = replay.answer?.frames[frameNumber(replay.answer) + 1];
    if (next && document.querySelector('.map')) scrub(next.tick);
    else pause();
  }, FRAME_MS);
}

// The step that Back returns to has a tick of its own.
addEventListener('popstate', () => {
  movingTick = undefined;
  pause();
});
