// The sandbox's commands run one at a time, in the order of the clicks, so that a quick second click is not lost.
import { call, randomId, retriedBy } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { SavedSetting } from '../../core/saved-setting.js';
import { button, invalidField } from '../../parts/controls.js';
import { problem } from '../../parts/problems.js';
import { follow, readAgain } from './reading.js';

/** @typedef {(idempotencyKey: string) => Promise<unknown>} Work */

let queue = Promise.resolve();
/** @type {Set<unknown>} */
const failures = new Set();
/** What commands are about, from the click until the lists show their effect. @type {Set<string | undefined>} */
const busy = new Set();

/** @param {Work} work @param {string} idempotencyKey @param {string} [subject] */
function enqueue(work, idempotencyKey, subject) {
  if (subject) busy.add(subject);
  redraw();
  queue = queue.then(async () => {
    await work(idempotencyKey).catch((failure) =>
      failures.add(retriedBy(failure, () => failures.delete(failure) && enqueue(work, idempotencyKey, subject))),
    );
    readAgain(() => busy.delete(subject) && redraw());
  });
}

/** "Try again" runs the work again with the same key. @param {Work} work @param {string} [subject] */
export function act(work, subject) {
  if (busy.has(subject)) return;
  failures.clear();
  enqueue(work, randomId(), subject);
}

/** @param {string} route @param {unknown} body @param {string} idempotencyKey */
export const post = (route, body, idempotencyKey) =>
  call(route, body, { headers: { 'Idempotency-Key': idempotencyKey } });

/** One POST. @param {string} route @param {unknown} body @returns {Work} */
export const posting = (route, body) => (idempotencyKey) => post(route, body, idempotencyKey);

/**
 * Buttons with the same `subject`, such as one item, wait for each other, so that none acts on what has just gone.
 * @param {unknown} label @param {Work} work
 * @param {{subject?: string, kind?: string, name?: string, disabled?: boolean, repeats?: boolean}} options
 */
export const commandButton = (label, work, { subject, disabled, ...options } = {}) =>
  button(label, () => act(work, subject), {
    ...options,
    disabled: disabled || busy.has(subject) || Boolean(invalidField()),
  });

/** @type {Map<string, SavedSetting<any>>} */
const savedSettings = new Map();

/** Its changes take their turn with the commands. @param {string} route @returns {import('./reading.js').Reading<SavedSetting<any>>} */
export function readSetting(route) {
  const setting = savedSettings.get(route) ?? new SavedSetting(route, act);
  savedSettings.set(route, setting);
  return follow(route, (signal) => setting.read(signal));
}

export function failedCommands() {
  const dismiss = () => {
    failures.clear();
    redraw();
  };
  return failures.size === 0
    ? nothing
    : html`<div class="floating failures">
        ${[...failures].map((failure) => problem(failure))}${button(t('Close', 'Fermer'), dismiss, { kind: 'bare' })}
      </div>`;
}
