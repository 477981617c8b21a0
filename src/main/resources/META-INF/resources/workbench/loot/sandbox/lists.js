// The lists of the sandbox's panels: counted, and cut into pages.
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { Paging } from '../../core/paging.js';
import { pager } from '../../parts/controls.js';
import { empty, panel, tag, unitFor } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';

/** @template T */
export class PagedList {
  #paging = new Paging();

  constructor(pageSize = 10) {
    this.pageSize = pageSize;
  }

  /** @param {string} subject @param {T[]} all */
  cut(subject, all) {
    return this.#paging.cut(subject, all, this.pageSize);
  }

  /** @param {string} subject @param {T[]} all @param {(row: T) => unknown} entry @param {string} ifEmpty */
  draw(subject, all, entry, ifEmpty) {
    const { page, pages, rows } = this.cut(subject, all);
    return all.length === 0 ? empty(ifEmpty) : html`${listOf(rows.map(entry))}${pager(page, pages)}`;
  }

  /**
   * @param {string} title @param {string} subject @param {import('./reading.js').Reading<T[]>} reading
   * @param {(row: T) => unknown} entry @param {string} ifEmpty
   */
  panel(title, subject, reading, entry, ifEmpty) {
    return panel(
      title,
      answered(reading, (all) => this.draw(subject, all, entry, ifEmpty)),
      { tools: countTag(reading.answer?.length) },
    );
  }
}

/** @param {unknown[]} entries */
export const listOf = (entries) =>
  html`<ul class="list rows">
    ${entries.map((entry) => html`<li>${entry}</li>`)}
  </ul>`;

/** Words, and beside them what can be done. @param {unknown} words @param {unknown} controls */
export const line = (words, controls) => html`<div class="line">${words}${controls}</div>`;

/** @param {number | undefined} rows */
export const countTag = (rows) =>
  rows ? tag(`${number(rows, 9)} ${unitFor(t('row|rows', 'ligne|lignes'), rows)}`) : nothing;

/**
 * The service lists by id, which is random. The order of time keeps a new row from pushing the others down.
 * @template T @param {import('./reading.js').Reading<T[]>} reading @param {(row: T) => string} instantOf
 */
export const soonestFirst = (reading, instantOf) => ({
  ...reading,
  answer:
    reading.answer &&
    [...reading.answer].sort((one, other) => Date.parse(instantOf(one)) - Date.parse(instantOf(other))),
});
