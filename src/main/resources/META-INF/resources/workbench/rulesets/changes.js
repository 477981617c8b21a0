import { pathOf } from '../core/documents.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { empty, table } from '../parts/layout.js';

/** @param {unknown} value */
const shown = (value) =>
  value === undefined ? '–' : html`<code>${typeof value === 'string' ? value : JSON.stringify(value)}</code>`;

/** @param {Api['RuleChange'][]} changes */
export const changeTable = (changes) =>
  changes.length === 0
    ? empty(t('No differences.', 'Aucune différence.'))
    : table(
        t('Differences', 'Différences'),
        [t('Rule', 'Règle'), t('Before', 'Avant'), t('After', 'Après')],
        changes.map((change) => [pathOf(change.pointer).join(' › '), shown(change.before), shown(change.after)]),
        'words',
      );
