// The names of tables, fields and choices, in words. The service holds them, as its own reports use them too.
import { Question } from '../core/api.js';
import { language } from '../core/language.js';

/** @type {Question<Api['LabelList']>} */
const question = new Question();

/** They never change, so they are fetched once. @type {Api['LabelList'] | undefined} */
let labels;

/** A name that has no label comes back as it is. @param {'names' | 'choices'} kind @param {string} name */
function wordsFor(kind, name) {
  labels ??= question.ask('labels').answer;
  if (!labels) return question.failure ? name : '…';
  return Object.hasOwn(labels[kind], name) ? labels[kind][name][language] : name;
}

/** The name of a section, a table, a key column or a field. @param {string} name */
export const label = (name) => wordsFor('names', name);

/** One of a field's `choices`, or the key of a fixed row. @param {string} value */
export const choiceLabel = (value) => wordsFor('choices', value);

/** @param {string[]} path */
export const pathLabel = (path) => path.map(label).join(' · ');
