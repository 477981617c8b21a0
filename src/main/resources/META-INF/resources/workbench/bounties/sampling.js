// What the two panels that play many runs ask the service.
import { isRefusal, Question } from '../core/api.js';
import { percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { sides } from '../parts/comparison.js';
import { problem } from '../parts/problems.js';
import { questionOf } from './run.js';

/** @type {Question<Api['KingdomInspection']>} */
const trial = new Question();

/**
 * The other ruleset may be unable to play this world: it may have no bounties, or lack a raise or a deadline that a
 * flag uses. The question then leaves it out, and the notice says why.
 * @param {Workspace} work
 */
export function comparedQuestion(work) {
  const question = { ...questionOf(work), ...sides(work) };
  const failure = question.compareTo && trial.ask('simulate/kingdom/inspection', question).failure;
  if (!isRefusal(failure, 'againstRules') && !isRefusal(failure, 'sectionMissing'))
    return { question, notice: nothing };
  const other = question.compareTo?.ruleset;
  return {
    question: { ...question, compareTo: undefined },
    notice: html`<details class="notice warning">
      <summary>
        ${t(
          `${other} cannot play this world, so nothing is compared.`,
          `${other} ne peut pas jouer ce monde : rien n'est donc comparé.`,
        )}
      </summary>
      ${problem(failure)}
    </details>`,
  };
}

/** @param {Api['Rate']} rate */
export const intervalWords = ({ low, high }) => `${percent(low)} – ${percent(high)}`;
