// What both views of the Levels page use.
import { valueAt } from '../core/documents.js';
import { named, t } from '../core/language.js';
import { html } from '../core/lit.js';
import { numberField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { tableEditor } from '../rulesets/editor.js';
import { label } from '../rulesets/labels.js';
import { allTables } from '../rulesets/outline.js';
import { settings } from './settings.js';

const LARGEST_PARTY = 201;

/** @param {Workspace} work @param {string} key */
export const trackName = (work, key) => named(valueAt(work.edited, ['progression', 'tracks', key, 'name']), key);

/** One of the editor's tables, so that a change can be made beside its effect. @param {Workspace} work @param {string} name @param {unknown} [note] */
export const editorPanel = (work, name, note) =>
  panel(
    label(name),
    answered(allTables(), ({ items }) =>
      items.filter((table) => table.name === name).map((table) => tableEditor(work, table)),
    ),
    { note },
  );

/** @param {string[]} names */
export const namesToRead = (names) =>
  html`${t('A formula may read:', 'Une formule peut lire :')} <code translate="no">${names.join(', ')}</code>`;

export const partyAndBoostFields = () => [
  numberField(t('Party size', 'Taille du groupe'), settings.bind('partySize'), 1, LARGEST_PARTY),
  numberField(t('XP boost (%)', 'Bonus d’XP (%)'), settings.bind('xpPercent'), 0, 100_000),
];

export const partyAndBoost = () => ({
  partySize: settings.now.partySize,
  modifiers: { xpPercent: settings.now.xpPercent },
});
