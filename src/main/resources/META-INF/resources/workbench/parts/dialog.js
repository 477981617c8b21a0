import { t } from '../core/language.js';
import { html, render } from '../core/lit.js';

/**
 * Asks before something that costs or cannot be undone. The focus starts on the button that declines.
 * @param {string} question @param {string} verb What the accepting button says. @param {unknown} [details]
 * @returns {Promise<boolean>}
 */
export function confirmed(question, verb, details) {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: question });
  // The second click of a double click may land on the button that has just appeared under it.
  dialog.addEventListener('click', (click) => click.detail > 1 && click.preventDefault());
  render(
    html`<form method="dialog" class="panel">
      <h2>${question}</h2>
      ${details}
      <div class="row">
        <button class="primary" value="yes">${verb}</button><button autofocus>${t('Not now', 'Pas maintenant')}</button>
      </div>
    </form>`,
    document.body.appendChild(dialog),
  );
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      answer(dialog.returnValue === 'yes');
    }),
  );
}
