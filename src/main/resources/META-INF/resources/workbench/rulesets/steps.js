// Edits an award's steps. Each formula has its fault under it and, where the page knows it, its working beside it.
import { same, startsWith, valueAt, withValue } from '../core/documents.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button, inputOf, unlessTyping } from '../parts/controls.js';
import { faultWords } from '../parts/problems.js';

const MOST_STEPS = 20;

/** The working of an earlier text would mislead, so it is shown only for the text on show. @param {Api['AwardRuleStep']} step @param {Api['FormulaStep']} [worked] */
const working = (step, worked) =>
  html`<output translate="no"
    >${worked && worked.formula === step.formula
      ? html`<code>${worked.filledIn}</code> = <b>${number(worked.result, 12)}</b>`
      : nothing}</output
  >`;

/** @param {Workspace} work @param {string} award @param {Api['FormulaStep'][]} [worked] */
export function stepsEditor(work, award, worked) {
  const path = ['progression', 'awards', award, 'steps'];
  const given = valueAt(work.edited, path);
  /** @type {Api['AwardRuleStep'][]} */
  const steps = Array.isArray(given) ? given : [];
  /** @param {Api['AwardRuleStep'][]} changed */
  const set = (changed) => work.edit(withValue(work.edited, path, changed));
  const published = valueAt(work.published.rules, path);

  /** @param {number} index @param {'name' | 'formula'} field @param {string} words */
  function control(index, field, words) {
    const at = [...path, String(index), field];
    const fault = work.faults.findIndex((one) => same(one.path, at));
    return html`<div class="step-${field} ${steps[index]?.[field] === published?.[index]?.[field] ? '' : 'changed'}">
      <input
        class="formula"
        aria-label="${award}, ${words}"
        aria-invalid=${fault >= 0}
        aria-describedby=${fault >= 0 ? `step-fault-${fault}` : nothing}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${unlessTyping(String(steps[index]?.[field] ?? ''))}
        @input=${(/** @type {Event} */ event) =>
          set(steps.with(index, { ...steps[index], [field]: inputOf(event).value.trim() }))}
      />
      ${fault >= 0
        ? html`<small class="fault" id="step-fault-${fault}">${faultWords(work.faults[fault])}</small>`
        : nothing}
    </div>`;
  }

  const ofTheList = work.faults.filter((fault) => startsWith(fault.path, path) && fault.path.length < path.length + 2);
  const next = { name: `step${steps.length + 1}`, formula: steps.at(-1)?.name ?? '1' };
  return html`<ol class="award-steps editor ${worked ? 'worked' : ''}">
      ${steps.map(
        (step, index) =>
          html`<li>
            ${control(index, 'name', t(`name of step ${index + 1}`, `nom de l’étape ${index + 1}`))}
            ${control(index, 'formula', t(`formula of step ${index + 1}`, `formule de l’étape ${index + 1}`))}
            ${worked ? working(step, worked[index]) : nothing}
            ${button('✕', () => set(steps.toSpliced(index, 1)), {
              kind: 'bare',
              disabled: steps.length === 1,
              name: t(`Remove step ${index + 1} of ${award}`, `Supprimer l’étape ${index + 1} de ${award}`),
            })}
          </li>`,
      )}
    </ol>
    ${ofTheList.map((fault) => html`<small class="fault">${faultWords(fault)}</small>`)}
    <div class="small">
      ${button(t('Add a step', 'Ajouter une étape'), () => set([...steps, next]), {
        disabled: steps.length >= MOST_STEPS,
        name: t(`Add a step to ${award}`, `Ajouter une étape à ${award}`),
      })}
    </div>`;
}
