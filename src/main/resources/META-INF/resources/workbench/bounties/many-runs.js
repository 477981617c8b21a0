// How each flag fares over many runs, beside the same figures under the compared rules.
import { inWords, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { LongRun } from '../core/long-run.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { numberField, runControls } from '../parts/controls.js';
import { inUnit, otherSide, panel, table, tag } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { flagTitle } from './names.js';
import { comparedQuestion, intervalWords } from './sampling.js';
import { settings } from './settings.js';
import { goldUnit, outcomeWords } from './words.js';

const RUNS_A_REQUEST = 20;

/** @type {LongRun<Api['KingdomSample']>} */
const manyRuns = new LongRun('simulate/kingdom', 'firstRun', 'runs', RUNS_A_REQUEST);

/** @param {string} code */
const raiseWords = (code) =>
  inWords(
    {
      made: t('raises made', 'augmentations faites'),
      treasuryTooLow: t('raises refused for want of gold', "augmentations refusées faute d'or"),
      notOpen: t('raises that came too late', 'augmentations venues trop tard'),
    },
    code,
  );

/** The runs that did not end in completion, and what became of the raises. @param {Api['FlagSample']} flag */
function tallies({ type, outcomes, raiseOutcomes = {} }) {
  const usual = type === 'warning' ? ['open', 'cancelled'] : ['completed'];
  const ends = Object.entries(outcomes).filter(([outcome]) => !usual.includes(outcome));
  /** @param {string} words @param {number} count */
  const tally = (words, count) => `${words}${t(':', '\u00a0:')} ${number(count, 9)}`;
  return [
    ...ends.map(([outcome, runs]) => tally(outcomeWords(outcome), runs) + t(runs > 1 ? ' runs' : ' run', ' fois')),
    ...Object.entries(raiseOutcomes).map(([outcome, count]) => tally(raiseWords(outcome), count)),
  ].join(' · ');
}

/** @param {Api['KingdomSample']} sample @param {Api['SimulatedFlag']} planned @param {number} index */
function row({ bounties, ticksPerSecond, comparison }, planned, index) {
  const [ours, theirs] = [bounties[index], comparison?.bounties[index]];
  /**
   * @param {string} unit @param {(flag: Api['FlagSample']) => number | undefined} read
   * @param {keyof Api['FlagIntervals']} [measure] Absent for a figure that luck has no part in. @param {unknown} [aside]
   */
  const cell = (unit, read, measure, aside = nothing) => {
    const interval = measure && theirs?.differenceIntervals?.[measure];
    const other = comparison && theirs && { name: sourceOf(comparison), value: read(theirs), interval };
    return html`${inUnit(read(ours), unit)} ${aside}${otherSide({ value: read(ours), unit, other })}`;
  };
  const notes = [
    tallies(ours),
    comparison && theirs && tallies(theirs) && `${sourceOf(comparison)} · ${tallies(theirs)}`,
  ].filter(Boolean);
  const title = html`${flagTitle(planned, index)} ${notes.map((note) => html`<small class="aside">${note}</small>`)}`;
  const cost = cell(goldUnit(), (flag) => flag.cost.mean, 'cost');
  if (ours.type === 'warning') return [title, ...Array(5).fill('–'), cost];
  // Whether a difference may be luck is judged in ticks, which are not equal times if the clocks differ.
  const [timeUnit, ticksInUnit] =
    !comparison || comparison.ticksPerSecond === ticksPerSecond ? ['s', ticksPerSecond] : ['ticks', 1];
  return [
    title,
    cell(goldUnit(), (flag) => flag.reward),
    cell('%', (flag) => flag.taken.rate, 'taken'),
    cell(
      '%',
      (flag) => flag.completed.rate,
      'completed',
      html`<meter value=${ours.completed.rate} aria-hidden="true"></meter>
        <small class="aside">${intervalWords(ours.completed)}</small>`,
    ),
    cell(timeUnit, (flag) => flag.ticks && flag.ticks.p50 / ticksInUnit, 'medianTicks'),
    cell(t('heroes', 'héros'), (flag) => flag.deaths.mean, 'deaths'),
    cost,
  ];
}

/** @param {import('./run.js').Plan} plan */
export function manyRunsPanel({ work, world: { flags = [] } }) {
  const { question, notice } = comparedQuestion(work);
  const title = t('Many runs', 'Parties en série');
  const headings = [
    t('Flag', 'Drapeau'),
    t('Reward at posting', 'Récompense à la pose'),
    t('Taken', 'Prise'),
    t('Completed, with its 95% interval', 'Accomplie, avec son intervalle à 95 %'),
    t('Median time', 'Durée médiane'),
    t('Deaths per run', 'Morts par partie'),
    t('Cost per run', 'Coût par partie'),
  ];
  /** @param {Api['KingdomSample']} sample */
  const show = (sample) =>
    html`<div>${tag(sourceOf(sample), 'source')}</div>
      ${table(
        title,
        headings,
        flags.map((flag, index) => row(sample, flag, index)),
        'numbers samples',
      )}`;
  manyRuns.keepIfAbout(question);
  return panel(
    title,
    html`${notice}
      <div class="row bottom">
        ${numberField(t('Runs', 'Parties'), settings.bind('runs'), 1, 1e6)}
        ${runControls(manyRuns, t('Simulate', 'Simuler'), () => manyRuns.start(question, settings.now.runs))}
      </div>
      ${answered({ ...manyRuns, pending: false }, show)}`,
    {
      note: t(
        'The same flags and raises at the same ticks, with other luck each time.',
        "Les mêmes drapeaux et augmentations aux mêmes ticks, avec d'autres tirages à chaque fois.",
      ),
      tools: comparisonPicker(work),
    },
  );
}
