import { Question } from '../core/api.js';
import { pathOf } from '../core/documents.js';
import { number, percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { typeset } from '../core/typography.js';
import { button } from '../parts/controls.js';
import { confirmed } from '../parts/dialog.js';
import { empty, panel, sampledDifference, table } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { changeTable } from './changes.js';
import { label } from './labels.js';
import { placeInWords } from './places.js';
import { publishPanel } from './publishing.js';
import { faultList } from './tables.js';

const MAX_WARNINGS = 30;
const NO_CHANGES = { total: 0, changes: [] };
const SHARES = ['uptake', 'completion'];

/** @type {Question<Api['ImpactReport']>} */
const impact = new Question();

/** @param {string} system @param {Api['ImpactChanges']} list */
function systemImpact(system, { total, changes }) {
  if (total === 0) return nothing;
  const title =
    changes.length < total
      ? t(
          `${label(system)}: the ${changes.length} largest changes of ${total}`,
          `${label(system)} : les ${changes.length} plus grands écarts sur ${total}`,
        )
      : label(system);
  return table(
    label(system),
    [title, t('Before', 'Avant'), t('After', 'Après'), t('Change', 'Écart')],
    changes.map((change) => {
      const [shown, scale, unit] = SHARES.includes(change.measure) ? [percent, 100, 'points'] : [number, 1, ''];
      return [
        html`<span class="sized"><meter value=${change.size} aria-hidden="true"></meter>${typeset(change.text)}</span>`,
        change.missingFrom === 'before' ? '–' : shown(change.before),
        change.missingFrom === 'after' ? '–' : shown(change.after),
        change.missingFrom
          ? '–'
          : sampledDifference(scale * (change.after - change.before), change.differenceInterval, unit),
      ];
    }),
  );
}

/** @param {Api['ImpactReport']} report */
const showImpact = ({ warnings, xp, progression = NO_CHANGES, loot, lootTotals = NO_CHANGES, bounties }) =>
  html`${warnings
    .slice(0, MAX_WARNINGS)
    .map(
      (warning) => html`<p class="notice warning"><b>${t('Warning:', 'Attention :')}</b> ${typeset(warning.text)}</p>`,
    )}
  ${warnings.length > MAX_WARNINGS
    ? html`<p class="notice warning">
        ${t(`And ${warnings.length - MAX_WARNINGS} more.`, `Et ${warnings.length - MAX_WARNINGS} de plus.`)}
      </p>`
    : nothing}
  ${Object.entries({ xp, progression, loot, lootTotals, bounties }).map(([system, list]) => systemImpact(system, list))}
  ${xp.total + progression.total + loot.total + bounties.total === 0
    ? empty(t('Nothing that is measured changes.', 'Rien de ce qui est mesuré ne change.'))
    : nothing}`;

/** Its text goes on from the name of its place, if it has one. @param {Api['RuleWarning']} warning */
const ruleWarning = ({ pointer, text }) =>
  html`<p class="notice warning">
    ${pointer ? html`<b>${placeInWords(pathOf(pointer))}</b> ${typeset(text)}.` : typeset(text)}
  </p>`;

const unchecked = () => empty(t('The draft has not been checked yet.', "Le brouillon n'a pas encore été vérifié."));

/** @param {Workspace} work */
function differences(work) {
  const question = t('Discard every change of this draft?', 'Abandonner tous les changements de ce brouillon ?');
  const discard = async () =>
    (await confirmed(question, t('Discard', 'Abandonner'))) && work.edit(work.published.rules);
  const warnings = (work.checked?.warnings ?? []).map(ruleWarning);
  return panel(
    t(`Differences from ${work.published.ruleset}`, `Différences avec ${work.published.ruleset}`),
    !work.settled
      ? unchecked()
      : work.faults.length > 0
        ? faultList(work)
        : html`${warnings}${changeTable(work.checked?.changes ?? [])}`,
    { tools: work.draft.overrides && button(t('Discard the draft', 'Abandonner le brouillon'), discard) },
  );
}

/** @param {Workspace} work */
function impactOf(work) {
  if (work.choice.overrides) return answered(impact.ask('simulate/impact', { ...work.choice, limit: 10 }), showImpact);
  if (work.faults.length > 0) {
    return empty(
      t('Correct the faults, and the effects show here.', 'Corrigez les erreurs, et les effets apparaissent ici.'),
    );
  }
  return work.draft.overrides
    ? unchecked()
    : empty(t('Change a table, and its effects show here.', 'Modifiez une table, et ses effets apparaissent ici.'));
}

/** @param {Workspace} work */
export const reviewTab = (work) =>
  html`<div class="columns">
    <div class="stack">${differences(work)}${publishPanel(work)}</div>
    ${panel('Impact', impactOf(work))}
  </div>`;
