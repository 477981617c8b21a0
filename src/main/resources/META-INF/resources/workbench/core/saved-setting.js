import { call } from './api.js';
import { redraw } from './redraw.js';

/**
 * A setting that is read with GET and changed with PUT, where a change shows at once. What is on show is the stored
 * value and the changes on their way. A change that fails is no longer shown, and a late read cannot undo one.
 * @template {object} T
 */
export class SavedSetting {
  /** @type {T | undefined} */
  #stored;
  /** In the order in which they were made. @type {Set<(value: T) => Partial<T>>} */
  #unsaved = new Set();
  #saves = 0;

  /** @param {string} route @param {(save: () => Promise<void>) => unknown} inTurn Runs one save at a time, and reports its failure. */
  constructor(route, inTurn) {
    this.route = route;
    this.inTurn = inTurn;
  }

  /** Absent until it has been read. @returns {T | undefined} */
  get value() {
    return this.#stored && [...this.#unsaved].reduce((value, bodyOf) => ({ ...value, ...bodyOf(value) }), this.#stored);
  }

  get isSaving() {
    return this.#unsaved.size > 0;
  }

  /** An answer that crossed a change may be older than it, so it is left unused. @param {AbortSignal} signal */
  async read(signal) {
    const saves = this.#saves;
    const found = await call(this.route, undefined, { signal });
    if (saves === this.#saves && !this.isSaving) this.#stored = found;
    return this;
  }

  /** @param {(value: T) => Partial<T>} bodyOf Gives what to PUT, from the value that is stored when its turn comes. */
  change(bodyOf) {
    this.#unsaved.add(bodyOf);
    redraw();
    this.inTurn(async () => {
      // It is no longer there when a failed save is tried again.
      this.#unsaved.add(bodyOf);
      try {
        this.#stored = await call(this.route, bodyOf(/** @type {T} */ (this.#stored)), { method: 'PUT' });
      } finally {
        this.#unsaved.delete(bodyOf);
        this.#saves++;
      }
    });
  }
}
