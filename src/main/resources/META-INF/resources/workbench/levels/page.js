import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { switcher } from '../parts/controls.js';
import { awardsTab } from './awards.js';
import { curvesTab } from './curves.js';
import { settings } from './settings.js';

/** @param {Workspace} work */
export function levelsPage(work) {
  const tabs = { curves: t('Curves', 'Courbes'), awards: t('Awards', 'Gains') };
  return html`${switcher(t('View', 'Vue'), settings.bind('tab'), Object.entries(tabs), 'tabs')}
  ${settings.now.tab === 'awards' ? awardsTab(work) : curvesTab(work)}`;
}
