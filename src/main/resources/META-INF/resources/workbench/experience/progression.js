// XP over many cycles, for every race.
import { Question } from '../core/api.js';
import { number, percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { chart } from '../parts/chart.js';
import { comparedCell, onBothSides, sameUnlessShown, UNTESTED } from '../parts/compared-cells.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { selectField } from '../parts/controls.js';
import { comparedFigure, panel, table, tag } from '../parts/layout.js';
import { comparedRules, newTag } from '../parts/new-in-draft.js';
import { answered } from '../parts/problems.js';
import { keyLabel } from '../rulesets/labels.js';
import { careerOf, settings } from './career.js';
import { chosen, racesOf, sidesKnowing } from './choices.js';

const MOST_RACES = 50;

/** @typedef {Api['ProgressionCurves']} Curves */

/** @type {Question<Curves>} */
const progression = new Question();

/** @param {Curves | undefined} side @param {string} race */
const curveOf = (side, race) => side?.races.find((curve) => curve.race === race);

/** Where a race stands after the last cycle, on both sides. @param {Curves} answer @param {string} race */
function standing(answer, race) {
  /** @param {Curves | undefined} side */
  const end = (side) => curveOf(side, race)?.points.at(-1);
  return {
    xp: onBothSides(answer, 'XP', (side) => end(side)?.meanXp, end(answer.comparison)?.differenceInterval),
    level: onBothSides(answer, '', (side) => end(side)?.meanLevel, UNTESTED),
    unlucky: onBothSides(answer, 'XP', (side) => end(side)?.xp.p5, UNTESTED),
    lucky: onBothSides(answer, 'XP', (side) => end(side)?.xp.p95, UNTESTED),
  };
}

/** @returns {[keyof ReturnType<typeof standing>, string][]} */
const measures = () => [
  ['xp', t('Mean XP at the end', 'XP moyenne à la fin')],
  ['level', t('Mean level at the end', 'Niveau moyen à la fin')],
  ['unlucky', t(`The unluckiest ${percent(0.05)}: at most`, `Les ${percent(0.05)} moins chanceux : au plus`)],
  ['lucky', t(`The luckiest ${percent(0.05)}: at least`, `Les ${percent(0.05)} plus chanceux : au moins`)],
];

/** The other side's mean if it has the race, or else the spread of luck. @param {Curves} answer @param {Api['RaceCurve']} curve */
function xpChart(answer, { race, points }) {
  /** @param {string} name @param {number[]} data */
  const line = (name, data) => ({ name, type: /** @type {const} */ ('line'), data });
  const theirs = curveOf(answer.comparison, race);
  const beside =
    answer.comparison && theirs
      ? [
          line(
            sourceOf(answer.comparison),
            theirs.points.map((point) => point.meanXp),
          ),
        ]
      : [
          line(
            t('Lucky', 'Chanceux'),
            points.map((point) => point.xp.p95),
          ),
          line(
            t('Unlucky', 'Malchanceux'),
            points.map((point) => point.xp.p5),
          ),
        ];
  return chart(`${t('Mean XP by cycle', 'XP moyenne selon le cycle')} · ${keyLabel(race)}`, {
    categories: points.map((point) => number(point.cycle, 9)),
    axis: 'Cycle',
    series: [
      line(
        sourceOf(answer),
        points.map((point) => point.meanXp),
      ),
      ...beside,
    ],
  });
}

/** @param {Curves} answer */
function raceTable(answer) {
  const races = new Set([answer, answer.comparison].flatMap((side) => side?.races.map(({ race }) => race) ?? []));
  const rows = [...races].map((race) => {
    const figures = standing(answer, race);
    return [
      html`${keyLabel(race)} ${answer.comparison && !curveOf(answer.comparison, race) ? newTag() : nothing}`,
      comparedCell(figures.xp),
      comparedCell(figures.level),
      comparedCell(onBothSides(answer, t('AP', 'PA'), (side) => curveOf(side, race)?.actionPoints)),
    ];
  });
  const headings = [
    'Race',
    ...measures()
      .slice(0, 2)
      .map(([, label]) => label),
    t('Action points', 'Points d’action'),
  ];
  return html`${table('Races', headings, rows)}${sameUnlessShown(answer.comparison)}`;
}

/** @param {Curves} answer @param {string} race */
function show(answer, race) {
  const curve = curveOf(answer, race);
  const figures = standing(answer, race);
  return html`${curve
    ? html`<div class="figures">${measures().map(([measure, label]) => comparedFigure(label, figures[measure]))}</div>
        ${xpChart(answer, curve)}`
    : nothing}${raceTable(answer)}`;
}

/** @param {Workspace} work @param {Api['XpSection']} rules */
export function progressionPanel(work, rules) {
  const career = careerOf(rules);
  const race = chosen(settings.now.race, racesOf(rules));
  const hasTooManyRaces = [rules, comparedRules(work)?.xp].some(
    (side) => Object.keys(side?.races ?? {}).length > MOST_RACES,
  );
  const { request, notice } = sidesKnowing(work, [
    { camp: career.camp, race: hasTooManyRaces ? race : undefined },
    ...career.actions.map((played) => played.target),
  ]);
  const { answer } = progression.ask('simulate/progression', {
    ...request,
    ...career,
    races: hasTooManyRaces ? [race] : undefined,
  });
  return panel(
    'Progression',
    html`<div class="fields">${selectField('Race', { ...settings.bind('race'), value: race }, racesOf(rules))}</div>
      ${notice}${answered(progression, (found) => show(found, race))}`,
    {
      note: hasTooManyRaces
        ? t(
            `With more than ${MOST_RACES} races, only the chosen one is played.`,
            `Au-delà de ${MOST_RACES} races, seule celle qui est choisie est jouée.`,
          )
        : t('Every race plays on the same luck.', 'Toutes les races jouent avec la même chance.'),
      tools: html`${answer ? tag(sourceOf(answer), 'source') : nothing}${comparisonPicker(work)}`,
    },
  );
}
