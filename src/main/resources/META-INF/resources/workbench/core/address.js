// The view lives in the address, after the #, so that a link reproduces it and the server never sees it.
import { isObject } from './documents.js';
import { redraw } from './redraw.js';

/** @type {Record<string, any>} */
let state = read();

function read() {
  try {
    const parsed = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    return isObject(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

addEventListener('popstate', () => {
  state = read();
  redraw();
});

/** @param {Record<string, unknown>} changes */
export const linkWith = (changes) => '#' + encodeURIComponent(JSON.stringify({ ...state, ...changes }));

/** @param {string} name @returns {any} */
export const addressed = (name) => state[name];

/** @param {Record<string, unknown>} changes @param {boolean} isNewPlace Whether the back button returns from it. */
export function address(changes, isNewPlace = false) {
  const link = linkWith(changes);
  state = { ...state, ...changes };
  history[isNewPlace ? 'pushState' : 'replaceState'](null, '', link);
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
        ...Object.fromEntries(given.filter(([field, value]) => typeof value === typeof defaults[field])),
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
