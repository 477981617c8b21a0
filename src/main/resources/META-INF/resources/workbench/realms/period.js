// The period of a history or a report, in whole days of UTC, which is how the service counts them.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { among, selectField, textField } from '../parts/controls.js';
import { filter, settings } from './place.js';

const DAY_MS = 86_400_000;

/** @returns {import('../parts/controls.js').Choices} */
const periods = () => [
  ['1', t('Today (UTC)', 'Aujourd’hui (UTC)')],
  ['7', t('Last 7 days', '7 derniers jours')],
  ['30', t('Last 30 days', '30 derniers jours')],
  ['all', t('All time', 'Depuis le début')],
  ['dates', t('Between two dates', 'Entre deux dates')],
];

/** @param {string} day Such as 2026-01-05. @param {number} days @returns {string | undefined} Nothing if it is no day. */
export const daysAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toJSON()?.split('T')[0];

/** @param {string} usual The period in force until the user chooses one. */
export function chosenPeriod(usual) {
  const { period, firstDay, lastDay } = settings.now;
  return {
    period: among(
      period,
      periods().map(([choice]) => choice),
      usual,
    ),
    firstDay,
    lastDay,
  };
}

/** The last day is included, and the service's `until` is not. @param {ReturnType<typeof chosenPeriod>} chosen */
export function periodQuery({ period, firstDay, lastDay }) {
  if (period === 'dates') return { from: firstDay, until: daysAfter(lastDay, 1) };
  return period === 'all' ? {} : { from: daysAfter(new Date().toJSON(), 1 - Number(period)) };
}

/** @param {ReturnType<typeof chosenPeriod>} chosen */
export const periodFields = ({ period }) =>
  html`${selectField(t('Period', 'Période'), { ...filter('period'), value: period }, periods())}
  ${period === 'dates'
    ? html`${textField(t('First day (UTC)', 'Premier jour (UTC)'), filter('firstDay'), 'date')}
      ${textField(t('Last day (UTC)', 'Dernier jour (UTC)'), filter('lastDay'), 'date')}`
    : nothing}`;
