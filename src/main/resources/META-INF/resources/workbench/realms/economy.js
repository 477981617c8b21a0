// Where a currency or an item comes from and where it goes: by reason, by day and by character.
import { language, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { chart } from '../parts/chart.js';
import { difference, empty, figure, panel } from '../parts/layout.js';
import { longMenu } from '../parts/long-menu.js';
import { pagedTable } from '../parts/paged-table.js';
import { answered } from '../parts/problems.js';
import { chosenAsset, countedAssets } from './assets.js';
import { characterLink } from './links.js';
import { Lookup, withQuery } from './lookup.js';
import { chosenPeriod, daysAfter, periodFields, periodQuery } from './period.js';
import { filter, linkTo, settings } from './place.js';
import { causeName, reasonInWords } from './words.js';

/** A report reads every entry of its period, so all time is left for the user to ask for. */
const USUAL_PERIOD = '30';
const MOST_BARS = 7;
const MOST_GAINERS = 20;
const LONGEST_BAR_LABEL = 18;

/** @typedef {Api['EconomyRow']} Row */
/** The report's asset and period, which its links carry to a history. @typedef {import('./place.js').Place} Filters */

/** @type {Record<'reason' | 'day' | 'character', Lookup<Api['EconomyReport']>>} */
const reports = { reason: new Lookup(), day: new Lookup(), character: new Lookup() };

const flowNames = () => [t('Entered the game', 'Entrées'), t('Left the game', 'Sorties')];

/** @param {string[]} names @param {Row[]} rows @param {'bar' | 'line'} type */
const seriesOf = ([gained, lost], rows, type) => [
  { name: gained, type, data: rows.map((row) => row.in) },
  { name: lost, type, data: rows.map((row) => row.out) },
];

/** A long label would leave a phone no room for the bars. @param {string} words */
function shortened(words) {
  const letters = [...words];
  return letters.length > LONGEST_BAR_LABEL ? `${letters.slice(0, LONGEST_BAR_LABEL - 1).join('')}…` : words;
}

/** @param {string} title @param {string[]} names @param {Row[]} rows @param {(key: string) => string} nameOf */
function largestBars(title, names, rows, nameOf) {
  const largest = rows.slice(0, MOST_BARS);
  return chart(
    rows.length > MOST_BARS ? t(`${title}: the ${MOST_BARS} largest`, `${title} : les ${MOST_BARS} premiers`) : title,
    {
      categories: largest.map(({ key }) => shortened(nameOf(key))),
      series: seriesOf(names, largest, 'bar'),
      sideways: true,
    },
  );
}

/** @param {string} label @param {string[]} headings @param {Row[]} rows @param {(key: string) => unknown} heading */
const figuresTable = (label, headings, rows, heading) =>
  pagedTable(
    label,
    JSON.stringify(settings.now),
    [...headings, 'Net'],
    rows,
    (row) => [heading(row.key), number(row.in), number(row.out), difference(row.in - row.out)],
    'numbers',
  );

/** @param {Api['EconomyReport']} report */
const leftOutNote = ({ rows, totalRows }) =>
  totalRows > rows.length
    ? html`<p class="note">
        ${t(
          `Only ${number(rows.length)} rows of ${number(totalRows)} are shown. Choose a shorter period.`,
          `Seules ${number(rows.length)} lignes sur ${number(totalRows)} sont montrées. Choisissez une période plus courte.`,
        )}
      </p>`
    : nothing;

/** @param {Api['EconomyReport']} report @param {Filters} filters */
function byReason(report, filters) {
  const title = t('By reason', 'Par motif');
  return html`${largestBars(title, flowNames(), report.rows, causeName)}
  ${figuresTable(title, [t('Reason', 'Motif'), ...flowNames()], report.rows, (reason) =>
    linkTo({ ...filters, tab: 'transactions', reason }, reasonInWords(reason)),
  )}${leftOutNote(report)}`;
}

/** The service leaves out a day when nothing moved, and a line must not skip it. @param {Row[]} rows Oldest first. */
function withQuietDays(rows) {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const last = rows[rows.length - 1].key;
  const days = [];
  for (let day = rows[0].key; day && day <= last; day = daysAfter(day, 1) ?? '')
    days.push(byKey.get(day) ?? { key: day, in: 0, out: 0 });
  return days;
}

/** @param {string} day */
const dayInWords = (day) => new Date(day).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });

/** @param {Api['EconomyReport']} report */
function byDay(report) {
  const title = t('By day', 'Par jour');
  const days = withQuietDays(report.rows);
  return html`${chart(title, {
    categories: days.map(({ key }) => dayInWords(key)),
    series: seriesOf(flowNames(), days, 'line'),
  })}
  ${figuresTable(title, [t('Day (UTC)', 'Jour (UTC)'), ...flowNames()], days.toReversed(), dayInWords)}${leftOutNote(
    report,
  )}`;
}

/** @param {Api['EconomyReport']} report @param {Filters} filters */
function byCharacter(report, filters) {
  const rows = report.rows.filter((row) => row.in > 0);
  if (rows.length === 0)
    return empty(t('Nobody gained any in this period.', 'Personne n’en a gagné pendant cette période.'));
  const title = t('By character', 'Par personnage');
  const names = [t('Gained', 'Gagné'), t('Lost', 'Perdu')];
  return html`<div class="columns">
    ${largestBars(title, names, rows, (id) => id)}
    <div>
      ${figuresTable(title, [t('Character', 'Personnage'), ...names], rows, (id) => characterLink(id, filters))}
    </div>
  </div>`;
}

/** Totals of only some of the rows would mislead. @param {Api['EconomyReport'] | undefined} report */
function totals(report) {
  if (!report || report.totalRows > report.rows.length) return nothing;
  const entered = report.rows.reduce((sum, row) => sum + row.in, 0);
  const left = report.rows.reduce((sum, row) => sum + row.out, 0);
  const [enteredName, leftName] = flowNames();
  return html`<div class="figures">
    ${figure(enteredName, number(entered))}${figure(leftName, number(left))}${figure('Net', difference(entered - left))}
  </div>`;
}

/** @param {import('./page.js').OpenRealm} realm */
export function economyTab(realm) {
  const period = chosenPeriod(USUAL_PERIOD);
  const filters = { asset: settings.now.asset || 'gold', ...period };
  const { asset, key } = chosenAsset(filters.asset);
  const query = { ...(key === undefined ? { asset } : { asset: key, kind: asset }), ...periodQuery(period) };
  /** @param {keyof typeof reports} by @param {number} [limit] */
  const read = (by, limit) => reports[by].read(withQuery(`${realm.route}/economy`, { ...query, by, limit }));
  /** @param {ReturnType<typeof read>} reading @param {typeof byReason} show */
  const shown = (reading, show) =>
    answered(reading, (report) =>
      report.rows.length > 0
        ? show(report, filters)
        : empty(t('Nothing in this period.', 'Rien pendant cette période.')),
    );
  const reasons = read('reason');
  return html`<div class="fields filters">
      ${longMenu(
        'economy',
        t('Currency or item', 'Monnaie ou objet'),
        { ...filter('asset'), value: filters.asset },
        countedAssets(realm, filters.asset),
      )}
      ${periodFields(period)}
    </div>
    ${totals(reasons.answer)}
    <div class="columns">
      ${panel(t('Sources and sinks', 'Entrées et sorties'), shown(reasons, byReason))}
      ${panel(t('Trend', 'Tendance'), shown(read('day'), byDay))}
    </div>
    ${panel(t('Largest gainers', 'Plus gros gains'), shown(read('character', MOST_GAINERS), byCharacter), {
      note: t('Trades between characters count here too.', 'Les échanges entre personnages comptent aussi.'),
    })}`;
}
