// The second ruleset that results are compared with. It is shared by the pages.
import { address, addressed } from '../core/address.js';
import { Question } from '../core/api.js';
import { refsBeside } from '../core/catalogue.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { asChoices, button, orNone, select } from './controls.js';
import { problem } from './problems.js';

/** @type {Question<Api['RulesetVersion']>} */
const lookup = new Question();

/** Why the chosen ruleset cannot be read, as when a link names a private one. @param {Workspace} work */
function unreadable(work) {
  const chosen = addressed('compareTo');
  if (typeof chosen !== 'string' || !chosen || refsBeside(work.published).includes(chosen)) return undefined;
  return lookup.ask(`rulesets/${encodeURIComponent(chosen)}`).failure;
}

/** @param {Workspace} work */
export function comparisonNotice(work) {
  const [failure, chosen] = [unreadable(work), addressed('compareTo')];
  if (!failure) return nothing;
  return html`<div class="notice warning stack">
    <p>
      ${t(
        `Nothing is compared with ${chosen}, which cannot be read.`,
        `Rien n'est comparé à ${chosen}, qui ne peut pas être lu.`,
      )}
    </p>
    ${problem(failure)}
    <div>${button(t('Stop comparing', 'Ne plus comparer'), () => address({ compareTo: '' }))}</div>
  </div>`;
}

/** Until the user chooses, a draft is compared with its own version. @param {Workspace} work @returns {string} */
function comparedRef(work) {
  const chosen = addressed('compareTo');
  if (unreadable(work)) return '';
  return typeof chosen === 'string' ? chosen : work.choice.overrides ? work.choice.ruleset : '';
}

/** The fields that every stateless request starts with. @param {Workspace} work */
export const sides = (work) => ({
  ...work.choice,
  compareTo: comparedRef(work) ? { ruleset: comparedRef(work) } : undefined,
});

/** @param {Workspace} work */
export function comparisonPicker(work) {
  const label = t('Compare with', 'Comparer à');
  const binding = { value: comparedRef(work), set: (/** @type {string} */ compareTo) => address({ compareTo }) };
  const refs = new Set([...refsBeside(work.published), binding.value].filter(Boolean));
  return html`<label class="inline"
    >${label} ${select(label, binding, orNone(asChoices([...refs]), t('Nothing', 'Rien')))}</label
  >`;
}

/** @param {{ruleset: string, draft?: boolean}} answer */
export const sourceOf = ({ ruleset, draft }) => (draft ? t(`Draft of ${ruleset}`, `Brouillon de ${ruleset}`) : ruleset);
