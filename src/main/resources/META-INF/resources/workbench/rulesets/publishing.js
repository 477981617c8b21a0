import { Action, askAgain, call, key, Refused } from '../core/api.js';
import { isObject, overlap, pathOf, touched, valueAt, withValue } from '../core/documents.js';
import { replaceDraft } from '../core/draft.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, textField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { changeTable } from './changes.js';
import { settings } from './settings.js';

const publishing = new Action();
/** What others have published since the draft's version. @type {Api['RulesetDiff'] | undefined} */
let conflict;
let justPublished = '';
let newName = '';

/** @param {Api['RulesetVersion']} version */
function published(version) {
  justPublished = version.ruleset;
  newName = '';
  settings.set({ note: '' });
  replaceDraft(version.ruleset);
  askAgain();
}

/** @param {Workspace} work */
async function publish({ published: { name, ruleset }, draft }) {
  try {
    const body = { overrides: draft.overrides, note: settings.now.note || undefined };
    published(await call(`rulesets/${name}/versions`, body, { headers: { 'If-Match': `"${ruleset}"` } }));
  } catch (failure) {
    if (!(failure instanceof Refused) || failure.problem.code !== 'ifMatchStale') throw failure;
    conflict = await call(`rulesets/${name}/diff?from=${ruleset}`);
  }
}

/** @param {Workspace} work */
const publishAsNew = async ({ draft }) =>
  published(
    await call('rulesets', {
      name: newName,
      from: draft.ruleset,
      overrides: draft.overrides,
      note: settings.now.note || undefined,
    }),
  );

/** @param {Workspace} work @param {Api['RulesetDiff']} theirs */
function conflictNotice({ draft, edited }, theirs) {
  const mine = touched(draft.overrides);
  const clashes = theirs.changes
    .map((change) => pathOf(change.pointer))
    .filter((path) => mine.some((own) => overlap(own, path)))
    .map((path) => path.join(' › '))
    .join(', ');
  const move = () => {
    // If the newer version removed a row that this draft edits, keep the whole row: the edits alone are incomplete.
    const kept = theirs.changes
      .filter(({ kind }) => kind === 'removed')
      .map(({ pointer }) => pathOf(pointer))
      .filter((row) => isObject(valueAt(draft.overrides, row)));
    replaceDraft(
      theirs.to,
      kept.reduce((changes, row) => withValue(changes, row, valueAt(edited, row)), draft.overrides),
    );
    askAgain();
  };
  return html`<div class="notice warning stack" role="alert">
    <p>
      ${t(
        `Nothing was published: ${theirs.to} came out after the version that you edited. Your changes are kept. It changed this:`,
        `Rien n'a été publié : ${theirs.to} est sortie après la version que vous avez modifiée. Vos changements sont conservés. Voici les siens :`,
      )}
    </p>
    ${changeTable(theirs.changes)}
    ${clashes
      ? html`<p>
          <b
            >${t(
              `You both changed ${clashes}. Yours would win.`,
              `Vous avez tous deux modifié ${clashes}. Votre valeur l'emporterait.`,
            )}</b
          >
        </p>`
      : nothing}
    <div>
      ${button(t(`Move my draft onto ${theirs.to}`, `Reporter mon brouillon sur ${theirs.to}`), move, {
        kind: 'primary',
      })}
    </div>
  </div>`;
}

export const keyNeeded = () =>
  t(
    "Publishing takes a designer's key. Enter one at the top of the page.",
    'Publier demande une clé de concepteur. Saisissez-la en haut de la page.',
  );

/** @param {Api['LiveRealms'] | undefined} realms */
export function liveRealmsNotice(realms) {
  if (!realms) return nothing;
  return html`<p class="notice warning">
    <b>${t('Live realms that this reaches:', 'Mondes en production concernés :')}</b>
    ${realms.ids.join(', ')}${realms.total > realms.ids.length ? `… (${realms.total})` : nothing}
  </p>`;
}

/** @param {Workspace} work */
export function publishPanel(work) {
  const blocked = !key || !work.settled || work.faults.length > 0 || publishing.pending;
  const { name, ruleset } = work.published;
  /** @param {string} value */
  const rename = (value) => {
    newName = value.trim();
    redraw();
  };
  return panel(
    t('Publish', 'Publier'),
    html`${justPublished === ruleset && !work.draft.overrides
        ? html`<p class="notice success" role="status">${t(`${ruleset} is published.`, `${ruleset} est publiée.`)}</p>`
        : nothing}
      ${conflict?.from === ruleset && work.draft.overrides ? conflictNotice(work, conflict) : nothing}${problem(
        publishing.failure,
      )}
      ${liveRealmsNotice(work.checked?.liveRealms)}
      ${textField(t('What changes, and why', 'Ce qui change, et pourquoi'), settings.bind('note'))}
      <div>
        ${button(t(`Publish to ${name}`, `Publier dans ${name}`), () => publishing.run(() => publish(work)), {
          kind: 'primary',
          disabled: blocked || !work.draft.overrides,
        })}
      </div>
      <div class="row bottom">
        ${textField(t('Or name a new, private ruleset', 'Ou nommez un nouveau jeu de règles privé'), {
          value: newName,
          set: rename,
        })}
        ${button(t('Create', 'Créer'), () => publishing.run(() => publishAsNew(work)), {
          disabled: blocked || !newName,
        })}
      </div>`,
    {
      note: key
        ? t(
            `Every realm that follows ${name} pays by it within a second.`,
            `Tout monde qui suit ${name} l'applique en moins d'une seconde.`,
          )
        : keyNeeded(),
    },
  );
}
