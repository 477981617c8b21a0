// The form in the header where a key is entered. A key is used only once the service has accepted it.
import { Action, call, isKeyRefused, key, useKey } from '../core/api.js';
import { currentCaller } from '../core/caller.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { problem } from '../parts/problems.js';
import { roleName, roleRights } from './roles.js';

const checking = new Action();

/** @param {Event} event */
function entered(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const typed = String(new FormData(form).get('key')).trim();
  checking.run(async () => {
    if (typed) await call('caller', undefined, { headers: { Authorization: `Bearer ${typed}` } });
    useKey(typed);
    form.reset();
    form.hidePopover();
  });
}

const stopUsingKey = () => button(t('Go on without a key', 'Continuer sans clé'), () => useKey(''));

export function keyEntry() {
  const caller = currentCaller();
  const state = isKeyRefused ? t('Key refused', 'Clé refusée') : t('Key in use', 'Clé active');
  return html`<button type="button" popovertarget="key-form">${key ? state : t('Key', 'Clé')}</button>
    <form id="key-form" class="panel" popover @submit=${entered}>
      ${caller
        ? html`<p><b translate="no">${caller.name}</b> · ${roleName(caller.role)}. ${roleRights(caller.role)}</p>`
        : nothing}
      <label class="field"
        ><span>${t('API key', "Clé d'API")}</span
        ><input name="key" type="password" autocomplete="off" pattern="[ -~]*" autofocus
      /></label>
      ${problem(checking.failure)}
      <p class="note">
        ${t(
          "A designer's key lets you publish and use sandboxes, and a support key opens its realm. The key stays in this tab.",
          'Une clé de concepteur permet de publier et d’utiliser les bacs à sable, et une clé de support ouvre son monde. La clé reste dans cet onglet.',
        )}
      </p>
      <div class="row">
        <button class="primary">${t('Use this key', 'Utiliser cette clé')}</button>${key ? stopUsingKey() : nothing}
      </div>
    </form>`;
}

export const refusedKeyNotice = () =>
  html`<div class="notice error row apart" role="alert">
    <p>
      ${t(
        'Your key is no longer accepted: it may have been revoked. Enter another at the top of the page. Your draft is safe.',
        "Votre clé n'est plus acceptée : elle a peut-être été révoquée. Saisissez-en une autre en haut de la page. Votre brouillon est conservé.",
      )}
    </p>
    ${stopUsingKey()}
  </div>`;
