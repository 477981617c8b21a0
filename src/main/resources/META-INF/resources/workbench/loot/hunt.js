import { number, percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { LongRun } from '../core/long-run.js';
import { chart } from '../parts/chart.js';
import { sides } from '../parts/comparison.js';
import { numberField, runControls, selectField } from '../parts/controls.js';
import { figure, panel, sampledDifference, table } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { modes, settings } from './items.js';

const KILLS_A_REQUEST = 200_000;

/** @type {LongRun<Api['LootSample']>} */
const hunt = new LongRun('simulate/loot', 'firstKill', 'kills', KILLS_A_REQUEST);

/**
 * @param {string} label @param {Api['Estimate']} estimate
 * @param {number | undefined} change @param {Api['DifferenceInterval'] | undefined} interval
 */
const estimated = (label, { mean, low, high }, change, interval) =>
  figure(
    label,
    number(mean, 4),
    html`${percent(0.95)} ${t('in', 'dans')} ${number(low, 4)} – ${number(high, 4)}
    ${change === undefined ? nothing : sampledDifference(change, interval)}`,
  );

/** @param {string} title @param {Api['Bin'][]} bins */
const histogram = (title, bins) =>
  chart(title, {
    categories: bins.map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`)),
    series: [{ name: t('Kills', 'Victoires'), type: 'bar', data: bins.map((bin) => bin.count) }],
  });

/** @param {Api['LootSample']} sample */
function show(sample) {
  const changes = sample.comparison?.differences;
  const intervals = sample.comparison?.differenceIntervals;
  const drought = t('Longest dry streak', 'Plus longue disette');
  const members = sample.members.map((member) => [
    member.member,
    percent(member.goldShare),
    percent(member.itemShare),
    percent(member.contestedShare),
    number(member.dryStreak.longest, 9),
  ]);
  return html`<div class="figures">
      ${estimated(t('Gold per kill', 'Or par victoire'), sample.gold, changes?.gold, intervals?.gold)}
      ${estimated(t('Items per kill', 'Objets par victoire'), sample.allItems, changes?.allItems, intervals?.allItems)}
      ${estimated(
        t('Wanted drops per kill', 'Objets voulus par victoire'),
        sample.wanted,
        changes?.wanted,
        intervals?.wanted,
      )}
      ${figure(
        drought,
        number(sample.dryStreak.longest, 9),
        t('kills without the wanted drop', "victoires sans l'objet voulu"),
      )}
    </div>
    <div class="columns three">
      ${histogram(t('Kills by gold', "Victoires selon l'or"), sample.goldHistogram)}
      ${histogram(t('Kills by number of drops', "Victoires selon le nombre d'objets"), sample.dropsHistogram)}
      ${members.length > 0
        ? html`<div class="short">
            ${table(
              t('Shares', 'Parts'),
              [
                t('Member', 'Membre'),
                t('Gold', 'Or'),
                t('Items', 'Objets'),
                t('Contested', 'Disputés'),
                t('Dry streak', 'Disette'),
              ],
              members,
            )}
          </div>`
        : nothing}
    </div>`;
}

/** @param {Workspace} work @param {string} monster @param {Api['WantedItem']} wanted */
export function huntPanel(work, monster, wanted) {
  const { kills, seed, partySize, mode } = settings.now;
  const party =
    partySize > 1
      ? { mode, members: Array.from({ length: Math.min(partySize, 40) }, (_, index) => `${index + 1}`) }
      : undefined;
  const question = { ...sides(work), monster, wanted, party, seed: String(seed) };
  hunt.keepIfAbout(question);
  return panel(
    'Simulation',
    html`<div class="fields">
        ${numberField(t('Kills', 'Victoires'), settings.bind('kills'), 1, 1e9)}
        ${numberField(t('Party size', 'Taille du groupe'), settings.bind('partySize'), 1, 40)}
        ${party ? selectField('Mode', settings.bind('mode'), modes()) : nothing}
        ${numberField(t('Seed', 'Graine'), settings.bind('seed'), 0, 1e9)}
      </div>
      ${runControls(hunt, t('Simulate', 'Simuler'), () => hunt.start(question, kills))}${answered(
        { ...hunt, pending: false },
        show,
      )}`,
    {
      note: t(
        'Sampled through the code that pays live kills.',
        'Tirée par le code même qui paie les vraies victoires.',
      ),
    },
  );
}
