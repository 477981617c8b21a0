import { Question } from '../core/api.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { difference, figure, panel, tag } from '../parts/layout.js';
import { answered } from '../parts/problems.js';

/** @type {Question<Api['XpSimulation']>} */
const result = new Question();

/** @param {string} title @param {Api['XpStep'][] | undefined} steps */
const calculation = (title, steps) =>
  steps
    ? html`<div>
        <h3>${title}</h3>
        <ol class="steps">
          ${steps.map((step) => html`<li><span>${step.text}</span><b>${number(step.value, 6)}</b></li>`)}
        </ol>
      </div>`
    : nothing;

/** @param {Api['XpSimulation']} answer */
function show(answer) {
  const other = answer.comparison;
  /** @param {number | undefined} change @param {number | undefined} theirs */
  const against = (change, theirs) =>
    other && change !== undefined && html`${difference(change)} · ${other.ruleset}${t(':', ' :')} ${number(theirs, 9)}`;
  /** @param {Api['XpGain'] | undefined} gain */
  const amount = (gain) => html`${number(gain?.xp, 9)} ${gain?.floored ? tag(t('floor', 'plancher')) : nothing}`;
  return html`<div class="figures" aria-live="polite">
      ${figure(
        t("Actor's XP / IP", "XP / PI de l'acteur"),
        amount(answer.actor),
        against(other?.differences.actorXp, other?.actor.xp),
      )}
      ${figure(
        t("Target's XP / IP", 'XP / PI de la cible'),
        amount(answer.target),
        against(other?.differences.targetXp, other?.target?.xp),
      )}
      ${figure(
        t('Coins transferred', 'Pièces transférées'),
        number(answer.coinsTransferred, 9),
        against(other?.differences.coinsTransferred, other?.coinsTransferred),
      )}
    </div>
    <div class="columns">
      ${calculation(t("The actor's calculation", "Calcul de l'acteur"), answer.actor.steps)}
      <div class="stack">
        ${calculation(t("The target's calculation", 'Calcul de la cible'), answer.target?.steps)}
        ${calculation(t('Coins', 'Pièces'), answer.coinSteps)}
      </div>
    </div>`;
}

/** @param {Workspace} work @param {object} question @param {unknown} notice */
export function resultPanel(work, question, notice) {
  const { answer } = result.ask('simulate', question);
  return panel(t('Result', 'Résultat'), html`${notice}${answered(result, show)}`, {
    kind: 'result',
    tools: html`${answer ? tag(sourceOf(answer), 'source') : nothing}${comparisonPicker(work)}`,
  });
}
