// The second ruleset that results are compared with. It is shared by the pages.
import { address, addressed } from '../core/address.js';
import { refsBeside } from '../core/catalogue.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { asChoices, orNone, select } from './controls.js';

/** Until the user chooses, a draft is compared with its own version. @param {Workspace} work @returns {string} */
function comparedRef(work) {
  const chosen = addressed('compareTo');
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
  return html`<label class="inline"
    >${label} ${select(label, binding, orNone(asChoices(refsBeside(work.published)), t('Nothing', 'Rien')))}</label
  >`;
}

/** @param {{ruleset: string, draft?: boolean}} answer */
export const sourceOf = ({ ruleset, draft }) => (draft ? t(`Draft of ${ruleset}`, `Brouillon de ${ruleset}`) : ruleset);
