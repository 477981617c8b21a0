import { Action, call, Question } from '../core/api.js';
import { mayDesign } from '../core/caller.js';
import { versionsOf } from '../core/catalogue.js';
import { touched } from '../core/documents.js';
import { forget, isOpen, open, savedDrafts, workspace } from '../core/draft.js';
import { moment, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button } from '../parts/controls.js';
import { confirmed } from '../parts/dialog.js';
import { asWritten, empty, panel, table, tag } from '../parts/layout.js';
import { answered, problem } from '../parts/problems.js';
import { changeTable } from './changes.js';
import { keyNeeded, publishedNotice } from './publishing.js';
import { liveRealmsNotice, liveRealmsOf } from './reach.js';
import { publishAfter } from './requests.js';
import { settings } from './settings.js';

/** @type {Question<Api['RulesetDiff']>} */
const diff = new Question();
/** @type {Question<Api['RulesetDiff']>} */
const undone = new Question();
/** @type {Question<Api['RulesetValidation']>} */
const reach = new Question();
const rollingBack = new Action();
let restoredAs = '';

/** @param {Api['RulesetVersion']} old @param {Api['RulesetVersion']} latest */
function rollBack(old, latest) {
  const question = t(
    `Publish the rules of ${old.ruleset} again, as the latest version?`,
    `Republier les règles de ${old.ruleset} comme dernière version ?`,
  );
  const body = { from: old.ruleset, note: t(`Back to ${old.ruleset}`, `Retour à ${old.ruleset}`) };
  let isAgreed = false;
  return rollingBack.run(async () => {
    restoredAs = '';
    isAgreed ||= await confirmed(
      question,
      t('Roll back', 'Revenir en arrière'),
      liveRealmsNotice(await liveRealmsOf(old.ruleset)),
    );
    if (!isAgreed) return;
    const { rules } = await call(`rulesets/${old.ruleset}`);
    restoredAs = (await publishAfter(latest, body, rules)).ruleset;
    settings.set({ version: 0 });
    const now = workspace();
    if (now?.published.name === old.name && !now.draft.overrides) open(restoredAs);
  });
}

/** @param {Api['RulesetVersion']} shown @param {Api['RulesetVersion']} latest */
function versionPanel(shown, latest) {
  const body =
    shown.version === 1
      ? empty(t('This is the first version.', "C'est la première version."))
      : answered(diff.ask(`rulesets/${shown.ruleset}/diff?from=${shown.name}@${shown.version - 1}`), ({ changes }) =>
          changeTable(changes),
        );
  return html`<div class="stack">
    ${restoredAs === shown.ruleset && shown === latest ? publishedNotice(restoredAs) : nothing}${problem(
      rollingBack.failure,
    )}${panel(t(`What ${shown.ruleset} changed`, `Ce que ${shown.ruleset} a changé`), body)}${shown === latest
      ? nothing
      : rollBackPanel(shown, latest)}
  </div>`;
}

/** @param {Api['RulesetVersion']} shown @param {Api['RulesetVersion']} latest */
function rollBackPanel(shown, latest) {
  undone.ask(`rulesets/${shown.ruleset}/diff?from=${latest.ruleset}`);
  const liveRealms = mayDesign()
    ? reach.ask(`rulesets/${shown.ruleset}/validation`, {}).current?.liveRealms
    : undefined;
  const disabled = !mayDesign() || !undone.current || rollingBack.pending;
  return panel(
    t(`What rolling back would change in ${latest.ruleset}`, `Ce qu'un retour changerait à ${latest.ruleset}`),
    html`${liveRealmsNotice(liveRealms)}${answered(undone, ({ changes }) => changeTable(changes))}`,
    {
      note: !mayDesign() && keyNeeded(),
      tools: button(t('Roll back to this version', 'Revenir à cette version'), () => rollBack(shown, latest), {
        disabled,
      }),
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
          async () =>
            (await confirmed(t('Delete this draft?', 'Supprimer ce brouillon ?'), t('Delete', 'Supprimer'))) &&
            forget(saved) &&
            redraw(),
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
    one.ruleset === 'default@1' ? t('The default rules', 'Les règles par défaut') : asWritten(one.note),
  ]);
  return html`<div class="columns">
    <div class="stack">
      ${panel(
        'Versions',
        table('Versions', ['Version', t('Published', 'Publiée'), t('By', 'Par'), 'Note'], rows, 'words'),
      )}${draftsPanel()}
    </div>
    ${shown ? versionPanel(shown, versions[0]) : nothing}
  </div>`;
}
