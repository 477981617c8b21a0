// Finds the least reward at which a flag is completed often enough, and gives it to the flag.
import { call, Question } from '../core/api.js';
import { same } from '../core/documents.js';
import { percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { sourceOf } from '../parts/comparison.js';
import { among, button, invalidField, numberField, selectField } from '../parts/controls.js';
import { comparedFigure, panel, table } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { flagTitle } from './names.js';
import { comparedQuestion, intervalWords } from './sampling.js';
import { edit, settings } from './settings.js';
import { gold, goldUnit } from './words.js';
import { MOST, priceOf, treasuryOf, withFlag } from './world.js';

/** @typedef {import('./run.js').Plan} Plan */

/** @type {Question<Api['RewardSearch'] | undefined>} */
const search = new Question();
/** The request that the user started. It is dropped when the page's inputs change. @type {object | undefined} */
let started;

/** @param {object} [request] */
function start(request) {
  started = request;
  redraw();
}

/** Changes the treasury as the search did, so that the other flags keep their gold. @param {Plan} plan @param {number} index @param {number} reward */
function adopt(plan, index, reward) {
  const flag = (plan.world.flags ?? [])[index];
  const treasury = Math.max(0, treasuryOf(plan) - priceOf(plan, flag)) + reward;
  edit({ ...withFlag(plan.world, index, { reward }), ...(!flag.granted && { treasury }) }, { selected: String(index) });
}

/** @param {Api['RewardSearch'][]} sides */
function trials(sides) {
  const rewards = [...new Set(sides.flatMap(({ tried }) => tried.map(({ reward }) => reward)))];
  /** @param {Api['RewardSearch']} side @param {number} reward */
  const cell = ({ tried }, reward) => {
    const completed = tried.find((trial) => trial.reward === reward)?.completed;
    return completed
      ? html`${percent(completed.rate)} <small class="aside">${intervalWords(completed)}</small>`
      : t('not tried', 'non essayée');
  };
  return table(
    t('Rewards tried', 'Récompenses essayées'),
    [t('Reward', 'Récompense'), ...sides.map((side) => `${t('Completed', 'Accomplie')} · ${sourceOf(side)}`)],
    rewards
      .sort((one, other) => one - other)
      .map((reward) => [gold(reward), ...sides.map((side) => cell(side, reward))]),
  );
}

/** @param {Plan} plan @param {number} index @param {Api['RewardSearch']} found */
function result(plan, index, found) {
  const { reward, comparison } = found;
  const other = comparison && {
    name: sourceOf(comparison),
    value: comparison.reward,
    interval: comparison.differenceInterval,
  };
  const highest = gold(found.tried.at(-1)?.reward);
  return html`<div class="columns">
    <div class="stack">
      ${comparedFigure(t('Least reward', 'Récompense minimale'), { value: reward, unit: goldUnit(), other })}
      ${reward === undefined
        ? html`<p>
            ${t(
              `No reward tried, up to ${highest}, is enough. Gold makes no hero stronger or braver: read their hints, or edit the world.`,
              `Aucune récompense essayée, jusqu'à ${highest}, ne suffit. L'or ne rend aucun héros plus fort ni plus brave : lisez ce qu'ils demandent, ou modifiez le monde.`,
            )}
          </p>`
        : html`<div>
            ${button(t('Use this reward', 'Adopter cette récompense'), () => adopt(plan, index, reward))}
          </div>`}
      <p class="note">
        ${t(
          'Under each rate is its 95% interval. More gold is not always better, so a lower reward that was skipped may do too.',
          "Sous chaque taux figure son intervalle à 95 %. Plus d'or n'est pas toujours mieux : une récompense plus faible, non essayée, peut aussi convenir.",
        )}
      </p>
    </div>
    ${trials(comparison ? [found, comparison] : [found])}
  </div>`;
}

/** @param {Plan} plan */
export function rewardSearchPanel(plan) {
  /** @type {import('../parts/controls.js').Choices} */
  const choices = (plan.world.flags ?? []).flatMap((flag, index) =>
    flag.type === 'warning' ? [] : [[String(index), flagTitle(flag, index)]],
  );
  if (choices.length === 0) return nothing;
  const { selected, searchPercent, searchStep, searchLimit, searchRuns } = settings.now;
  const flag = among(
    selected,
    choices.map(([place]) => place),
  );
  const request = {
    ...comparedQuestion(plan.work).question,
    flag: Number(flag),
    probability: searchPercent / 100,
    step: searchStep,
    maxReward: searchLimit,
    runs: searchRuns,
  };
  if (!same(started, request)) started = undefined;
  const asked = started;
  search.load(asked, async (signal) => asked && call('simulate/kingdom/reward-search', asked, { signal }));
  return panel(
    t('Reward search', 'Recherche de récompense'),
    html`<div class="fields search">
        ${selectField(t('Flag', 'Drapeau'), { ...settings.bind('selected'), value: flag }, choices)}
        ${numberField(t('Chance wanted (%)', 'Chances voulues (%)'), settings.bind('searchPercent'), 1, 100)}
        ${numberField(t('In steps of', 'Par pas de'), settings.bind('searchStep'), 1, MOST.gold)}
        ${numberField(t('Up to', "Jusqu'à"), settings.bind('searchLimit'), 1, MOST.gold)}
        ${numberField(t('Runs for each', 'Parties par essai'), settings.bind('searchRuns'), 1, 1e6)}
      </div>
      <div>
        ${asked && search.pending
          ? button(t('Stop', 'Arrêter'), () => start())
          : button(t('Search', 'Chercher'), () => start(request), {
              kind: 'primary',
              disabled: Boolean(invalidField()) || Boolean(asked),
            })}
      </div>
      ${asked &&
      answered(
        { answer: search.current, failure: search.pending ? undefined : search.failure, pending: search.pending },
        (found) => result(plan, Number(flag), found),
      )}`,
    {
      note: t(
        'The least reward that gets a flag completed often enough. The starting treasury changes by as much as the reward, so the other flags keep their gold.',
        "La plus petite récompense qui fait accomplir une prime assez souvent. Le trésor de départ varie d'autant que la récompense, si bien que les autres drapeaux gardent leur or.",
      ),
    },
  );
}
