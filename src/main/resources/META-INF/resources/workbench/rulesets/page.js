import { valueAt } from '../core/documents.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { switcher } from '../parts/controls.js';
import { historyTab } from './history.js';
import { replayTab } from './replay/tab.js';
import { reviewTab } from './review.js';
import { settings } from './settings.js';
import { startingTab } from './starting.js';
import { tablesTab } from './tables.js';

const VIEWS = { review: reviewTab, replay: replayTab, history: historyTab, start: startingTab };

/** Whether the tables are on show. They have no results, and list the draft's faults themselves. */
export const isEditing = () => settings.now.tab === 'tables';

/** @param {Workspace} work */
export function rulesetsPage(work) {
  const { tab } = settings.now;
  const tabs = {
    tables: t('Tables', 'Tables'),
    review: t('Review and publish', 'Relire et publier'),
    replay: t('Replay a realm', 'Rejouer un monde'),
    history: t('History', 'Historique'),
    start: t('New game', 'Nouveau jeu'),
  };
  return html`${switcher(t('View', 'Vue'), settings.bind('tab'), Object.entries(tabs), 'tabs')}
  ${(valueAt(VIEWS, [tab]) ?? tablesTab)(work)}`;
}
