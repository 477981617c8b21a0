// Between the text in a cell and its value. What cannot be read for certain stays text, so that the service refuses it.
import { isObject } from '../core/documents.js';
import { t } from '../core/language.js';

/** @typedef {Api['RuleColumn']} Column */

/** Whether a mark in it could be a separator of thousands, or else a decimal mark or a list's comma. @param {string} text @param {string} type */
function isAmbiguous(text, type) {
  if (type === 'integerList') return /\d[,.\s]\d{3}(?!\d)/.test(text);
  if (type === 'number') return /^-?[1-9]\d{0,2},\d{3}$/.test(text);
  return type === 'integer' && /\d[.,]\d{3}$/.test(text);
}

/** @param {string} text */
function asNumber(text) {
  // A space may only set thousands apart: "1 5" is a slip, and not 15.
  const figures = text.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '');
  return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(figures) ? Number(figures.replace(',', '.')) : text;
}

/** @param {string} text */
function asJson(text) {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text || undefined;
  }
}

/** @param {string} typed @param {Column} column */
export function parsed(typed, { type, required, spacesCount }) {
  const text = spacesCount ? typed : typed.trim();
  if (isAmbiguous(text, type)) return text;
  if (type === 'json') return asJson(text);
  if (type.endsWith('List')) {
    const entries = text
      .split(/[,;]/)
      .map((entry) => entry.trim())
      .filter(Boolean);
    if (entries.length === 0 && !required) return undefined;
    return type === 'integerList' ? entries.map(asNumber) : entries;
  }
  if (type === 'text') return text || (required ? '' : undefined);
  return text === '' ? undefined : asNumber(text);
}

/** The text that `parsed` reads as this value. @param {unknown} value @returns {string} */
export function asTyped(value) {
  if (Array.isArray(value)) return value.join(', ');
  const text = isObject(value) ? JSON.stringify(value) : String(value ?? '');
  const withComma = text.replace('.', ',');
  return typeof value === 'number' ? t(text, isAmbiguous(withComma, 'number') ? `${withComma}0` : withComma) : text;
}

/** Says more than the service can, which only sees text where a number should be. @param {unknown} value @param {Column} column */
export function ambiguityOf(value, { type }) {
  if (typeof value !== 'string' || !isAmbiguous(value, type)) return undefined;
  const advice = {
    integerList: t(
      'and put a comma and a space between numbers',
      'et séparez les nombres par une virgule et une espace',
    ),
    number: t('and decimals as in 1.5', 'et les décimales comme dans 1,5'),
  }[type];
  const ambiguous = t('is ambiguous: write thousands as in 1500', 'est ambigu : écrivez les milliers comme dans 1500');
  return advice ? `${ambiguous}, ${advice}` : ambiguous;
}
