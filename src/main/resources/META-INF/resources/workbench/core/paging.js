import { same } from './documents.js';
import { redraw } from './redraw.js';

/** Which page of a list is on show. Another subject, such as another character or filter, starts at page 1. */
export class Paging {
  #page = 1;
  /** @type {unknown} */
  #subject;

  /**
   * Call it while drawing. The page is kept within `pages`, since a list can shrink.
   * @param {unknown} subject @param {number} [pages] @returns {Binding<number>}
   */
  of(subject, pages = Infinity) {
    if (!same(subject, this.#subject)) this.turnTo(subject, 1);
    return {
      value: Math.max(1, Math.min(this.#page, pages)),
      set: (page) => {
        this.turnTo(subject, page);
        redraw();
      },
    };
  }

  /** @param {unknown} subject @param {number} page */
  turnTo(subject, page) {
    this.#subject = subject;
    this.#page = page;
  }

  /** Cuts a whole list into pages. @template T @param {unknown} subject @param {T[]} all @param {number} pageSize */
  cut(subject, all, pageSize) {
    const pages = Math.ceil(all.length / pageSize);
    const page = this.of(subject, pages);
    return { page, pages, rows: all.slice((page.value - 1) * pageSize, page.value * pageSize) };
  }
}
