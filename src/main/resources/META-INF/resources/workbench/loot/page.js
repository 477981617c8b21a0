import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { switcher } from '../parts/controls.js';
import { sectionMissing } from '../parts/layout.js';
import { builderTab } from './builder.js';
import { withDefaults } from './defaults.js';
import { settings } from './items.js';
import { oddsTab } from './odds.js';
import { sandboxTab } from './sandbox/tab.js';

/** @param {Workspace} work */
export function lootPage(work) {
  const rules = work.rules.loot && withDefaults(work.rules.loot);
  const { tab } = settings.now;
  const tabs = {
    odds: t('Monsters', 'Monstres'),
    builder: t('Item builder', "Atelier d'objet"),
    sandbox: t('Sandbox', 'Bac à sable'),
  };
  return html`${switcher(t('View', 'Vue'), settings.bind('tab'), Object.entries(tabs), 'tabs')}
  ${tab === 'sandbox'
    ? sandboxTab(work)
    : !rules
      ? sectionMissing('loot')
      : tab === 'builder'
        ? builderTab(work, rules)
        : oddsTab(work, rules)}`;
}
