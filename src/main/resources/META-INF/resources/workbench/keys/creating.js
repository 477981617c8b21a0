import { Action, askAgain, call } from '../core/api.js';
import { hasOneRealm } from '../core/caller.js';
import { allRulesets } from '../core/catalogue.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { asChoices, button, selectField, textField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { roleNames, roleRights } from './roles.js';

const creating = new Action();
const form = { name: '', role: 'designer', realm: '', ruleset: 'default' };

/** The last key made. Its secret is in no storage and no link, so it is gone after a reload. @type {Api['ApiKey'] | undefined} */
let created;

/** @param {keyof form} field @returns {Binding<string>} */
const bind = (field) => ({
  value: form[field],
  set(value) {
    form[field] = value;
    redraw();
  },
});

async function create() {
  const request = {
    name: form.name.trim(),
    role: form.role,
    realm: hasOneRealm(form.role) ? form.realm.trim() : undefined,
  };
  // The list is read again after a failure too: the key may have been made, and only the answer lost.
  created = await call('keys', request).finally(askAgain);
  form.name = '';
}

/** @param {Api['ApiKey']} key @param {string} realm */
function realmOffer(key, realm) {
  const createRealm = async () => {
    await call(`realms/${encodeURIComponent(realm)}`, { ruleset: form.ruleset }, { method: 'PUT' });
    key.warnings = [];
    askAgain();
  };
  return html`<div class="row bottom">
    ${selectField(
      t('Ruleset that it follows', "Jeu de règles qu'il suit"),
      bind('ruleset'),
      asChoices(allRulesets().map(({ name }) => name)),
    )}
    ${button(t(`Create the realm ${realm}`, `Créer le monde ${realm}`), () => creating.run(createRealm))}
  </div>`;
}

/** @param {Api['ApiKey']} key */
function secretNotice(key) {
  const hide = () => {
    created = undefined;
    redraw();
  };
  return html`<div class="notice success stack" role="status">
      <p>
        ${t(
          `Copy the key of ${key.name} now. It will not be shown again.`,
          `Copiez maintenant la clé de ${key.name}. Elle ne sera plus affichée.`,
        )}
      </p>
      <code class="secret">${key.key}</code>
      <div class="row">
        ${navigator.clipboard
          ? button(t('Copy', 'Copier'), () => navigator.clipboard.writeText(key.key ?? ''))
          : nothing}
        ${button(t('Hide it', 'La masquer'), hide)}
      </div>
    </div>
    ${key.warnings?.map(
      ({ code, text }) =>
        html`<div class="notice warning stack">
          <p>${text}</p>
          ${code === 'realmNotFound' && key.realm ? realmOffer(key, key.realm) : nothing}
        </div>`,
    )}`;
}

/** The form gives way to the secret, so that a second key cannot replace one that has not been copied. */
export function newKeyPanel() {
  const isComplete = form.name.trim() && (!hasOneRealm(form.role) || form.realm.trim());
  return panel(
    t('New key', 'Nouvelle clé'),
    html`${created
      ? secretNotice(created)
      : html`<div class="fields two">
            ${textField(t('Name', 'Nom'), bind('name'))}
            ${selectField(t('Role', 'Rôle'), bind('role'), Object.entries(roleNames()))}
            ${hasOneRealm(form.role) ? textField(t('Realm', 'Monde'), bind('realm')) : nothing}
          </div>
          <p class="note">${roleRights(form.role)}</p>
          <div>
            ${button(t('Create the key', 'Créer la clé'), () => creating.run(create), {
              kind: 'primary',
              disabled: !isComplete || creating.pending,
            })}
          </div>`}
    ${problem(creating.failure)}`,
  );
}
