import { redraw } from '../core/redraw.js';

/**
 * What is typed for one character or transaction. It is not in the address, since a link must not prepare a command, and
 * another subject starts with a blank form.
 * @template {Record<string, unknown>} T
 */
export class Form {
  #blank;
  #subject = '';

  /** @param {T} blank */
  constructor(blank) {
    this.#blank = blank;
    this.values = blank;
  }

  /** Call it while drawing. @param {string} subject */
  about(subject) {
    if (subject !== this.#subject) this.values = this.#blank;
    this.#subject = subject;
    return this.values;
  }

  /** @template {keyof T} K @param {K} field @returns {Binding<T[K]>} */
  bind(field) {
    return {
      value: this.values[field],
      set: (value) => {
        this.values = { ...this.values, [field]: value };
        redraw();
      },
    };
  }

  /** Empties the form, unless more has been typed since it was sent. @param {T} sent */
  clear(sent) {
    if (this.values === sent) this.values = this.#blank;
  }
}
