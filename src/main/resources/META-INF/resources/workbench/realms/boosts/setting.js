// Sets a boost, or replaces the one that has its name.
import { call } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { textField } from '../../parts/controls.js';
import { confirmed } from '../../parts/dialog.js';
import { panel } from '../../parts/layout.js';
import { parsed } from '../../rulesets/typing.js';
import { commandButton, runCommand } from '../commands.js';
import { Form } from '../form.js';
import { routeTo } from '../lookup.js';
import { effectOf } from './words.js';

/** @typedef {import('../page.js').OpenRealm} OpenRealm */

/** @type {Api['RuleColumn']} */
const A_NUMBER = { name: '', path: [], type: 'number', required: false };

const form = new Form({
  id: '',
  from: '',
  until: '',
  characters: '',
  xpPercent: '100',
  goldPercent: '100',
  dropPercent: '100',
});

/** A date that is half typed reads as empty, which would mean no start or no end. */
const hasHalfADate = () => document.querySelector('input[type=datetime-local]:invalid') !== null;

/** @param {OpenRealm} realm @param {boolean} replaces */
async function save(realm, replaces) {
  const sent = form.values;
  const id = sent.id.trim();
  if (hasHalfADate()) {
    /** @type {HTMLInputElement} */ (document.querySelector('input[type=datetime-local]:invalid')).reportValidity();
    return;
  }
  if (
    replaces &&
    !(await confirmed(t(`Replace the boost ${id}?`, `Remplacer le bonus ${id} ?`), t('Replace', 'Remplacer')))
  )
    return;
  const characters = sent.characters
    .split(',')
    .map((one) => one.trim())
    .filter(Boolean);
  const body = {
    from: sent.from ? new Date(`${sent.from}Z`) : undefined,
    until: sent.until ? new Date(`${sent.until}Z`) : undefined,
    characters: characters.length > 0 ? characters : undefined,
    xpPercent: parsed(sent.xpPercent, A_NUMBER),
    goldPercent: parsed(sent.goldPercent, A_NUMBER),
    dropPercent: parsed(sent.dropPercent, A_NUMBER),
  };
  await runCommand(
    () => t(`Boost ${id}`, `Bonus ${id}`),
    async () => {
      const boost = await call(routeTo(`${realm.route}/modifiers`, id), body, { method: 'PUT' });
      form.clear(sent);
      return () =>
        `${boost.active ? t('In force now:', 'En vigueur :') : t('Saved, and not in force now:', 'Enregistré, sans être en vigueur :')} ${effectOf(boost)}.`;
    },
  );
}

/** @param {OpenRealm} realm @param {Api['RealmModifier'][]} boosts */
export function settingPanel(realm, boosts) {
  const { id } = form.about(realm.route);
  const replaces = boosts.some((boost) => boost.id === id.trim());
  return panel(
    t('Set a boost', 'Programmer un bonus'),
    html`<div class="fields">
        ${textField(t('Name', 'Nom'), form.bind('id'), 'text', 64)} ${textField('XP (%)', form.bind('xpPercent'))}
        ${textField(t('Gold (%)', 'Or (%)'), form.bind('goldPercent'))}
        ${textField(t('Drops (%)', 'Butin (%)'), form.bind('dropPercent'))}
      </div>
      <div class="fields wide">
        ${textField(t('Start (UTC)', 'Début (UTC)'), form.bind('from'), 'datetime-local')}
        ${textField(t('End (UTC)', 'Fin (UTC)'), form.bind('until'), 'datetime-local')}
        ${textField(
          t('Only for these characters, with commas', 'Seulement pour ces personnages, avec des virgules'),
          form.bind('characters'),
        )}
      </div>
      ${replaces
        ? html`<p class="notice warning">${t('A boost has this name already.', 'Un bonus porte déjà ce nom.')}</p>`
        : nothing}
      <div>
        ${commandButton(t('Save the boost', 'Enregistrer le bonus'), () => save(realm, replaces), id.trim() !== '')}
      </div>`,
    {
      note: t(
        '200% doubles. With no start it applies at once, and with no end until it is deleted.',
        '200 % double. Sans début, il s’applique aussitôt ; sans fin, jusqu’à sa suppression.',
      ),
    },
  );
}
