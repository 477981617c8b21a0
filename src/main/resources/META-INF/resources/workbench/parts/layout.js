import { language, number, percent, signed, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { label as nameOf } from '../rulesets/labels.js';

/** @param {string} title @param {unknown} body @param {{note?: unknown, tools?: unknown, kind?: string}} options */
export const panel = (title, body, { note, tools, kind = '' } = {}) =>
  html`<section class="panel ${kind}" aria-label=${title}>
    <header>
      <h2>${title}</h2>
      ${tools ? html`<div class="row">${tools}</div>` : nothing}
    </header>
    ${note ? html`<p class="note">${note}</p>` : nothing} ${body}
  </section>`;

/** @param {string} label @param {unknown} value @param {unknown} [aside] */
export const figure = (label, value, aside) =>
  html`<div class="figure" role="group" aria-label=${label}>
    <span>${label}</span><strong>${value}</strong>${aside ? html`<small>${aside}</small>` : nothing}
  </div>`;

/** A unit may give its singular and its plural, as in `item|items`. @param {string} unit @param {number} amount */
export const unitFor = (unit, amount) =>
  unit.split('|').at(new Intl.PluralRules(language).select(amount) === 'one' ? 0 : -1);

/** @param {number} amount @param {string} unit */
const signedIn = (amount, unit) => `${signed(amount)} ${unitFor(unit, amount)}`.trim();

/** @param {number} amount */
export const difference = (amount, unit = '') =>
  html`<span class=${amount > 0 ? 'up' : amount < 0 ? 'down' : 'muted'}>${signedIn(amount, unit)}</span>`;

/** A difference that may have been sampled. @param {number} amount @param {Api['DifferenceInterval']} [interval] */
export const sampledDifference = (amount, interval, unit = '') =>
  amount !== 0 && interval?.mayBeLuck
    ? html`<span class="muted">${signedIn(amount, unit)} (${t('may be luck', 'peut-être le hasard')})</span>`
    : difference(amount, unit);

/**
 * `unit` is a word, or `%` for a share of 1, whose difference is then in points. `other` is absent if nothing is compared,
 * and has no value if the other ruleset has no such figure.
 * @typedef {object} Compared
 * @property {number | undefined} value
 * @property {string} unit
 * @property {{name: string, value: number | undefined, interval?: Api['DifferenceInterval']}} [other]
 */

/** @param {number | undefined} value @param {string} unit */
export const inUnit = (value, unit) =>
  value === undefined ? '–' : unit === '%' ? percent(value) : `${number(value, 4)} ${unitFor(unit, value)}`.trim();

/** The other side's figure and the difference from it, to go under a figure or in its cell. @param {Compared} compared */
export function otherSide({ value, unit, other }) {
  if (!other) return nothing;
  const [scale, changeUnit] = unit === '%' ? [100, 'point|points'] : [1, unit];
  return html`<small class="other-side"
    >${other.name}${t(':', '\u00a0:')} ${inUnit(other.value, unit)}
    ${value === undefined || other.value === undefined
      ? nothing
      : html`· ${sampledDifference(scale * (value - other.value), other.interval, changeUnit)}`}</small
  >`;
}

/** @param {string} label @param {Compared} compared @param {unknown} [aside] */
export const comparedFigure = (label, compared, aside) =>
  figure(
    label,
    inUnit(compared.value, compared.unit),
    (aside || compared.other) && html`${aside}${otherSide(compared)}`,
  );

/** @param {unknown} words */
export const empty = (words) => html`<p class="empty">${words}</p>`;

/** What a user wrote, which is in no language of the page's. @param {string | undefined} text */
export const asWritten = (text) => html`<span translate="no">${text}</span>`;

/** @param {unknown} words */
export const tag = (words, kind = '') => html`<span class="tag ${kind}">${words}</span>`;

/** The first cell of a row is its heading. @param {string} label @param {string[]} headings @param {unknown[][]} rows */
export const table = (label, headings, rows, kind = 'numbers') =>
  html`<div class="scroll" tabindex="0">
    <table class=${kind} aria-label=${label}>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([first, ...cells]) =>
            html`<tr>
              <th scope="row">${first}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

/** @param {string} section */
export const sectionMissing = (section) =>
  empty(
    t(
      `This ruleset has no "${nameOf(section)}" section.`,
      `Ce jeu de règles n'a pas de section « ${nameOf(section)} ».`,
    ),
  );
