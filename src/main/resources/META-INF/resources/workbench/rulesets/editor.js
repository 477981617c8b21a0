// Edits any table that the service describes: finds its rows, pages through them and adds to them.
import { same, valueAt, withValue } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, keyed, nothing } from '../core/lit.js';
import { Paging } from '../core/paging.js';
import { redraw } from '../core/redraw.js';
import { inputOf, pager, unlessTyping } from '../parts/controls.js';
import { empty } from '../parts/layout.js';
import { allRows, matching, showLanguage, withColumnsInUse } from './contents.js';
import { label } from './labels.js';
import { isOfferGoods, keyChoices } from './offers.js';
import { blankRow } from './outline.js';
import { rowInWords } from './places.js';
import { cell, columnLabel, tableRow } from './rows.js';
import { settings } from './settings.js';

const PAGE_ROWS = 20;
const MOST_SUGGESTIONS = 1000;

/** @typedef {Api['RuleTable']} Table */

const paging = new Paging();
let search = { table: '', text: '' };

/** The row to bring into view at the next drawing. @type {string[] | undefined} */
let wanted;

/** Clears the search, turns to the row's page and puts the focus in it. @param {Table} table @param {string[]} path A row's, or longer. */
export function showRow(table, path) {
  const row = path.slice(0, table.path.length);
  wanted = row;
  search = { table: table.name, text: '' };
  requestAnimationFrame(() => {
    const drawn = document.querySelector(`[data-row="${CSS.escape(JSON.stringify(row))}"]`);
    const field = drawn?.querySelector('[aria-invalid=true]') ?? drawn?.querySelector('input, select');
    /** @type {HTMLElement | undefined} */ (field)?.focus();
  });
  redraw();
}

/** @param {Workspace} work @param {Table} table */
const settingsTable = (work, table) =>
  html`<table class="editor settings" aria-label=${label(table.name)}>
    <tbody data-row=${JSON.stringify(table.path)}>
      ${table.columns.map(
        (column) =>
          html`<tr>
            <th scope="row">${columnLabel(column)}</th>
            ${cell(work, table, table.path, column)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Workspace} work @param {Table} table */
function newRowForm(work, table) {
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const keys = new FormData(form).getAll('key').map((key) => String(key).trim());
    const row = table.path.map((name) => (name === '*' ? (keys.shift() ?? '') : name));
    form.reset();
    showRow(table, row);
    work.edit(withValue(work.edited, row, valueAt(work.edited, row) ?? blankRow(table)));
  };
  const suggestions = isOfferGoods(table) ? keyChoices(work, table) : [];
  return html`<form class="row" @submit=${add}>
    ${suggestions.map(
      (keys, index) =>
        html`<datalist id="keys-${index}">
          ${keys
            .slice(0, MOST_SUGGESTIONS)
            .map((key) => html`<option value=${key}>${rowInWords(table.keys[index], key, work.edited)}</option>`)}
        </datalist>`,
    )}
    ${table.keys.map(
      (key, index) =>
        html`<input
          name="key"
          list=${suggestions[index] ? `keys-${index}` : nothing}
          required
          pattern=".*\\S.*"
          maxlength="64"
          autocomplete="off"
          aria-label="${t('New row:', 'Nouvelle ligne :')} ${label(key)}"
          placeholder=${label(key)}
        />`,
    )}
    <button>${t('Add a row', 'Ajouter une ligne')}</button>
  </form>`;
}

/** @param {Table} table */
function languageForm(table) {
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    showLanguage(table, String(new FormData(form).get('tag')));
    form.reset();
    redraw();
  };
  const words = t('Language tag, such as de', 'Code de langue, comme de');
  return html`<form class="row" @submit=${add}>
    <input name="tag" required pattern="[a-z]{2,3}(-[A-Za-z0-9]{2,8})*" aria-label=${words} placeholder=${words} />
    <button>${t('Add a language', 'Ajouter une langue')}</button>
  </form>`;
}

/** @param {Workspace} work @param {Table} whole */
export function tableEditor(work, whole) {
  const table = withColumnsInUse(work, whole);
  const takesLanguages = settings.now.everything && whole.columns.some(({ name }) => name === 'name.en');
  const toShow = wanted;
  wanted = undefined;
  if (search.table !== table.name) search = { table: table.name, text: '' };
  if (table.keys.length === 0) return keyed(table.name, settingsTable(work, table));
  const all = allRows(work, table);
  const found = matching(work, table, all, search.text);
  if (toShow) paging.turnTo(search, Math.floor(found.findIndex((row) => same(row, toShow)) / PAGE_ROWS) + 1);
  const { rows, page, pages } = paging.cut(search, found, PAGE_ROWS);
  /** @param {Event} event */
  const typed = (event) => {
    search = { table: table.name, text: inputOf(event).value };
    redraw();
  };
  const findARow = t('Find a row', 'Chercher une ligne');
  return keyed(
    table.name,
    html`${all.length > PAGE_ROWS || search.text
        ? html`<div>
            <input
              type="search"
              aria-label=${findARow}
              placeholder=${findARow}
              .value=${unlessTyping(search.text)}
              @input=${typed}
            />
          </div>`
        : nothing}
      <div class="scroll">
        <table class="editor" data-table=${table.name} aria-label=${label(table.name)}>
          <thead>
            <tr>
              ${[...table.keys.map(label), ...table.columns.map(columnLabel)].map(
                (heading) => html`<th scope="col">${heading}</th>`,
              )}${table.fixedRows ? nothing : html`<td></td>`}
            </tr>
          </thead>
          <tbody>
            ${rows.map((row) => tableRow(work, table, row))}
          </tbody>
        </table>
      </div>
      ${found.length === 0 ? empty(t('No rows.', 'Aucune ligne.')) : nothing}
      <div class="row apart">${table.fixedRows ? nothing : newRowForm(work, table)}${pager(page, pages)}</div>
      ${takesLanguages ? languageForm(table) : nothing}`,
  );
}
