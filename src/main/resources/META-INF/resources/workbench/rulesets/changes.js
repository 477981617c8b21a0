import { isObject, pathOf } from '../core/documents.js';
import { t } from '../core/language.js';

import { empty, table } from '../parts/layout.js';

/** @param {unknown} value @returns {string} */
function shown(value) {
  if (Array.isArray(value)) return value.join(', ');
  if (!isObject(value)) return String(value ?? '–');
  return Object.entries(value)
    .map(([name, inner]) => (isObject(inner) ? `${name} (${shown(inner)})` : `${name} ${shown(inner)}`))
    .join(' · ');
}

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
