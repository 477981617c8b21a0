// What to do when somebody else has published after the version that a draft was made from.
import { call } from '../core/api.js';
import { merged, patchBetween } from '../core/documents.js';
import { replaceDraft } from '../core/draft.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { changeTable } from './changes.js';
import { placeInWords } from './places.js';

/** @typedef {{latest: Api['RulesetVersion'], diff: Api['RulesetDiff']}} Conflict */

/** @param {Api['RulesetVersion']} base @returns {Promise<Conflict>} */
export async function conflictAfter({ name, ruleset }) {
  const latest = await call(`rulesets/${name}`);
  return { latest, diff: await call(`rulesets/${latest.ruleset}/diff?from=${ruleset}`) };
}

/** @param {Workspace} work @param {Conflict} conflict */
export function conflictNotice({ published, edited }, { latest, diff }) {
  const { document, clashes } = merged(published.rules, edited, latest.rules);
  const places = clashes.map((path) => placeInWords(path, latest.rules)).join(', ');
  const move = () => replaceDraft(latest, patchBetween(latest.rules, document));
  return html`<div class="notice warning stack" role="alert">
    <p>
      ${t(
        `Nothing was published: ${latest.ruleset} came out after the version that you edited. Your changes are kept. It changed this:`,
        `Rien n'a été publié : ${latest.ruleset} est sortie après la version que vous avez modifiée. Vos changements sont conservés. Voici les siens :`,
      )}
    </p>
    ${changeTable(diff.changes)}
    ${places
      ? html`<b
          >${t(
            `You both changed ${places}. Yours would win.`,
            `Vous avez tous deux modifié ${places}. Votre valeur l'emporterait.`,
          )}</b
        >`
      : nothing}
    <div>
      ${button(t(`Move my draft onto ${latest.ruleset}`, `Reporter mon brouillon sur ${latest.ruleset}`), move, {
        kind: 'primary',
      })}
    </div>
  </div>`;
}
