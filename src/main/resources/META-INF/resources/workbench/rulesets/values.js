// The value of a rule in words, as differences show it.
import { isObject } from '../core/documents.js';
import { language, t } from '../core/language.js';
import { choiceLabel, label } from './labels.js';
import { rowInWords } from './places.js';

const CHOICES = ['pick', 'order', 'qualityAdds', 'per'];
const REFERENCES = [
  'item',
  'currency',
  'table',
  'otherwise',
  'type',
  'pool',
  'rarity',
  'forgedProperties',
  'homePlane',
];

/** @param {string} field @param {string} text @param {unknown[]} rules */
function textInWords(field, text, rules) {
  if (CHOICES.includes(field)) return choiceLabel(text);
  if (REFERENCES.includes(field)) return rowInWords(field, text, ...rules);
  if (field === 'pickupCategory') return label(text);
  // Without quotes, a change to the spaces around a piece of a name could not be seen.
  return text !== '' && text === text.trim() ? text : `"${text}"`;
}

/**
 * The value of one cell. Numbers keep every digit, and semicolons part a list, as a comma may be inside a number.
 * @param {string[]} path @param {unknown} value @param {unknown[]} rules Other rules that may name the rows it refers to.
 * @returns {string}
 */
export function valueInWords(path, value, ...rules) {
  if (Array.isArray(value)) {
    return value.map((entry) => valueInWords(path, entry, ...rules)).join(t('; ', '\u00a0; ')) || t('Empty', 'Vide');
  }
  if (isObject(value) && 'formula' in value) return `${value.name} = ${value.formula}`;
  if (typeof value === 'number') return value.toLocaleString(language, { maximumFractionDigits: 20 });
  if (typeof value === 'boolean') return value ? t('Yes', 'Oui') : t('No', 'Non');
  return typeof value === 'string' ? textInWords(path[path.length - 1], value, rules) : '–';
}
