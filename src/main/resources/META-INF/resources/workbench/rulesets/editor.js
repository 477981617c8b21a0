// Edits any table that the service describes. It knows a cell's type, and leaves every other check to the service.
import { Question } from '../core/api.js';
import { isObject, overlap, same, startsWith, valueAt, withValue } from '../core/documents.js';
import { inWords, t } from '../core/language.js';
import { html, keyed, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, inputOf, pager, unlessTyping } from '../parts/controls.js';
import { empty } from '../parts/layout.js';
import { faultWords } from '../parts/problems.js';
import { control } from './cells.js';
import { label, pathLabel } from './labels.js';

const PAGE_ROWS = 20;

/** @typedef {Api['RuleTable']} Table */
/** @typedef {Table['columns'][number]} Column */

/** @type {Question<{items: Table[]}>} */
const tables = new Question();
const browsing = { table: '', search: '', page: 1 };

export const allTables = () => tables.ask('tables');

/** The path of every row. @param {any} rules @param {Table} table */
export const rowsOf = (rules, table) =>
  table.path.reduce(
    (paths, name) =>
      paths.flatMap((path) => {
        const node = valueAt(rules, path);
        return (name === '*' ? Object.keys(isObject(node) ? node : {}) : [name]).map((key) => [...path, key]);
      }),
    /** @type {string[][]} */ ([[]]),
  );

/** @param {string[]} row @param {Table} table */
const keysOf = (row, table) =>
  table.path.flatMap((name, depth) => (name === '*' && depth < row.length ? [row[depth]] : []));

/** The table whose cells, or else whose rows, a path is nearest to. @param {Table[]} all @param {string[]} path */
export function tableAt(all, path) {
  /** @param {string[]} pattern */
  const fit = (pattern) =>
    path.every((name, depth) => [name, '*', undefined].includes(pattern[depth]))
      ? -Math.abs(pattern.length - path.length)
      : -Infinity;
  /** @param {Table} table */
  const nearness = (table) =>
    Math.max(
      fit(table.path) - (path.length > table.path.length ? 10 : 0),
      ...table.columns.map((column) => fit([...table.path, ...column.path])),
    );
  return all.reduce((best, table) => (nearness(table) > nearness(best) ? table : best));
}

/** @param {Table} table @param {string[]} path */
export function showRow(table, path) {
  Object.assign(browsing, { table: table.name, search: keysOf(path, table).join(' '), page: 1 });
}

/** Clearing the last cell of an optional group, such as a forge cost, removes the group. @param {any} rules @param {string[]} row @param {string[]} path @param {unknown} value @returns {any} */
function withCell(rules, row, path, value) {
  const changed = withValue(rules, path, value);
  const group = path.slice(0, -1);
  return group.length > row.length && same(valueAt(changed, group), {})
    ? withCell(changed, row, group, undefined)
    : changed;
}

/** @param {Workspace} work @param {Table} table @param {string[]} row @param {Column} column */
function cell(work, table, row, column) {
  const path = [...row, ...column.path];
  const [value, published] = [valueAt(work.edited, path), valueAt(work.published.rules, path)];
  const index = work.faults.findIndex(
    (fault) => overlap(fault.path, path) && (fault.path.length > row.length || column.path.length === 0),
  );
  const faultId = index < 0 ? undefined : `fault-${index}-${table.columns.indexOf(column)}`;
  const name = [...keysOf(row, table), columnLabel(column)].join(', ');
  const changed = !same(value, published);
  return html`<td class=${changed ? 'changed' : ''}>
    ${control(name, column, value, (typed) => work.edit(withCell(work.edited, row, path, typed)), faultId)}
    ${faultId
      ? html`<small class="fault" id=${faultId}>${faultWords(work.faults[index])}</small>`
      : changed
        ? html`<small
            >${published === undefined
              ? t('new', 'nouveau')
              : `${t('was', 'avant :')} ${inWords({ true: '✓', false: '✗' }, String(published))}`}</small
          >`
        : nothing}
  </td>`;
}

/** @param {Column} column */
const columnLabel = (column) => (column.path.length > 0 ? pathLabel(column.path) : label(column.name));

/** @param {Workspace} work @param {Table} table */
const settingsTable = (work, table) =>
  html`<table class="editor settings" aria-label=${label(table.name)}>
    <tbody>
      ${table.columns.map(
        (column) =>
          html`<tr>
            <th scope="row" title=${column.path.join('.')}>${columnLabel(column)}</th>
            ${cell(work, table, table.path, column)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Workspace} work @param {Table} table @param {string[]} row */
function tableRow(work, table, row) {
  const keys = keysOf(row, table);
  const faults = work.faults.filter(
    (fault) =>
      table.columns.every(
        (column) =>
          column.path.length > 0 &&
          (fault.path.length === row.length || !overlap(fault.path, [...row, ...column.path])),
      ) && startsWith(fault.path, row),
  );
  const isRemoved = valueAt(work.edited, row) === undefined;
  const toggle = () =>
    work.edit(withValue(work.edited, row, isRemoved ? valueAt(work.published.rules, row) : undefined));
  const verb = isRemoved ? t('Restore', 'Rétablir') : t('Remove', 'Supprimer');
  return keyed(
    JSON.stringify(row),
    html`<tr class=${isRemoved ? 'removed' : ''}>
      ${keys.map(
        (key, index) =>
          html`<th scope="row">
            ${key}${index === keys.length - 1
              ? faults.map(
                  (fault) =>
                    html`<small class="fault">${fault.path.slice(row.length).join('/')} ${faultWords(fault)}</small>`,
                )
              : nothing}
          </th>`,
      )}
      ${table.columns.map((column, index) =>
        isRemoved
          ? html`<td>${index === 0 ? t('removed', 'supprimée') : nothing}</td>`
          : cell(work, table, row, column),
      )}
      ${table.fixedRows
        ? nothing
        : html`<td>
            ${button(isRemoved ? verb : '✕', toggle, { kind: 'bare', name: `${verb} ${keys.join(', ')}` })}
          </td>`}
    </tr>`,
  );
}

/**
 * The value of a new row: 1 if rows are bare numbers, or else an object with its nested tables empty.
 * @param {Table} table
 */
function blankRow({ path, columns }) {
  const inner = (tables.answer?.items ?? []).filter(
    (other) => other.path.length === path.length + 2 && startsWith(other.path, path),
  );
  return columns[0]?.path.length === 0 ? 1 : Object.fromEntries(inner.map((other) => [other.path[path.length], {}]));
}

/** @param {Workspace} work @param {Table} table */
function newRowForm(work, table) {
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const keys = new FormData(form).getAll('key').map((key) => String(key).trim());
    const row = table.path.map((name) => (name === '*' ? (keys.shift() ?? '') : name));
    form.reset();
    if (rowsOf(work.edited, table).length >= PAGE_ROWS) showRow(table, row);
    work.edit(withValue(work.edited, row, valueAt(work.edited, row) ?? blankRow(table)));
  };
  return html`<form class="row" @submit=${add}>
    ${table.keys.map(
      (key) =>
        html`<input
          name="key"
          required
          maxlength="64"
          autocomplete="off"
          aria-label="${t('New row:', 'Nouvelle ligne :')} ${label(key)}"
          placeholder=${label(key)}
        />`,
    )}
    <button>${t('Add a row', 'Ajouter une ligne')}</button>
  </form>`;
}

/** @param {Workspace} work @param {Table} table */
export function tableEditor(work, table) {
  if (browsing.table !== table.name) showRow(table, []);
  if (table.keys.length === 0) return keyed(table.name, settingsTable(work, table));
  // A removed row stays in its place, so that it can be restored.
  const published = rowsOf(work.published.rules, table).filter((row) => valueAt(work.edited, row.slice(0, -1)));
  const all = [
    ...new Map([...published, ...rowsOf(work.edited, table)].map((row) => [JSON.stringify(row), row])).values(),
  ];
  const found = all.filter((row) => keysOf(row, table).join(' ').toLowerCase().includes(browsing.search.toLowerCase()));
  const pages = Math.ceil(found.length / PAGE_ROWS);
  const page = Math.max(1, Math.min(browsing.page, pages));
  /** @param {Partial<typeof browsing>} changes */
  const browse = (changes) => {
    Object.assign(browsing, changes);
    redraw();
  };
  const search = t('Find a row', 'Chercher une ligne');
  return keyed(
    table.name,
    html`${all.length > PAGE_ROWS || browsing.search
        ? html`<div>
            <input
              type="search"
              aria-label=${search}
              placeholder=${search}
              .value=${unlessTyping(browsing.search)}
              @input=${(/** @type {Event} */ event) => browse({ search: inputOf(event).value, page: 1 })}
            />
          </div>`
        : nothing}
      <div class="scroll">
        <table class="editor" aria-label=${label(table.name)}>
          <thead>
            <tr>
              ${[...table.keys.map(label), ...table.columns.map(columnLabel)].map(
                (heading) => html`<th scope="col">${heading}</th>`,
              )}${table.fixedRows ? nothing : html`<td></td>`}
            </tr>
          </thead>
          <tbody>
            ${found.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS).map((row) => tableRow(work, table, row))}
          </tbody>
        </table>
      </div>
      ${found.length === 0 ? empty(t('No rows.', 'Aucune ligne.')) : nothing}
      <div class="row apart">
        ${table.fixedRows ? nothing : newRowForm(work, table)}${pager(
          { value: page, set: (next) => browse({ page: next }) },
          pages,
        )}
      </div>`,
  );
}
