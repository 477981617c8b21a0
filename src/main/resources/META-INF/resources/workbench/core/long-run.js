import { call, retriedBy } from './api.js';
import { same } from './documents.js';
import { redraw } from './redraw.js';

/** A simulation that is asked for in ranges and merged as they come, so that it shows progress and can be stopped. @template T */
export class LongRun {
  /** @type {T | undefined} */
  answer;
  /** @type {unknown} */
  failure;
  pending = false;
  done = 0;
  total = 0;
  /** @type {unknown} */
  #question;
  #abort = new AbortController();

  /** @param {string} route @param {string} firstField @param {string} countField @param {number} rangeSize */
  constructor(route, firstField, countField, rangeSize) {
    this.range = { route, firstField, countField, rangeSize };
  }

  /** Stops the run and drops its result if the page's inputs have changed. @param {unknown} question */
  keepIfAbout(question) {
    if (!same(question, this.#question)) {
      this.#abort.abort();
      Object.assign(this, { answer: undefined, failure: undefined, pending: false, done: 0, total: 0 });
    }
    return this;
  }

  /** @param {object} question @param {number} total */
  start(question, total) {
    this.#question = question;
    Object.assign(this, { answer: undefined, done: 0, total });
    return this.#goOn(question);
  }

  /** Asks for the ranges that are still missing. @param {object} question */
  async #goOn(question) {
    const { route, firstField, countField, rangeSize } = this.range;
    this.#abort.abort();
    const { signal } = (this.#abort = new AbortController());
    Object.assign(this, { failure: undefined, pending: true });
    try {
      while (this.done < this.total) {
        redraw();
        const count = Math.min(rangeSize, this.total - this.done);
        const part = await call(route, { ...question, [firstField]: this.done, [countField]: count }, { signal });
        this.answer = this.answer ? await call(`${route}/merge`, { parts: [this.answer, part] }, { signal }) : part;
        this.done += count;
      }
    } catch (failure) {
      if (signal.aborted) return;
      this.failure = retriedBy(failure, () => this.#goOn(question));
    }
    this.stop();
  }

  /** Stops the run, keeping the partial result on show. */
  stop() {
    this.#abort.abort();
    this.pending = false;
    redraw();
  }
}
