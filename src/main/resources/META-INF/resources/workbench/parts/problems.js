// Refusals in words. The service writes its details in English, so French gets a sentence for the code as well.
import { Refused } from '../core/api.js';
import { inWords, language, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from './controls.js';

const MAX_LISTED = 10;
const PASSING = ['unreachable', 'rateLimited', 'busy', 'databaseUnavailable'];

/** @type {Record<string, string>} */
const FRENCH_CAUSES = {
  keyRequired: 'Il faut une clé. Saisissez-la en haut de la page.',
  invalidKey: 'Cette clé est inconnue ou révoquée.',
  forbidden: "Cette clé n'a pas ce droit.",
  rulesetNotFound: "Ce jeu de règles n'existe pas.",
  rulesetExists: 'Ce nom est déjà pris.',
  realmNotFound: "Ce monde n'existe pas.",
  invalidRequest: 'Une valeur est incorrecte.',
  invalidRuleset: 'Le brouillon comporte des erreurs.',
  invalidScenario: 'Ce scénario est impossible.',
  invalidSpreadsheet: "Ce fichier n'a pas été importé.",
  invalidItem: 'Cet objet est impossible.',
  againstRules: 'Les règles ne le permettent pas.',
  insufficientFunds: "Il manque de l'or ou des matériaux.",
  bagFull: 'Le sac est plein.',
  voteEnded: 'Ce vote est clos.',
  groundItemGone: "Cet objet n'est plus au sol.",
  forgeOrderNotReady: "La commande n'est pas prête.",
  tooMuchWork: 'Ce calcul est trop long. Demandez-en moins.',
  bodyTooLarge: 'Ce fichier est trop gros.',
  rateLimited: 'Trop de requêtes à la fois. Réessayez dans un instant.',
  busy: 'Le service est occupé. Réessayez dans un instant.',
  databaseUnavailable: 'La base de données est injoignable. Réessayez dans un instant.',
};

/** @type {Record<string, string>} */
const FRENCH_FAULTS = {
  malformed: 'illisible',
  missing: 'obligatoire',
  unknownField: 'champ inconnu',
  duplicate: 'en double',
  wrongType: "n'est pas du bon type",
  outOfBounds: 'hors limites',
  badFormat: 'mal écrit',
  unknownValue: 'valeur inconnue',
  notAllowed: 'interdit ici',
};

/** @param {{code: string, detail: string}} fault */
export const faultWords = ({ code, detail }) =>
  language === 'fr' ? html`${inWords(FRENCH_FAULTS, code)} <span lang="en">(${detail})</span>` : detail;

/**
 * Where a fault is. For a spreadsheet this is empty in English, since the service's message names the row.
 * @param {Api['FieldError']} fault
 */
const placeOf = ({ pointer, row, column }) =>
  row === undefined ? html`<code>${pointer}</code>` : t('', `Ligne ${row}${column ? `, colonne ${column}` : ''} :`);

/** @param {unknown} failure */
export function problem(failure) {
  if (!failure) return nothing;
  const { code, detail, errors } =
    failure instanceof Refused ? failure.problem : { code: '', detail: String(failure), errors: [] };
  const cause =
    code === 'unreachable'
      ? t('The service does not answer. Your draft is safe.', 'Le service ne répond pas. Votre brouillon est conservé.')
      : t('', FRENCH_CAUSES[code] ?? 'La demande a été refusée.');
  const isListed = errors.length > 1 || errors[0]?.row !== undefined;
  return html`<div class="notice error" role="alert">
    <p>${cause} ${isListed ? nothing : html`<span lang="en">${detail}</span>`}</p>
    ${isListed
      ? html`<ul>
          ${errors.slice(0, MAX_LISTED).map((fault) => html`<li>${placeOf(fault)} ${faultWords(fault)}</li>`)}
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

/** @template T @param {{answer?: T, failure: unknown, pending: boolean}} question @param {(answer: T) => unknown} show */
export const answered = ({ answer, failure, pending }, show) =>
  html`<div class="stack" aria-busy=${pending}>
    ${problem(failure)}${answer !== undefined
      ? show(answer)
      : pending
        ? html`<p class="empty">${t('Working…', 'Calcul…')}</p>`
        : nothing}
  </div>`;
