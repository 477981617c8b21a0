// The service refuses to compare on something that one side lacks. A page then asks about the open rules alone.
import { Question } from '../core/api.js';
import { valueAt } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { sides } from './comparison.js';
import { tag } from './layout.js';

/** @type {Question<Api['RulesetVersion']>} */
const compared = new Question();

/** The rules that results are compared with, once they are known. @param {Workspace} work @returns {Api['Rules'] | undefined} */
export function comparedRules(work) {
  const ref = sides(work).compareTo?.ruleset;
  if (!ref) return undefined;
  const found =
    ref === work.published.ruleset ? work.published : compared.ask(`rulesets/${encodeURIComponent(ref)}`).answer;
  return found?.ruleset === ref || found?.name === ref ? found.rules : undefined;
}

export const newTag = () => tag(t('New', 'Nouveau'), 'green');

/** Whether the rules have no row at this path. @param {Api['Rules'] | undefined} rules @param {string[]} path */
export const lacks = (rules, ...path) => rules !== undefined && valueAt(rules, path) === undefined;

/**
 * The start of a request, and a notice if its comparison had to be left out.
 * @param {Workspace} work @param {(other: Api['Rules']) => string[]} missingFrom Names what the request needs and those rules lack.
 */
export function comparableSides(work, missingFrom) {
  const both = sides(work);
  const other = comparedRules(work);
  const missing = [...new Set(other ? missingFrom(other) : [])].join(', ');
  const ref = both.compareTo?.ruleset;
  return {
    request: missing || (!other && compared.pending) ? { ...both, compareTo: undefined } : both,
    notice: missing
      ? html`<p class="notice" role="status">
          ${newTag()}
          ${t(
            `Not in ${ref}, so there is nothing to compare with: ${missing}.`,
            `Rien à comparer, car ${ref} n’a pas ceci : ${missing}.`,
          )}
        </p>`
      : nothing,
  };
}
