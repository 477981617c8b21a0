// A browser may refuse to store anything. The address then still holds the view and the draft.

/** @param {'localStorage' | 'sessionStorage'} place @param {string} name @returns {any} */
export function recall(place, name) {
  try {
    return JSON.parse(window[place].getItem(`guerdon.${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {'localStorage' | 'sessionStorage'} place @param {string} name @param {unknown} value */
export function remember(place, name, value) {
  try {
    window[place].setItem(`guerdon.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
