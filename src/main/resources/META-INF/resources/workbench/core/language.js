import { redraw } from './redraw.js';
import { recall, remember } from './storage.js';

/** @type {'en' | 'fr'} */
export let language = (recall('localStorage', 'language') ?? navigator.language).startsWith('fr') ? 'fr' : 'en';

export function switchLanguage() {
  language = language === 'en' ? 'fr' : 'en';
  remember('localStorage', 'language', language);
  redraw();
}

/**
 * Picks the text in the current language. Each call gives both, so that no translation can be forgotten.
 * @template T @param {T} en @param {T} fr
 */
export const t = (en, fr) => (language === 'fr' ? fr : en);

/** @param {number | undefined} value @param {number} digits Significant ones, for what is not large. */
export function number(value, digits = 3) {
  if (value === undefined) return '–';
  const options = Math.abs(value) >= 10 ** digits ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits };
  return value.toLocaleString(language, options);
}

/** @param {number} value */
export const signed = (value) => (value > 0 ? '+' : value < 0 ? '−' : '±') + number(Math.abs(value));

/** Three digits, or as many as it takes to tell a near certainty from 100%. @param {number} share */
export function percent(share) {
  const missing = 1 - share;
  // Sums of exact chances can fall short of 1 by a rounding error.
  const digits = missing > 1e-12 && missing < 0.001 ? Math.ceil(-Math.log10(missing)) : 3;
  return share.toLocaleString(language, { style: 'percent', maximumSignificantDigits: digits });
}

/** @param {string} instant */
export const moment = (instant) =>
  new Date(instant).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

/** A name in the page's language, or else in English, or else in the first that it has. @param {unknown} words @param {string} key @returns {string} */
export function named(words, key) {
  const forms = Object.entries(words ?? {}).filter(([, text]) => typeof text === 'string' && text.trim());
  /** @param {string} wanted */
  const formIn = (wanted) =>
    forms.find(([tag]) => tag === wanted) ?? forms.find(([tag]) => tag.startsWith(`${wanted}-`));
  return (formIn(language) ?? formIn('en') ?? forms[0])?.[1] ?? key;
}

/**
 * The words for a code. A code with no words, such as a new one from the service, is shown as it is.
 * @param {Record<string, string>} words @param {string} code
 */
export const inWords = (words, code) => (Object.hasOwn(words, code) ? words[code] : code);
