// Refusals, in the service's words. Fields are named as the pages name them.
import { Refused } from '../core/api.js';
import { pathOf } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { typeset } from '../core/typography.js';
import { fieldInWords } from '../rulesets/places.js';
import { button } from './controls.js';

const MAX_LISTED = 10;
const PASSING = ['unreachable', 'rateLimited', 'busy', 'databaseUnavailable'];

/** @param {{detail: string}} fault */
export const faultWords = ({ detail }) => typeset(detail);

/** A fault in a spreadsheet names its own row and column. @param {Api['FieldError']} fault */
function faultLine({ pointer, row, detail }) {
  if (row !== undefined) return typeset(detail);
  const place = pointer ? fieldInWords(pathOf(pointer)) : t('What was sent', 'Le contenu envoyé');
  return html`<b>${place}</b>${t(':', '\u00a0:')} ${typeset(detail)}`;
}

/** @param {unknown} failure */
function causeOf(failure) {
  if (!(failure instanceof Refused)) {
    // The browser's own words are in English, and are for a developer.
    return html`<span title=${String(failure)}
      >${t('This could not be shown.', "Cela n'a pas pu être affiché.")}</span
    >`;
  }
  const { code, summary, detail } = failure.problem;
  if (code === 'unreachable') {
    return t(
      'The service does not answer. Your draft is safe.',
      'Le service ne répond pas. Votre brouillon est conservé.',
    );
  }
  const wayOn =
    code === 'keyRequired' ? t('Enter one at the top of the page.', 'Saisissez-la en haut de la page.') : '';
  return `${typeset(summary ?? detail)} ${wayOn}`;
}

/** @param {unknown} failure @param {string} [cause] Words that suit the page better than the usual ones. */
export function problem(failure, cause) {
  if (!failure) return nothing;
  const { code, errors: all } = failure instanceof Refused ? failure.problem : { code: '', errors: [] };
  // The summary already says why a whole file is unreadable.
  const errors = all.filter(({ pointer }) => pointer || code !== 'invalidSpreadsheet');
  return html`<div class="notice error" role="alert">
    <p>${cause ?? causeOf(failure)}</p>
    ${errors.length > 0
      ? html`<ul>
          ${errors.slice(0, MAX_LISTED).map((fault) => html`<li>${faultLine(fault)}</li>`)}
        </ul>`
      : nothing}
    ${errors.length > MAX_LISTED
      ? html`<p>${t(`And ${errors.length - MAX_LISTED} more.`, `Et ${errors.length - MAX_LISTED} de plus.`)}</p>`
      : nothing}
    ${failure instanceof Refused && PASSING.includes(code)
      ? button(t('Try again', 'Réessayer'), failure.retry)
      : nothing}
  </div>`;
}

/**
 * A link can hold invalid state, so a page that fails to draw shows the error and a link to start afresh.
 * @param {() => unknown} draw
 */
export function guarded(draw) {
  try {
    return draw();
  } catch (failure) {
    return html`${problem(failure)}<a href="./">${t('Start afresh', 'Repartir de zéro')}</a>`;
  }
}

/** @template T @param {{answer?: T, failure: unknown, pending: boolean}} question @param {(answer: T) => unknown} show */
export const answered = ({ answer, failure, pending }, show) =>
  html`<div class="stack" aria-busy=${pending}>
    ${problem(failure)}${answer !== undefined
      ? show(answer)
      : pending
        ? html`<p class="empty">${t('Working…', 'Calcul…')}</p>`
        : nothing}
  </div>`;
