// The names of tables, fields and choices, in words. The service holds them, as its own reports use them too.
import { language } from '../core/language.js';
import { redraw } from '../core/redraw.js';

const RETRY_MS = 3000;

/** @type {Api['LabelList'] | undefined} */
let labels;

/** They are the same for every caller and never change, so they are fetched once, and without the key. */
async function fetchLabels() {
  labels = await fetch('v1/labels')
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (labels) redraw();
  else setTimeout(fetchLabels, RETRY_MS);
}

/** A name that has no label comes back as it is. @param {keyof Api['LabelList']} kind @param {string} name */
function wordsFor(kind, name) {
  if (!labels) return '…';
  return Object.hasOwn(labels[kind], name) ? labels[kind][name][language] : name;
}

/** The name of a section, a table, a key column or a field. @param {string} name */
export const label = (name) => wordsFor('names', name);

/** One of a field's `choices`, or the key of a fixed row. @param {string} value */
export const choiceLabel = (value) => wordsFor('choices', value);

/** A key of something that has no name of its own, such as a race. A studio's own keys stay as they are. @param {string} key */
export const keyLabel = (key) => wordsFor('rows', key);

/** @param {string[]} path */
export const pathLabel = (path) => path.map(label).join(' · ');

void fetchLabels();
