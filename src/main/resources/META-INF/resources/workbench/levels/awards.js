// Edits an award's steps beside what they come to, and shows the award over the levels and the bestiary.
import { Question } from '../core/api.js';
import { valueAt } from '../core/documents.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { typeset } from '../core/typography.js';
import { nameIn, sortedChoicesOf } from '../loot/items.js';
import { chart } from '../parts/chart.js';
import { bothSides, comparedCell, onBothSides } from '../parts/compared-cells.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { among, asChoices, numberField, selectField, textField } from '../parts/controls.js';
import { comparedFigure, panel } from '../parts/layout.js';
import { longMenu } from '../parts/long-menu.js';
import { comparableSides, lacks } from '../parts/new-in-draft.js';
import { pagedTable } from '../parts/paged-table.js';
import { answered } from '../parts/problems.js';
import { stepsEditor } from '../rulesets/steps.js';
import { asTyped, parsed } from '../rulesets/typing.js';
import { settings } from './settings.js';
import { editorPanel, namesToRead, partyAndBoost, partyAndBoostFields, trackName } from './shared.js';

/** @type {Api['RuleColumn']} */
const A_NUMBER = { name: '', path: [], type: 'number', required: false };

/** @type {Question<Api['AwardSimulation']>} */
const worked = new Question();
/** @type {Question<Api['AwardGrid']>} */
const overLevels = new Question();
/** @type {Question<Api['AwardGrid']>} */
const overMonsters = new Question();

/** The monsters that have every number which the award reads. Nothing if it reads none. @param {Workspace} work @param {Api['AwardRule']} award */
function monstersFor(work, award) {
  const read = award.steps.flatMap(({ formula }) =>
    [...formula.matchAll(/monster\s*\.\s*([\p{L}\p{N}_]+)/gu)].map(([, name]) => name),
  );
  /** @param {Api['LootMonster']} monster @param {string} name */
  const has = (monster, name) =>
    valueAt(monster.values, [name]) !== undefined ||
    (name === 'tier' ? monster.tier : ['minGold', 'maxGold'].includes(name));
  const all = Object.entries(work.rules.loot?.monsters ?? {});
  return read.length === 0
    ? undefined
    : Object.fromEntries(all.filter(([, monster]) => read.every((name) => has(monster, name))));
}

/** @param {string} name */
const typedInput = (name) => String(valueAt(settings.now.inputs, [name]) ?? '');

/** An input that is not typed keeps its default. @param {Api['AwardRule']} award */
const inputFields = (award) =>
  Object.entries(award.inputs ?? {}).map(([name, usual]) =>
    textField(name, {
      value: typedInput(name) || asTyped(usual),
      set: (text) => settings.set({ inputs: { ...settings.now.inputs, [name]: text } }),
    }),
  );

/** @param {Api['AwardGrid']} grid */
const levelChart = (grid) =>
  chart(t('XP by level', 'XP par niveau'), {
    categories: grid.levels.map(String),
    axis: t('Level', 'Niveau'),
    series: bothSides(grid).map((side) => ({ name: sourceOf(side), type: 'line', data: side.rows[0]?.amounts ?? [] })),
  });

/** @param {Record<string, Api['LootMonster']>} monsters @param {Api['AwardGrid']} grid */
function bestiaryTable(monsters, grid) {
  const places = grid.rows
    .map((_, place) => place)
    .sort((one, other) => grid.rows[other].amounts[0] - grid.rows[one].amounts[0]);
  const level = number(grid.levels[0]);
  return html`<div class="stack short">
    ${pagedTable(
      t('XP by monster', 'XP par monstre'),
      grid.award,
      [t('Monster', 'Monstre'), t(`XP at level ${level}`, `XP au niveau ${level}`)],
      places,
      (place) => [
        nameIn(monsters, grid.rows[place].monster ?? ''),
        comparedCell(onBothSides(grid, '', (side) => side.rows[place].amounts[0])),
      ],
      'numbers',
    )}
  </div>`;
}

/** @param {Workspace} work @param {string} key @param {Api['AwardRule']} award */
function awardPanels(work, key, award) {
  const monsters = monstersFor(work, award);
  const monster = monsters && among(settings.now.monster, Object.keys(monsters));
  const firstLevel = valueAt(work.rules, ['progression', 'tracks', award.track, 'firstLevel']) ?? 1;
  const level = settings.now.level < 0 ? firstLevel : settings.now.level;
  const inputs = Object.fromEntries(
    Object.keys(award.inputs ?? {}).map((name) => [name, parsed(typedInput(name), A_NUMBER)]),
  );
  /** @param {string[]} needed */
  const sidesWith = (needed) =>
    comparableSides(work, (other) => [
      ...(lacks(other, 'progression', 'awards', key)
        ? [key]
        : Object.keys(inputs).filter(
            (name) => inputs[name] !== undefined && lacks(other, 'progression', 'awards', key, 'inputs', name),
          )),
      ...needed.filter((one) => lacks(other, 'loot', 'monsters', one)).map((one) => nameIn(monsters ?? {}, one)),
    ]);
  const { request, notice } = sidesWith(monster ? [monster] : []);
  const question = { ...partyAndBoost(), award: key, inputs };
  worked.ask('simulate/award', { ...request, ...question, level, monster: monster || undefined });
  overLevels.ask('simulate/award-grid', { ...request, ...question, monsters: monster ? [monster] : undefined });
  const all = Object.keys(monsters ?? {});
  const awards = asChoices(Object.keys(work.rules.progression?.awards ?? {}));
  return html`${panel(
    t('Steps', 'Étapes'),
    html`<div class="fields">
        ${selectField(t('Award', 'Gain'), { ...settings.bind('award'), value: key }, awards)}
        ${numberField(t('Level', 'Niveau'), settings.bind('level'), 0, 1_000_000, String(firstLevel))}
        ${monster
          ? longMenu(
              'awarded',
              t('Monster', 'Monstre'),
              { ...settings.bind('monster'), value: monster },
              sortedChoicesOf(monsters),
            )
          : nothing}
        ${partyAndBoostFields()}${inputFields(award)}
      </div>
      ${stepsEditor(work, key, worked.answer?.award === key ? worked.answer.steps : [])}${notice}
      ${answered(
        worked,
        (answer) =>
          html`<div class="figures">
            ${comparedFigure(
              trackName(work, answer.track),
              onBothSides(answer, 'XP', (side) => side.amount),
              typeset(answer.text),
            )}
          </div>`,
      )}`,
    {
      tools: comparisonPicker(work),
      note: html`${t('The last step, rounded down, is paid.', 'La dernière étape, arrondie vers le bas, est versée.')}
      ${namesToRead([
        'level',
        'partySize',
        'partyLevels',
        'monster.…',
        ...Object.keys(award.inputs ?? {}),
        ...award.steps.slice(0, -1).map(({ name }) => name),
      ])}`,
    },
  )}
  ${panel(
    t('Over the levels and the bestiary', 'Selon le niveau et le monstre'),
    html`<div class="columns">
      ${answered(overLevels, levelChart)}
      ${monsters && all.length > 0
        ? answered(
            overMonsters.ask('simulate/award-grid', {
              ...sidesWith(all).request,
              ...question,
              levels: [level],
              monsters: all,
            }),
            (grid) => bestiaryTable(monsters, grid),
          )
        : nothing}
    </div>`,
  )}`;
}

/** @param {Workspace} work */
export function awardsTab(work) {
  const awards = work.rules.progression?.awards ?? {};
  const key = among(settings.now.award, Object.keys(awards));
  return key ? awardPanels(work, key, awards[key]) : editorPanel(work, 'awards');
}
