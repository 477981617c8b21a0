import { Action, askAgain, call, key, Question } from '../core/api.js';
import { versionsOf } from '../core/catalogue.js';
import { touched } from '../core/documents.js';
import { forget, isOpen, open, savedDrafts } from '../core/draft.js';
import { moment, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button } from '../parts/controls.js';
import { empty, panel, table, tag } from '../parts/layout.js';
import { answered, problem } from '../parts/problems.js';
import { changeTable } from './changes.js';
import { keyNeeded, liveRealmsNotice } from './publishing.js';
import { settings } from './settings.js';

/** @type {Question<Api['RulesetDiff']>} */
const diff = new Question();
/** @type {Question<Api['RulesetDiff']>} */
const undone = new Question();
/** @type {Question<Api['RulesetValidation']>} */
const reach = new Question();
const rollingBack = new Action();
let restoredAs = '';

/** @param {Workspace} work @param {Api['RulesetVersion']} old @param {Api['RulesetVersion']} latest */
async function rollBack(work, old, latest) {
  if (
    !confirm(
      t(
        `Publish the rules of ${old.ruleset} again, as the latest version?`,
        `Republier les règles de ${old.ruleset} comme dernière version ?`,
      ),
    )
  )
    return;
  const body = { from: old.ruleset, note: t(`Back to ${old.ruleset}`, `Retour à ${old.ruleset}`) };
  const restored = await call(`rulesets/${old.name}/versions`, body, {
    headers: { 'If-Match': `"${latest.ruleset}"` },
  }).finally(askAgain);
  restoredAs = restored.ruleset;
  settings.set({ version: 0 });
  if (!work.draft.overrides) open(restored.ruleset);
}

/** @param {Workspace} work @param {Api['RulesetVersion']} shown @param {Api['RulesetVersion']} latest */
function versionPanel(work, shown, latest) {
  const body =
    shown.version === 1
      ? empty(t('This is the first version.', "C'est la première version."))
      : answered(diff.ask(`rulesets/${shown.ruleset}/diff?from=${shown.name}@${shown.version - 1}`), ({ changes }) =>
          changeTable(changes),
        );
  const notice =
    restoredAs === shown.ruleset &&
    html`<p class="notice success" role="status">${t(`${restoredAs} is published.`, `${restoredAs} est publiée.`)}</p>`;
  return html`<div class="stack">
    ${notice || nothing}${panel(
      t(`What ${shown.ruleset} changed`, `Ce que ${shown.ruleset} a changé`),
      body,
    )}${shown === latest ? nothing : rollBackPanel(work, shown, latest)}
  </div>`;
}

/** @param {Workspace} work @param {Api['RulesetVersion']} shown @param {Api['RulesetVersion']} latest */
function rollBackPanel(work, shown, latest) {
  undone.ask(`rulesets/${shown.ruleset}/diff?from=${latest.ruleset}`);
  const liveRealms = key ? reach.ask(`rulesets/${shown.ruleset}/validation`, {}).answer?.liveRealms : undefined;
  const disabled = !key || undone.pending || !undone.answer;
  return panel(
    t(`What rolling back would change in ${latest.ruleset}`, `Ce qu'un retour changerait à ${latest.ruleset}`),
    html`${problem(rollingBack.failure)}${liveRealmsNotice(liveRealms)}${answered(undone, ({ changes }) =>
      changeTable(changes),
    )}`,
    {
      note: !key && keyNeeded(),
      tools: button(
        t('Roll back to this version', 'Revenir à cette version'),
        () => rollingBack.run(() => rollBack(work, shown, latest)),
        { disabled },
      ),
    },
  );
}

function draftsPanel() {
  /** @param {import('../core/draft.js').SavedDraft} saved */
  const actions = (saved) =>
    isOpen(saved)
      ? tag(t('open', 'ouvert'), 'gold')
      : html`${button(t('Open', 'Ouvrir'), () => open(saved.ruleset, saved.overrides))}
        ${button(
          t('Delete', 'Supprimer'),
          () => confirm(t('Delete this draft?', 'Supprimer ce brouillon ?')) && forget(saved) && redraw(),
        )}`;
  const title = t('Drafts in this browser', 'Brouillons de ce navigateur');
  const rows = savedDrafts().map((saved) => [
    saved.ruleset,
    moment(saved.at),
    touched(saved.overrides).length,
    actions(saved),
  ]);
  return rows.length === 0
    ? nothing
    : panel(
        title,
        table(
          title,
          [t('Made from', 'Issu de'), t('Edited', 'Modifié'), t('Changes', 'Changements'), 'Actions'],
          rows,
          'words',
        ),
      );
}

/** @param {Workspace} work */
export function historyTab(work) {
  const versions = versionsOf(work.published.name);
  const shown = versions.find(({ version }) => version === settings.now.version) ?? versions[0];
  const rows = versions.map((one) => [
    html`<button
        type="button"
        class="link"
        aria-pressed=${one === shown}
        @click=${() => settings.set({ version: one.version })}
      >
        ${one.ruleset}
      </button>
      ${one === versions[0] ? tag(t('latest', 'dernière')) : nothing}`,
    moment(one.publishedAt),
    one.author,
    one.ruleset === 'default@1' ? t('The default rules', 'Les règles par défaut') : (one.note ?? ''),
  ]);
  return html`<div class="columns">
    <div class="stack">
      ${panel(
        'Versions',
        table('Versions', ['Version', t('Published', 'Publiée'), t('By', 'Par'), 'Note'], rows, 'words'),
      )}${draftsPanel()}
    </div>
    ${shown ? versionPanel(work, shown, versions[0]) : nothing}
  </div>`;
}
