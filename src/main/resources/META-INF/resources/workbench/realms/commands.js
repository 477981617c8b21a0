// Runs the page's commands one at a time, and says how the last one ended. The user may have moved on by then, so the
// notice floats over every view and names its subject.
import { Action, isRefusal, key, postOnce, randomId } from '../core/api.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, invalidField } from '../parts/controls.js';
import { problem } from '../parts/problems.js';
import { refresh } from './lookup.js';

const action = new Action();

/** The idempotency key of each request that has not been seen to succeed. @type {Map<string, string>} */
const unconfirmed = new Map();

/** @type {{title: () => string, key: string, success?: () => unknown} | undefined} */
let latest;

/**
 * The words are functions, so that they follow a change of language.
 * @param {() => string} title @param {() => Promise<() => unknown>} work It returns the words for its success.
 */
export function runCommand(title, work) {
  return action.run(async () => {
    const started = (latest = { title, key });
    // The view is read again after a failure too: the change may have been made, and only the answer lost.
    Object.assign(started, { success: await work().finally(refresh) });
  });
}

/**
 * After a lost answer, a user may press the form's button again rather than "Try again". The same request then has the
 * same idempotency key, so it still takes effect once.
 * @param {string} route @param {unknown} body
 */
export async function postChange(route, body) {
  const request = JSON.stringify([route, body]);
  const idempotencyKey = unconfirmed.get(request) ?? randomId();
  unconfirmed.set(request, idempotencyKey);
  const posted = await postOnce(route, body, idempotencyKey);
  unconfirmed.delete(request);
  return posted;
}

/** @param {string} label @param {() => unknown} click @param {boolean} isReady */
export const commandButton = (label, click, isReady, kind = 'primary') =>
  button(label, click, { kind, disabled: !isReady || action.pending || Boolean(invalidField()) });

const lostAnswer = () =>
  t(
    'No answer came, so this may or may not have been done. Trying again is safe: it takes effect only once.',
    'Aucune réponse n’est arrivée : cela a peut-être été fait. Vous pouvez réessayer, cela ne prendra effet qu’une fois.',
  );

export function commandOutcome() {
  if (latest?.key !== key) return nothing;
  const dismiss = () => {
    latest = undefined;
    redraw();
  };
  return html`<section class="floating outcome" aria-label=${t('Last action', 'Dernière action')}>
    <div class="line">
      <b>${latest.title()}</b>${action.pending ? nothing : button(t('Close', 'Fermer'), dismiss, { kind: 'bare' })}
    </div>
    ${action.pending
      ? html`<p class="notice" role="status">${t('In progress…', 'En cours…')}</p>`
      : latest.success
        ? html`<p class="notice success" role="status">${latest.success()}</p>`
        : problem(action.failure, isRefusal(action.failure, 'unreachable') ? lostAnswer() : undefined)}
  </section>`;
}
