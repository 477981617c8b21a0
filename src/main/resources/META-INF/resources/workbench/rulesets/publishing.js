import { Action, isRefusal } from '../core/api.js';
import { mayDesign } from '../core/caller.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, textField } from '../parts/controls.js';
import { confirmed } from '../parts/dialog.js';
import { panel } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { conflictAfter, conflictNotice } from './conflict.js';
import { liveRealmsNotice, liveRealmsOf } from './reach.js';
import { publishAfter, publishFirst } from './requests.js';
import { settings } from './settings.js';

const publishing = new Action();
/** @type {import('./conflict.js').Conflict | undefined} */
let conflict;
let justPublished = '';
let newName = '';

/** @param {Workspace} work */
async function isWanted({ published: { name, ruleset } }) {
  const realms = await liveRealmsOf(ruleset);
  const question = t(
    `Change what the players of ${name} are paid?`,
    `Modifier ce que gagnent les joueurs de ${name} ?`,
  );
  return !realms || confirmed(question, t('Publish now', 'Publier maintenant'), liveRealmsNotice(realms));
}

/** Sends the draft and the form as they are at the click, on "Try again" too. @param {Workspace} work */
function publish(work) {
  const [name, { note }] = [newName, settings.now];
  const body = { overrides: work.draft.overrides, note: note.trim() || undefined };
  let isAgreed = Boolean(name);
  return publishing.run(async () => {
    justPublished = '';
    conflict = undefined;
    isAgreed ||= await isWanted(work);
    if (!isAgreed) return;
    try {
      const version = await (name
        ? publishFirst(name, { ...body, from: work.published.ruleset }, work.edited)
        : publishAfter(work.published, body, work.edited));
      justPublished = version.ruleset;
      if (newName === name) newName = '';
      if (settings.now.note === note) settings.set({ note: '' });
      work.publishedAs(version);
    } catch (failure) {
      if (!isRefusal(failure, 'ifMatchStale')) throw failure;
      conflict = await conflictAfter(work.published);
    }
  });
}

export const keyNeeded = () =>
  t(
    "Publishing takes a designer's key. Enter one at the top of the page.",
    'Publier demande une clé de concepteur. Saisissez-la en haut de la page.',
  );

/** @param {string} ruleset @param {string} [more] */
export const publishedNotice = (ruleset, more) =>
  html`<p class="notice success" role="status">${t(`${ruleset} is published.`, `${ruleset} est publiée.`)} ${more}</p>`;

/** @param {Workspace} work */
function outcome(work) {
  const { ruleset } = work.published;
  if (justPublished === ruleset) {
    return publishedNotice(
      ruleset,
      work.draft.overrides &&
        t('Your later edits are a draft of it.', 'Vos modifications suivantes en sont un brouillon.'),
    );
  }
  return conflict?.diff.from === ruleset && work.draft.overrides ? conflictNotice(work, conflict) : nothing;
}

/** @param {string} name */
const consequence = (name) =>
  newName
    ? t(`${name} stays as it is.`, `${name} reste inchangé.`)
    : t(
        `Every realm that follows ${name} pays by it within a second.`,
        `Tout monde qui suit ${name} l'applique en moins d'une seconde.`,
      );

/** @param {Workspace} work */
export function publishPanel(work) {
  const { name } = work.published;
  const isReady = mayDesign() && work.settled && work.faults.length === 0 && !publishing.pending;
  /** @param {string} value */
  const rename = (value) => {
    newName = value.trim();
    redraw();
  };
  const verb = newName ? t(`Create ${newName}`, `Créer ${newName}`) : t(`Publish to ${name}`, `Publier dans ${name}`);
  return panel(
    t('Publish', 'Publier'),
    html`${outcome(work)}${problem(publishing.failure)}${newName ? nothing : liveRealmsNotice(work.checked?.liveRealms)}
      ${textField(t('What changes, and why', 'Ce qui change, et pourquoi'), settings.bind('note'))}
      ${textField(
        t('To make a new, private ruleset instead, name it', 'Pour créer plutôt un jeu de règles privé, nommez-le'),
        { value: newName, set: rename },
      )}
      <div>
        ${button(verb, () => publish(work), {
          kind: 'primary',
          disabled: !isReady || !(newName || work.draft.overrides),
        })}
      </div>`,
    { note: mayDesign() ? consequence(name) : keyNeeded() },
  );
}
