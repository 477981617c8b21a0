// What the user has planned for a flag, step by step. It can be changed even when the service refuses the world.
import { t } from '../core/language.js';
import { html, keyed, nothing } from '../core/lit.js';
import { button, numberField } from '../parts/controls.js';
import { edit, editByTyping } from './settings.js';
import { gold, reasonWords } from './words.js';
import { MOST, priceOf, withFlag } from './world.js';

/** @typedef {import('./run.js').Plan} Plan */

/** @param {string} words @param {() => unknown} undo @param {unknown} [remark] */
export const undoableStep = (words, undo, remark) =>
  html`<li>
    <span>${words} ${remark}</span>
    ${button(t('Undo', 'Défaire'), undo, { kind: 'link', name: `${t('Undo', 'Défaire')} · ${words}` })}
  </li>`;

/** @param {Plan} plan @param {Api['SimulatedFlag']} flag */
function postingWords(plan, flag) {
  const { type, tick = 0, granted, deadlineMinutes } = flag;
  const price = gold(priceOf(plan, flag));
  const terms = [
    type === 'warning' ? t(`a fee of ${price}`, `${price} de frais`) : price,
    granted && t('granted', 'sans coût pour le trésor'),
    deadlineMinutes && t(`for ${deadlineMinutes} min`, `pour ${deadlineMinutes} min`),
  ];
  return `${t(`Tick ${tick}: post,`, `Tick ${tick} : pose,`)} ${terms.filter(Boolean).join(', ')}`;
}

/** @param {Plan} plan @param {number} index */
function rewardField(plan, index) {
  const { type, reward = -1 } = (plan.world.flags ?? [])[index];
  const set = (/** @type {number} */ typed) =>
    editByTyping(`reward ${index}`, withFlag(plan.world, index, { reward: typed < 0 ? undefined : typed }));
  const label = t('Reward at posting', 'Récompense à la pose');
  return type === 'warning'
    ? nothing
    : keyed(index, numberField(label, { value: reward, set }, 1, MOST.gold, String(priceOf(plan, { type }))));
}

/** @param {Plan} plan @param {number} index @param {Api['FlagRefusal'][]} refusals */
export function flagPlan(plan, index, refusals) {
  const flag = (plan.world.flags ?? [])[index];
  const { raises = [], cancelTick } = flag;
  /** @param {string} words @param {Partial<Api['SimulatedFlag']>} undone @param {Api['FlagRefusal']} [refusal] */
  const step = (words, undone, refusal) =>
    undoableStep(
      words,
      () => edit(withFlag(plan.world, index, undone)),
      refusal && html`<span class="fault">(${t('refused:', 'refus :')} ${reasonWords(refusal)})</span>`,
    );
  const raiseSteps = raises
    .map((raise, place) => ({ ...raise, place }))
    .sort((one, other) => one.tick - other.tick)
    .map(({ tick, amount, place }) =>
      step(
        t(`Tick ${tick}: raise by ${gold(amount)}`, `Tick ${tick} : augmentation de ${gold(amount)}`),
        { raises: raises.length > 1 ? raises.toSpliced(place, 1) : undefined },
        refusals.find(({ raise }) => raise === place),
      ),
    );
  return html`<h3>${t('Plan', 'Déroulement prévu')}</h3>
    <ol class="steps">
      <li>${postingWords(plan, flag)}</li>
      ${raiseSteps}
      ${cancelTick === undefined
        ? nothing
        : step(t(`Tick ${cancelTick}: cancel`, `Tick ${cancelTick} : annulation`), { cancelTick: undefined })}
    </ol>
    ${rewardField(plan, index)}`;
}
