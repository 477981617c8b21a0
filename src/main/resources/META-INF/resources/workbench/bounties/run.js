// One run of a world. Placing or cancelling a flag replays the whole run with that change, on the same seed.
import { settingsOf } from '../core/address.js';
import { call, Question } from '../core/api.js';
import { redraw } from '../core/redraw.js';

const TICKS_A_FRAME = 4;
const FRAME_MS = 100;

export const settings = settingsOf('bounties', {
  preset: 'frontier',
  seed: 1,
  tick: 0,
  selected: '0',
  tool: '',
  reward: -1,
  deadline: '',
  runs: 200,
  /** While this is empty, the preset's own flags are used. @type {Api['SimulatedFlag'][]} */
  flags: [],
});

/** @type {Question<Api['KingdomReplay']>} */
const replay = new Question();
/** @type {Question<Api['KingdomInspection']>} */
export const inspection = new Question();

/** The tick during playback or a drag of the slider. It goes into the URL only on pause. @type {number | undefined} */
let movingTick;
/** @type {ReturnType<typeof setInterval> | undefined} */
let clock;

export const isPlaying = () => clock !== undefined;

/** @param {Workspace} work */
export function questionOf(work) {
  const { preset, seed, flags } = settings.now;
  return { ...work.choice, preset, seed: String(seed), world: flags.length > 0 ? { flags } : undefined };
}

/** @param {Workspace} work */
export const loadReplay = (work) =>
  replay.ask('simulate/kingdom/replay', { ...questionOf(work), ticksPerFrame: TICKS_A_FRAME });

/** @param {Api['KingdomReplay']} film */
export const frameNumber = ({ frames }) =>
  Math.max(
    0,
    frames.findLastIndex((frame) => frame.tick <= (movingTick ?? settings.now.tick)),
  );

/** @param {Workspace} work @param {number} tick @param {Api['FlagAim']} [aim] @param {AbortSignal} [signal] @returns {Promise<Api['KingdomInspection']>} */
export const inspect = (work, tick, aim, signal) =>
  call('simulate/kingdom/inspection', { ...questionOf(work), tick, aim }, { signal });

/** The panels of the open flags. They are not fetched during playback. @param {Workspace} work @param {number} tick */
export function inspectedFlags(work, tick) {
  if (isPlaying()) return [];
  return (
    inspection.load([questionOf(work), tick], (signal) => inspect(work, tick, undefined, signal)).answer?.flags ?? []
  );
}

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

/** @param {Api['KingdomReplay']} film */
export const flagsOf = (film) => (settings.now.flags.length > 0 ? settings.now.flags : (film.world.flags ?? []));
