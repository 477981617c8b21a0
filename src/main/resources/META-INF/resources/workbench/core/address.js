// The view's state lives in the URL, after the #, so that a link reproduces it and the server never sees it.
import { isObject } from './documents.js';
import { redraw } from './redraw.js';

/** Whether the address held something that could not be read, as when a link is cut short. */
export let isGarbled = false;

/** @type {Record<string, any>} */
let state = read();

function read() {
  isGarbled = false;
  try {
    const parsed = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    return isObject(parsed) ? parsed : {};
  } catch {
    isGarbled = location.hash.length > 1;
    return {};
  }
}

/** Counts the moves to another view, so that a page can tell when to read live data again. */
export let placesVisited = 0;

/** Marks the history entries made since the last link was opened. */
let visit = history.state ?? Math.random();
history.replaceState(visit, '');

addEventListener('popstate', (event) => {
  const { ruleset, overrides } = state;
  const isSameVisit = event.state === visit;
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  state = read();
  placesVisited++;
  visit = event.state ?? Math.random();
  // The back button changes the page but keeps the current draft. Opening a link loads the link's draft.
  address(isSameVisit ? { ruleset, overrides } : {});
});

/** @param {Record<string, unknown>} changes */
export const linkWith = (changes) => '#' + encodeURIComponent(JSON.stringify({ ...state, ...changes }));

/** @param {string} name @returns {any} */
export const addressed = (name) => state[name];

/** @param {Record<string, unknown>} changes @param {boolean} isNewPlace Whether the back button returns from it. */
export function address(changes, isNewPlace = false) {
  const link = linkWith(changes);
  isGarbled &&= Object.keys(changes).length === 0;
  state = { ...state, ...changes };
  if (isNewPlace) placesVisited++;
  history[isNewPlace ? 'pushState' : 'replaceState'](visit, '', link);
  redraw();
}

/**
 * One page's part of the address. Only what differs from its defaults is written.
 * @template {Record<string, unknown>} T @param {string} name @param {T} defaults
 */
export function settingsOf(name, defaults) {
  return {
    /** @returns {T} */
    get now() {
      const given = Object.entries(isObject(state[name]) ? state[name] : {});
      return {
        ...defaults,
        ...Object.fromEntries(
          given.filter(([field, value]) => value?.constructor === Object(defaults[field]).constructor),
        ),
      };
    },
    /** @param {Partial<T>} changes */
    set(changes) {
      address({ [name]: { ...state[name], ...changes } });
    },
    /** What a control needs: the value, and how to change it. @template {keyof T} K @param {K} field @returns {Binding<T[K]>} */
    bind(field) {
      return { value: this.now[field], set: (value) => this.set(/** @type {any} */ ({ [field]: value })) };
    },
  };
}
