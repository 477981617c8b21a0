import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { switcher } from '../parts/controls.js';
import { panel, sectionMissing } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { tableEditor } from '../rulesets/editor.js';
import { allTables } from '../rulesets/outline.js';
import { label } from '../rulesets/labels.js';
import { curvePanel } from './curve.js';
import { gridPanel } from './grid.js';
import { resultPanel } from './result.js';
import { scenarioOf, scenarioPanel, settings } from './scenario.js';

/** @param {Workspace} work */
function scalePanel(work) {
  return panel(
    t('Scale', 'Barème'),
    answered(allTables(), ({ items }) => {
      const tables = items.filter((table) => table.path[0] === 'xp');
      const shown = tables.find((table) => table.name === settings.now.table) ?? tables[0];
      return html`${switcher(
        t('Table', 'Table'),
        { ...settings.bind('table'), value: shown.name },
        tables.map(({ name }) => [name, label(name)]),
      )}
      ${tableEditor(work, shown)}`;
    }),
    {
      kind: 'scale',
      note: t(
        `Loaded from ${work.published.ruleset}. Your changes make a draft, which pays nobody until it is published.`,
        `Chargé depuis ${work.published.ruleset}. Vos changements forment un brouillon, sans effet tant qu'il n'est pas publié.`,
      ),
    },
  );
}

/** @param {Workspace} work */
export function experiencePage(work) {
  const rules = work.rules.xp;
  if (!rules) return sectionMissing('xp');
  const scenario = scenarioOf(rules);
  return html`<div class="experience">
    ${scenarioPanel(rules)}${resultPanel(work, scenario)}${scalePanel(work)}${gridPanel(work, scenario)}${curvePanel(
      work,
      scenario,
    )}
  </div>`;
}
