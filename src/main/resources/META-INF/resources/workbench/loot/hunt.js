import { same, valueAt } from '../core/documents.js';
import { number, percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { LongRun } from '../core/long-run.js';
import { chart } from '../parts/chart.js';
import { bothSides, comparedCell, onBothSides, sameUnlessShown, UNTESTED } from '../parts/compared-cells.js';
import { sourceOf } from '../parts/comparison.js';
import { among, numberField, runControls, selectField } from '../parts/controls.js';
import { comparedFigure, panel, table } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { ownCurrencies } from './defaults.js';
import { modes, nameIn, settings, units } from './items.js';
import { triesIn } from './tries.js';

const KILLS_A_REQUEST = 200_000;
const LARGEST_PARTY = 200;

/** @type {LongRun<Api['LootSample']>} */
const hunt = new LongRun('simulate/loot', 'firstKill', 'kills', KILLS_A_REQUEST);

/** @param {Api['Estimate']} estimate */
function intervalInWords(estimate) {
  const [sure, low, high] = [percent(0.95), number(estimate.low, 4), number(estimate.high, 4)];
  return t(`From ${low} to ${high}, with ${sure} confidence`, `De ${low} à ${high}, avec une confiance de ${sure}`);
}

/** @param {Api['LootSample']} sample @param {'gold' | 'allItems' | 'wanted'} field @param {string} label @param {string} unit */
function estimated(sample, field, label, unit) {
  return comparedFigure(
    label,
    onBothSides(sample, unit, (side) => side[field].mean, sample.comparison?.differenceIntervals?.[field]),
    intervalInWords(sample[field]),
  );
}

/** @param {Api['Bin']} bin */
const rangeOf = ({ from, to }) => (from === to ? number(from, 9) : `${number(from, 9)}–${number(to, 9)}`);

/** @param {string} title @param {Api['LootSample'][]} samples @param {'goldHistogram' | 'dropsHistogram'} field */
function histogram(title, samples, field) {
  const bins = samples.flatMap((sample) => sample[field]).sort((one, other) => one.from - other.from);
  const categories = [...new Set(bins.map(rangeOf))];
  return chart(title, {
    categories,
    series: samples.map((sample) => {
      const counts = new Map(sample[field].map((bin) => [rangeOf(bin), bin.count]));
      return { name: sourceOf(sample), type: 'bar', data: categories.map((range) => counts.get(range) ?? 0) };
    }),
  });
}

/** Sides whose gold falls in different bins cannot share an axis. @param {Api['LootSample']} sample */
function goldHistograms(sample) {
  const title = t('Kills by gold', 'Victoires selon l’or');
  const samples = bothSides(sample);
  const ranges = samples.map((side) => side.goldHistogram.map(rangeOf));
  return same(ranges[0], ranges.at(-1))
    ? histogram(title, samples, 'goldHistogram')
    : samples.map((side) => histogram(`${title} · ${sourceOf(side)}`, [side], 'goldHistogram'));
}

/** Only what the kills gave has a column. @param {import('./items.js').Rules} rules @param {Api['LootSample']} sample */
function shares(rules, sample) {
  /** @type {[string, (side: Api['LootSample'], seat: number) => number][]} */
  const kinds = [
    [t('Share of gold', 'Part de l’or'), (side, seat) => side.members[seat].goldShare],
    [t('Share of items', 'Part des objets'), (side, seat) => side.members[seat].itemShare],
    [t('Share of contested items', 'Part des objets disputés'), (side, seat) => side.members[seat].contestedShare],
  ];
  for (const key of ownCurrencies(rules)) {
    kinds.push([
      `${t('Share of', 'Part :')} ${nameIn(rules.currencies, key)}`,
      (side, seat) =>
        (valueAt(side.members[seat].currencies, [key]) ?? 0) / (valueAt(side.currencies, [key, 'total']) ?? 1),
    ]);
  }
  const given = kinds.filter(([, share]) =>
    bothSides(sample).some((side) => side.members.some((_, seat) => share(side, seat) > 0)),
  );
  const rows = sample.members.map(({ member }, seat) => [
    member,
    ...given.map(([, share]) => comparedCell(onBothSides(sample, '%', (side) => share(side, seat), UNTESTED))),
    comparedCell(onBothSides(sample, triesIn(sample).unit, (side) => side.members[seat].dryStreak.longest, UNTESTED)),
  ]);
  const headings = [
    t('Member', 'Membre'),
    ...given.map(([heading]) => heading),
    t('Longest dry streak', 'Plus longue disette'),
  ];
  return html`<div class="short">${table(t('Shares', 'Parts'), headings, rows)}</div>
    ${sameUnlessShown(sample.comparison)}`;
}

/** @param {Api['LootSample']} sample */
const hasGold = (sample) => bothSides(sample).some((side) => side.gold.total > 0);

/** @param {import('./items.js').Rules} rules @param {Api['LootSample']} sample */
const currencyFigures = (rules, sample) =>
  ownCurrencies(rules).map((key) =>
    comparedFigure(
      `${nameIn(rules.currencies, key)} ${triesIn(sample).each}`,
      onBothSides(
        sample,
        '',
        (side) => valueAt(side.currencies, [key, 'mean']) ?? 0,
        valueAt(sample.comparison?.differenceIntervals?.currencies, [key]),
      ),
      valueAt(sample.currencies, [key]) && intervalInWords(valueAt(sample.currencies, [key])),
    ),
  );

/** @param {import('./items.js').Rules} rules @param {Api['LootSample']} sample */
const show = (rules, sample) =>
  html`<div class="figures">
      ${hasGold(sample)
        ? estimated(sample, 'gold', `${t('Gold', 'Or')} ${triesIn(sample).each}`, units().gold)
        : nothing}${currencyFigures(rules, sample)}
      ${estimated(sample, 'allItems', `${t('Items', 'Objets')} ${triesIn(sample).each}`, units().items)}
      ${estimated(sample, 'wanted', `${t('Wanted drops', 'Objets voulus')} ${triesIn(sample).each}`, units().items)}
      ${comparedFigure(
        t('Longest dry streak', 'Plus longue disette'),
        onBothSides(sample, triesIn(sample).unit, (side) => side.dryStreak.longest, UNTESTED),
        t('In a row, without the wanted drop', 'De suite, sans l’objet voulu'),
      )}
    </div>
    <div class="columns">
      ${hasGold(sample) ? goldHistograms(sample) : nothing}
      ${histogram(
        `${triesIn(sample).many} ${t('by number of drops', 'selon le nombre d’objets')}`,
        bothSides(sample),
        'dropsHistogram',
      )}
    </div>
    ${sample.members.length > 0 ? shares(rules, sample) : nothing}`;

/** @param {import('./items.js').Rules} rules @param {object} subject The rules, the monster and the wanted drop. */
export function huntPanel(rules, subject) {
  const { kills, seed, partySize } = settings.now;
  const mode = among(
    settings.now.mode,
    modes().map(([known]) => known),
  );
  // A link may hold a larger size. Its field then shows as invalid, and nothing can be started.
  const party =
    partySize > 1 && partySize <= LARGEST_PARTY
      ? { mode, members: Array.from({ length: partySize }, (_, index) => `${index + 1}`) }
      : undefined;
  const question = { ...subject, party, seed: String(seed) };
  hunt.keepIfAbout(question);
  return panel(
    'Simulation',
    html`<div class="fields">
        ${numberField(triesIn(subject).many, settings.bind('kills'), 1, 1e9)}
        ${numberField(t('Party size', 'Taille du groupe'), settings.bind('partySize'), 1, LARGEST_PARTY)}
        ${party ? selectField('Mode', { ...settings.bind('mode'), value: mode }, modes()) : nothing}
        ${numberField(t('Seed', 'Graine'), settings.bind('seed'), 0, 1e9)}
      </div>
      ${runControls(hunt, t('Simulate', 'Simuler'), () => hunt.start(question, kills))}${answered(
        { ...hunt, pending: false },
        (sample) => show(rules, sample),
      )}`,
    {
      note: t(
        'Sampled through the code that pays live kills.',
        'Tirée par le code même qui paie les vraies victoires.',
      ),
    },
  );
}
