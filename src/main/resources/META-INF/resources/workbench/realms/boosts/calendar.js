// A month of a realm's boosts, in days of UTC.
import { language, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { button } from '../../parts/controls.js';
import { panel } from '../../parts/layout.js';
import { settings } from '../place.js';
import { effectOf, inUtc } from './words.js';

const DAY_MS = 86_400_000;
const MOST_IN_A_DAY = 4;

/** @param {Api['RealmModifier']} boost @param {number} dayStart */
const appliesOn = ({ from, until }, dayStart) =>
  (!from || Date.parse(from) < dayStart + DAY_MS) && (!until || Date.parse(until) > dayStart);

/** @param {Date} date @param {Intl.DateTimeFormatOptions} parts */
const inWords = (date, parts) => date.toLocaleDateString(language, { ...parts, timeZone: 'UTC' });

/** @param {Date} day @param {Api['RealmModifier'][]} boosts */
function dayCell(day, boosts) {
  const applying = boosts.filter((boost) => appliesOn(boost, day.getTime()));
  const isToday = day.toJSON().slice(0, 10) === new Date().toJSON().slice(0, 10);
  return html`<li
    class=${applying.length > 0 ? '' : 'idle'}
    aria-label=${inWords(day, { dateStyle: 'full' })}
    aria-current=${isToday ? 'date' : nothing}
  >
    <small>${inWords(day, { weekday: 'short', day: 'numeric' })}</small>
    ${applying
      .slice(0, MOST_IN_A_DAY)
      .map(
        (boost) =>
          html`<span class="tag ${boost.characters ? '' : 'gold'}" title="${inUtc(boost.from)} → ${inUtc(boost.until)}"
            ><span translate="no">${boost.id}</span> ${effectOf(boost)}</span
          >`,
      )}
    ${applying.length > MOST_IN_A_DAY ? html`<small>+${applying.length - MOST_IN_A_DAY}</small>` : nothing}
  </li>`;
}

/** Boosts for the whole realm come first in each day. @param {Api['RealmModifier'][]} boosts */
export function calendarPanel(boosts) {
  const chosen = /^\d{4}-(0[1-9]|1[0-2])$/.test(settings.now.month)
    ? settings.now.month
    : new Date().toJSON().slice(0, 7);
  const first = new Date(`${chosen}-01T00:00:00Z`);
  /** @param {number} months @param {number} day */
  const dateAt = (months, day) => new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + months, day));
  const days = Array.from({ length: dateAt(1, 0).getUTCDate() }, (_, index) => dateAt(0, index + 1));
  const daysSinceMonday = (first.getUTCDay() + 6) % 7;
  const inOrder = boosts.toSorted((one, other) => Number(Boolean(one.characters)) - Number(Boolean(other.characters)));
  /** @param {string} words @param {number} months */
  const turn = (words, months) =>
    button(words, () => settings.set({ month: dateAt(months, 1).toJSON().slice(0, 7) }), { repeats: true });
  return panel(
    t('Calendar (UTC)', 'Calendrier (UTC)'),
    html`<ol class="calendar">
      ${Array.from({ length: daysSinceMonday }, () => html`<li class="idle blank" aria-hidden="true"></li>`)}${days.map(
        (day) => dayCell(day, inOrder),
      )}
    </ol>`,
    {
      tools: html`${turn(t('Previous month', 'Mois précédent'), -1)}<b role="status"
          >${inWords(first, { month: 'long', year: 'numeric' })}</b
        >${turn(t('Next month', 'Mois suivant'), 1)}`,
    },
  );
}
