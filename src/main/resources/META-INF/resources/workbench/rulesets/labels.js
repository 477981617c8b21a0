// The names of tables and fields, in words. English is spelled out from the name itself.
import { language } from '../core/language.js';
import { FRENCH } from './french-labels.js';

/** @type {Record<string, string>} */
const ENGLISH = {
  xp: 'XP',
  en: 'English',
  fr: 'French',
  frFeminine: 'French, feminine',
  xpSettings: 'Coefficients',
  sources: 'Base gains',
};

/** @param {string} name */
function spelledOut(name) {
  const words = name
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/\bxp\b/, 'XP')
    .replace(/ percent$/, ' (%)');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} name */
export function label(name) {
  const known = language === 'fr' ? FRENCH : ENGLISH;
  return Object.hasOwn(known, name) ? known[name] : spelledOut(name);
}

/** @param {string[]} path */
export const pathLabel = (path) => path.map(label).join(' · ');
