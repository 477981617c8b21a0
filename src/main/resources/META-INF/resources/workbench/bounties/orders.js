// Runs what the user asks of the kingdom, one order at a time, and shows the question or the refusal that it leads to.
import { Action } from '../core/api.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, invalidField } from '../parts/controls.js';
import { problem } from '../parts/problems.js';
import { inspect, pause } from './run.js';
import { edit } from './settings.js';

/** @typedef {import('./run.js').Scene} Scene */
/** @typedef {{title: string, options: [string, () => unknown][]}} Prompt */

/** Thrown to drop an order that was given for a run or a tick that is no longer on show. */
class Overtaken extends Error {}

export const ordering = new Action();

/** @type {Prompt | undefined} */
let prompt;
/** What had the focus before the prompt. @type {Element | null} */
let opener = null;
/** @type {string | undefined} */
let momentOnShow;

/** @param {Scene} scene @param {() => Promise<unknown>} work */
export function order(scene, work) {
  if (invalidField() || scene.moment !== momentOnShow) return;
  pause();
  prompt = undefined;
  ordering.run(() =>
    work().catch((failure) => {
      if (scene.moment === momentOnShow && !(failure instanceof Overtaken)) throw failure;
    }),
  );
}

/** `inspect`, for use within an order. @type {typeof inspect} */
export async function consult(scene, options) {
  const answer = await inspect(scene, options);
  if (scene.moment !== momentOnShow) throw new Overtaken();
  return answer;
}

/**
 * Has the service check an edit before it is kept, so that a refused one cannot break the run on show.
 * @param {Scene} scene @param {Api['SimulatedWorld']} changes @param {import('./settings.js').View} view
 */
export async function editIfAccepted(scene, changes, view) {
  await consult(scene, { changes });
  edit(changes, { tick: scene.frame.tick, ...view });
}

/** @param {string} title @param {Prompt['options']} options */
export function offer(title, options = []) {
  prompt = { title, options };
  opener = document.activeElement;
  redraw();
  requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.querySelector('.prompt button'))?.focus());
}

function close() {
  prompt = ordering.failure = undefined;
  /** @type {HTMLElement | null} */ (opener)?.focus({ preventScroll: true });
  redraw();
}

/** The open prompt or refusal, if any. It closes when the run or the tick changes. @param {Scene | undefined} scene */
export function promptBox(scene) {
  if (scene?.moment !== momentOnShow) prompt = ordering.failure = undefined;
  momentOnShow = scene?.moment;
  if (!prompt && !ordering.failure) return nothing;
  /** @param {() => unknown} choose */
  const closeAnd = (choose) => () => {
    close();
    choose();
  };
  return html`<div
    class="prompt panel"
    role="dialog"
    aria-label=${prompt?.title ?? t('Not done', 'Échec')}
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && close()}
  >
    ${prompt ? html`<p>${prompt.title}</p>` : problem(ordering.failure)}
    <div class="row">
      ${prompt?.options.map(([words, choose]) => button(words, closeAnd(choose), { kind: 'primary' }))}
      ${button(t('Close', 'Fermer'), close)}
    </div>
  </div>`;
}
