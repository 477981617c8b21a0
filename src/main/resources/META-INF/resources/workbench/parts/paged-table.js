import { html } from '../core/lit.js';
import { Paging } from '../core/paging.js';
import { pager } from './controls.js';
import { table } from './layout.js';

const PAGE_ROWS = 20;

/** Each table turns its own pages. By the table's label. @type {Map<string, Paging>} */
const pagings = new Map();

/**
 * A table of a list that the service gives whole, and that may have thousands of rows.
 * @template T @param {string} label @param {string} subject @param {string[]} headings @param {T[]} all
 * @param {(row: T) => unknown[]} cells
 */
export function pagedTable(label, subject, headings, all, cells, kind = 'words') {
  const paging = pagings.get(label) ?? new Paging();
  pagings.set(label, paging);
  const { rows, page, pages } = paging.cut(subject, all, PAGE_ROWS);
  return html`${table(label, headings, rows.map(cells), kind)}${pager(page, pages)}`;
}
