// What the sandbox shows is read again after each command, and every few seconds, since timers change it too.
import { call, listAll, Question } from '../../core/api.js';
import { redraw } from '../../core/redraw.js';

const POLL_MS = 2000;

/** By route, so that one character's answer is never shown as another's. @type {Map<string, Question<any>>} */
const questions = new Map();
/** The routes of the drawing in progress. @type {Set<string>} */
const onShow = new Set();
/** @type {(() => void)[]} */
let awaitingReads = [];
let revision = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let poll;

/** @template T @typedef {{answer?: T, failure: unknown, pending: boolean}} Reading */

/**
 * Call it while drawing. It is pending only until its first answer, so that polling does not make the page blink.
 * @template T @param {string} route @param {unknown} inputs @param {(signal: AbortSignal) => Promise<T>} fetchAnswer
 * @returns {Reading<T>}
 */
export function readOnce(route, inputs, fetchAnswer) {
  const question = questions.get(route) ?? new Question();
  questions.set(route, question);
  onShow.add(route);
  const { answer, failure, pending } = question.load(inputs, fetchAnswer);
  return { answer, failure, pending: pending && answer === undefined && !failure };
}

/** @template T @param {string} route @param {(signal: AbortSignal) => Promise<T>} fetchAnswer @param {unknown} [inputs] */
export const follow = (route, fetchAnswer, inputs) => readOnce(route, [inputs, revision], fetchAnswer);

/** @param {string} route @returns {Reading<any>} */
export const read = (route, query = '') => follow(route, (signal) => call(route + query, undefined, { signal }), query);

/** Every page of a list. @param {string} route */
export const readList = (route) => follow(route, (signal) => listAll(route, signal));

/** @param {() => void} then It is called once all that is on show has been read again. */
export function readAgain(then) {
  revision++;
  awaitingReads.push(then);
  redraw();
}

/** Call it at the end of each drawing. The next poll waits for the last, or a slow connection would never finish one. */
export function keepFresh() {
  for (const route of questions.keys()) if (!onShow.has(route)) questions.delete(route);
  onShow.clear();
  const isReading = () => [...questions.values()].some((question) => question.pending);
  if (isReading()) return;
  awaitingReads.forEach((then) => then());
  awaitingReads = [];
  poll ??= setTimeout(() => {
    poll = undefined;
    if (!document.hidden && !isReading()) revision++;
    redraw();
  }, POLL_MS);
}
