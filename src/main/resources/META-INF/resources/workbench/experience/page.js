import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { switcher } from '../parts/controls.js';
import { panel, sectionMissing } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { tableEditor } from '../rulesets/editor.js';
import { allTables } from '../rulesets/outline.js';
import { label } from '../rulesets/labels.js';
import { careerPanel } from './career.js';
import { sidesKnowing } from './choices.js';
import { curvePanel } from './curve.js';
import { gridPanel } from './grid.js';
import { progressionPanel } from './progression.js';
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

/** @param {Workspace} work @param {Api['XpSection']} rules */
function actionTab(work, rules) {
  const scenario = scenarioOf(rules);
  const { request, notice } = sidesKnowing(work, [scenario.actor, scenario.target]);
  const question = { ...request, scenario };
  return html`<div class="experience">
    ${scenarioPanel(rules)}${resultPanel(work, question, notice)}${scalePanel(work)}${gridPanel(
      work,
      scenario,
    )}${curvePanel(question)}
  </div>`;
}

/** @param {Workspace} work @param {Api['XpSection']} rules */
const progressionTab = (work, rules) =>
  html`<div class="career">
    ${careerPanel(rules)}
    <div class="stack">${progressionPanel(work, rules)}${scalePanel(work)}</div>
  </div>`;

/** @param {Workspace} work */
export function experiencePage(work) {
  const rules = work.rules.xp;
  if (!rules) return sectionMissing('xp');
  const tabs = { action: t('One action', 'Une action'), progression: t('Progression', 'Progression') };
  return html`${switcher(t('View', 'Vue'), settings.bind('tab'), Object.entries(tabs), 'tabs')}
  ${settings.now.tab === 'progression' ? progressionTab(work, rules) : actionTab(work, rules)}`;
}
