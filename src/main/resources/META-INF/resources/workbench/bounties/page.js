import { Question } from '../core/api.js';
import { number, percent, t } from '../core/language.js';
import { html, live, nothing } from '../core/lit.js';
import { LongRun } from '../core/long-run.js';
import { comparisonPicker, sides, sourceOf } from '../parts/comparison.js';
import { button, inputOf, numberField, orNone, runControls, selectField, switcher } from '../parts/controls.js';
import { panel, sampledDifference, sectionMissing, table, tag } from '../parts/layout.js';
import { answered, problem } from '../parts/problems.js';
import { label } from '../rulesets/labels.js';
import { kingdomMap } from './map.js';
import { bountyPanel, flagList, flagTitle } from './panel.js';
import { aimLine, promptBox } from './pointing.js';
import { flagsOf, frameNumber, isPlaying, loadReplay, pause, play, questionOf, scrub, settings } from './run.js';
import { flagTypes } from './words.js';

const RUNS_A_REQUEST = 20;

/** @typedef {import('./pointing.js').Scene} Scene */

/** @type {Question<Api['WorldPresets']>} */
const presets = new Question();
/** @type {LongRun<Api['KingdomSample']>} */
const manyRuns = new LongRun('simulate/kingdom', 'firstRun', 'runs', RUNS_A_REQUEST);

/** @param {string} preset */
function startOver(preset) {
  pause();
  settings.set({ preset, flags: [], tick: 0, selected: '0' });
}

/** @param {Api['BountySection']} rules */
function toolbar(rules) {
  const worlds = Object.keys(presets.ask('simulate/kingdom/presets').answer?.presets ?? {});
  return html`<div class="fields four">
      ${selectField(
        t('World', 'Monde'),
        { value: settings.now.preset, set: startOver },
        worlds.map((name) => [name, label(name)]),
      )}
      ${numberField(t('Seed', 'Graine'), settings.bind('seed'), 0, 1e9)}
      ${numberField(t('Reward', 'Récompense'), settings.bind('reward'), 1, 1e9, t('Default', 'Par défaut'))}
      ${selectField(
        t('Deadline', 'Délai'),
        settings.bind('deadline'),
        orNone(rules.deadlineMinutes.map((minutes) => [String(minutes), `${minutes} min`])),
      )}
    </div>
    ${switcher(t('Flag to place', 'Drapeau à poser'), settings.bind('tool'), [
      ['', t('Inspect', 'Examiner')],
      ...Object.entries(flagTypes()),
    ])}`;
}

/** @param {Scene} scene */
function player({ film, frame }) {
  const last = film.frames.length - 1;
  return html`<div class="row player">
    ${button(isPlaying() ? 'Pause' : t('Play', 'Lecture'), isPlaying() ? pause : play, { kind: 'primary' })}
    <input
      type="range"
      aria-label=${t('Time', 'Temps')}
      aria-valuetext="tick ${frame.tick}"
      max=${last}
      .value=${live(String(frameNumber(film)))}
      @input=${(/** @type {Event} */ event) => scrub(film.frames[inputOf(event).valueAsNumber].tick)}
      @change=${pause}
    />
    <span class="clock">tick ${frame.tick} / ${film.frames[last].tick}</span>
  </div>`;
}

/** @param {Scene} scene */
function manyRunsPanel({ work, film }) {
  const question = { ...questionOf(work), ...sides(work) };
  const title = t('Many runs', 'Parties en série');
  /** @param {Api['KingdomSample']} sample */
  const show = ({ bounties, comparison, ticksPerSecond }) =>
    table(
      title,
      [
        t('Flag', 'Drapeau'),
        t('Taken', 'Prise'),
        t('Completed', 'Accomplie'),
        t('95% interval', 'Intervalle à 95 %'),
        t('Median time', 'Durée médiane'),
        t('Deaths per run', 'Morts par partie'),
        t('Cost per run', 'Coût par partie'),
      ],
      bounties.map(({ type, taken, completed, ticks, deaths, cost }, index) => {
        if (type === 'warning')
          return [flagTitle(flagsOf(film)[index], index), ...Array(5).fill('–'), number(cost.mean)];
        const change = comparison?.bounties[index].differences?.completed;
        const interval = comparison?.bounties[index].differenceIntervals?.completed;
        return [
          flagTitle(flagsOf(film)[index], index),
          percent(taken.rate),
          html`${change === undefined ? nothing : sampledDifference(100 * change, interval)} ${percent(completed.rate)}
            <meter value=${completed.rate} aria-hidden="true"></meter>`,
          `${percent(completed.low)} – ${percent(completed.high)}`,
          ticks ? `${number(ticks.p50 / ticksPerSecond)} s` : '–',
          number(deaths.mean),
          number(cost.mean),
        ];
      }),
    );
  manyRuns.keepIfAbout(question);
  return panel(
    title,
    html`<div class="row bottom">
        ${numberField(t('Runs', 'Parties'), settings.bind('runs'), 1, 1e6)}${runControls(
          manyRuns,
          t('Simulate', 'Simuler'),
          () => manyRuns.start(question, settings.now.runs),
        )}
      </div>
      ${answered({ ...manyRuns, pending: false }, show)}`,
    {
      note: t(
        'The same flags at the same ticks, with other luck each time.',
        "Les mêmes drapeaux aux mêmes ticks, avec d'autres tirages à chaque fois.",
      ),
      tools: comparisonPicker(work),
    },
  );
}

/** @param {Workspace} work */
export function bountiesPage(work) {
  if (!work.rules.bounties) return sectionMissing('bounties');
  const { answer: film, failure } = loadReplay(work);
  const scene = film && { work, film, frame: film.frames[frameNumber(film)] };
  const stage = scene
    ? html`<div class="stage">
          <div class="scroll">${kingdomMap(scene)}</div>
          ${promptBox(scene)}
        </div>
        ${player(scene)}
        <p id="aim" class="note" role="status">${aimLine(scene)}</p>`
    : failure
      ? html`${problem(failure)}
          <div>${button(t('Start over', 'Recommencer'), () => startOver('frontier'))}</div>`
      : nothing;
  return html`<div class="kingdom">
      ${panel(t('Kingdom', 'Royaume'), html`${toolbar(work.rules.bounties)}${stage}`, {
        tools:
          scene &&
          html`${tag(`${t('Treasury', 'Trésor')} ${number(scene.frame.treasury)}`, 'gold')}${tag(
            sourceOf(scene.film),
            'source',
          )}`,
      })}
      <div class="stack">${scene ? html`${flagList(scene)}${bountyPanel(scene)}` : nothing}</div>
    </div>
    ${scene ? manyRunsPanel(scene) : nothing}`;
}
