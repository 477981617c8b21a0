// A menu that may have thousands of choices. It then lists the first matches of a search.
import { number, t } from '../core/language.js';
import { html } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { folded } from '../core/search.js';
import { selectField, textField } from './controls.js';

const MOST_LISTED = 200;

/** By the menu's name. @type {Map<string, string>} */
const searches = new Map();

/** @param {string} name It tells this menu's search from the others. @param {string} label @param {Binding<string>} binding @param {import('./controls.js').Choices} choices */
export function longMenu(name, label, binding, choices) {
  if (choices.length <= MOST_LISTED) return selectField(label, binding, choices);
  const search = searches.get(name) ?? '';
  const wanted = folded(search.trim());
  const matches = wanted ? choices.filter(([key, words]) => folded(`${words} ${key}`).includes(wanted)) : choices;
  const listed = new Map([
    ...choices.filter(([key]) => key === '' || key === binding.value),
    ...matches.slice(0, MOST_LISTED),
  ]);
  /** @param {string} text */
  const set = (text) => {
    searches.set(name, text);
    redraw();
  };
  const count = number(choices.length, 9);
  return html`${textField(
    t(`${label}: search ${count}`, `${label} : chercher parmi ${count}`),
    { value: search, set },
    'search',
  )}
  ${selectField(label, binding, [...listed])}`;
}
