// A track's curve, as a chart and as a table.
import { Question } from '../core/api.js';
import { number, t } from '../core/language.js';
import { html } from '../core/lit.js';
import { chart } from '../parts/chart.js';
import { bothSides, comparedCell, onBothSides } from '../parts/compared-cells.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { among, selectField } from '../parts/controls.js';
import { empty, panel } from '../parts/layout.js';
import { comparableSides, lacks } from '../parts/new-in-draft.js';
import { pagedTable } from '../parts/paged-table.js';
import { answered } from '../parts/problems.js';
import { levellingPanel } from './levelling.js';
import { settings } from './settings.js';
import { editorPanel, namesToRead, trackName } from './shared.js';

/** @type {Question<Api['LevelCurve']>} */
const curve = new Question();

/** @param {Api['LevelCurve']} side @param {number} level @returns {number | undefined} */
const totalAt = (side, level) => side.totals[level - side.firstLevel];

/** @param {Api['LevelCurve']} side @param {number} level */
function stepFrom(side, level) {
  const [here, next] = [totalAt(side, level), totalAt(side, level + 1)];
  return here === undefined || next === undefined ? undefined : next - here;
}

/** @param {Api['LevelCurve']} answer */
function show(answer) {
  if (answer.totals.length < 2)
    return empty(
      t('This track is a plain counter, with no levels.', 'Cette piste est un simple compteur, sans niveaux.'),
    );
  const levels = [
    ...new Set(bothSides(answer).flatMap((side) => side.totals.map((_, index) => side.firstLevel + index))),
  ].sort((one, other) => one - other);
  const [axis, total, step] = [
    t('Level', 'Niveau'),
    t('Total XP', 'XP totale'),
    t('XP to the next level', 'XP jusqu’au niveau suivant'),
  ];
  return html`<div class="columns">
    ${chart(t('Total XP by level', 'XP totale par niveau'), {
      categories: levels.map(String),
      axis,
      series: bothSides(answer).map((side) => ({
        name: sourceOf(side),
        type: 'line',
        data: levels.map((level) => totalAt(side, level)),
      })),
    })}
    <div class="stack short">
      ${pagedTable(
        t('Curve', 'Courbe'),
        answer.track,
        [axis, total, step],
        levels,
        (level) => [
          number(level),
          comparedCell(onBothSides(answer, '', (side) => totalAt(side, level))),
          comparedCell(onBothSides(answer, '', (side) => stepFrom(side, level))),
        ],
        'numbers',
      )}
    </div>
  </div>`;
}

/** @param {Workspace} work */
export function curvesTab(work) {
  const tracks = Object.keys(work.rules.progression?.tracks ?? {});
  const track = among(settings.now.track, tracks, among('xp', tracks));
  const editor = editorPanel(
    work,
    'tracks',
    html`${t(
      'Give a track a list of totals, or formulas: Step is the XP from a level to the next, and Total XP is the XP at which a level begins.',
      'Donnez à une piste une liste de totaux, ou des formules : Pas est l’XP d’un niveau au suivant, et XP totale celle où un niveau commence.',
    )}
    ${namesToRead(['level', 'steps'])}`,
  );
  if (!track) return editor;
  const { request, notice } = comparableSides(work, (other) =>
    lacks(other, 'progression', 'tracks', track) ? [trackName(work, track)] : [],
  );
  return html`${editor}${panel(
    t('Level curve', 'Courbe des niveaux'),
    html`<div class="fields">
        ${selectField(
          t('Track', 'Piste'),
          { ...settings.bind('track'), value: track },
          tracks.map((key) => [key, trackName(work, key)]),
        )}
      </div>
      ${notice}${answered(curve.ask('simulate/levels', { ...request, track }), show)}`,
    { tools: comparisonPicker(work) },
  )}${levellingPanel(work, track)}`;
}
