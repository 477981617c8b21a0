import { Question } from '../core/api.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { chart } from '../parts/chart.js';
import { difference, panel, table, tag } from '../parts/layout.js';
import { answered } from '../parts/problems.js';

/** @type {Question<Api['ActionPointCurve']>} */
const curve = new Question();

/** @param {Api['ActionPointCurve']} answer */
function show({ points, comparison, birthActionPoints }) {
  const [perCycle, perAction, axis] = [
    t('XP per cycle', 'XP par cycle'),
    t('XP per action', 'XP par action'),
    t('Max AP', 'PA max'),
  ];
  /** @type {import('../parts/chart.js').Series[]} */
  const series = [
    {
      name: perCycle,
      type: 'line',
      data: points.map((point) => point.perCycle),
      marked: points.findIndex((point) => point.current),
    },
    { name: perAction, type: 'line', data: points.map((point) => point.perAction) },
  ];
  if (comparison)
    series.push({
      name: `${perCycle}, ${comparison.ruleset}`,
      type: 'line',
      data: comparison.points.map((point) => point.perCycle),
    });
  const rows = points.map((point) => [
    html`${point.maxActionPoints}
    ${point.maxActionPoints === birthActionPoints ? tag(t('birth', 'naissance')) : nothing}
    ${point.current ? tag(t('now', 'actuel'), 'gold') : nothing}`,
    number(point.perAction, 9),
    number(point.perCycle, 9),
    point.added === undefined ? '–' : difference(point.added),
  ]);
  return html`<div class="columns">
    ${chart(t('XP by action points', "XP selon les points d'action"), {
      categories: points.map((point) => String(point.maxActionPoints)),
      series,
      axis,
    })}
    <div class="short">
      ${table(perCycle, [axis, perAction, perCycle, t('This point adds', 'Ce point ajoute')], rows)}
    </div>
  </div>`;
}

/** @param {object} question */
export const curvePanel = (question) =>
  panel(t('Action points', "Points d'action"), answered(curve.ask('simulate/action-point-curve', question), show), {
    kind: 'curve',
    note: t(
      'What each bought point is worth, if every action of a cycle is this one.',
      'Ce que vaut chaque point acheté, si tout le cycle est consacré à cette action.',
    ),
  });
