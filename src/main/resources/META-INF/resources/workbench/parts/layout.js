import { signed, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';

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

/** @param {number} amount */
export const difference = (amount) =>
  html`<span class=${amount > 0 ? 'up' : amount < 0 ? 'down' : 'muted'}>${signed(amount)}</span>`;

/** A difference that may have been sampled. @param {number} amount @param {Api['DifferenceInterval']} [interval] */
export const sampledDifference = (amount, interval) =>
  amount !== 0 && interval?.mayBeLuck
    ? html`<span class="muted">${signed(amount)} (${t('may be luck', 'peut-être le hasard')})</span>`
    : difference(amount);

/** @param {unknown} words */
export const empty = (words) => html`<p class="empty">${words}</p>`;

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
  empty(t(`This ruleset has no ${section} section.`, `Ce jeu de règles n'a pas de section ${section}.`));
