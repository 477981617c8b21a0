// The boosts of the whole realm, out to a workbook and back. A chosen file changes nothing until its effect is accepted.
import { Action, call, download, Question } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { button, checkbox, fileButton } from '../../parts/controls.js';
import { asWritten, empty, panel } from '../../parts/layout.js';
import { pagedTable } from '../../parts/paged-table.js';
import { answered, problem } from '../../parts/problems.js';
import { leftOut, warningsOf } from '../../rulesets/spreadsheets/report.js';
import { commandButton, runCommand } from '../commands.js';
import { effectOf, inUtc } from './words.js';

/**
 * @typedef {object} Upload
 * @property {string} route Of the realm's table.
 * @property {string} name
 * @property {Promise<Blob>} content
 * @property {boolean} replace
 * @property {Question<Api['ModifierImport']>} preview
 */

const saving = new Action();
/** @type {Upload | undefined} */
let upload;

/** @param {Upload} [next] */
function show(next) {
  upload = next;
  redraw();
}

/** @param {Upload} file @param {boolean} dryRun @param {AbortSignal} [signal] */
const send = async ({ route, replace, content }, dryRun, signal) =>
  call(`${route}?replace=${replace}&dryRun=${dryRun}`, await content, { method: 'PUT', signal });

/** @param {Upload} file */
const apply = (file) =>
  runCommand(
    () => t('Boosts', 'Bonus'),
    async () => {
      await send(file, false);
      if (upload === file) show();
      return () => html`${asWritten(file.name)} ${t('is applied to the realm.', 'est appliqué au monde.')}`;
    },
  );

/** @param {Api['ModifierImport']} effect @returns {[string, Api['RealmModifier']][]} */
function changesIn({ added, changed, removed }) {
  /** @param {string} change @param {Api['RealmModifier'][]} boosts @returns {[string, Api['RealmModifier']][]} */
  const marked = (change, boosts) => boosts.map((boost) => [change, boost]);
  return [
    ...marked(t('Deleted', 'Supprimé'), removed),
    ...marked(t('Changed', 'Modifié'), changed),
    ...marked(t('Added', 'Ajouté'), added),
  ];
}

/** @param {Upload} file @param {Api['ModifierImport']} effect */
function effectReport(file, effect) {
  const changes = changesIn(effect);
  const headings = [
    t('Change', 'Changement'),
    t('Name', 'Nom'),
    t('Effect', 'Effet'),
    t('Start (UTC)', 'Début (UTC)'),
    t('End (UTC)', 'Fin (UTC)'),
  ];
  return html`${warningsOf(effect.warnings)}${leftOut(effect.skippedRows, effect.ignoredColumns)}
  ${changes.length > 0
    ? pagedTable(
        t('What the file changes', 'Ce que le fichier change'),
        file.name,
        headings,
        changes,
        ([how, boost]) => [how, asWritten(boost.id), effectOf(boost), inUtc(boost.from), inUtc(boost.until)],
      )
    : empty(t('The file changes nothing.', 'Le fichier ne change rien.'))}`;
}

/** @param {Upload} file @param {Api['RealmModifier'][]} boosts The preview is asked for again when they change. */
function previewOf(file, boosts) {
  const preview = file.preview.load([file.replace, boosts], (signal) => send(file, true, signal));
  const hasChanges = Boolean(preview.current && changesIn(preview.current).length > 0);
  return html`<section class="upload stack" aria-label=${t('File to import', 'Fichier à importer')}>
    <b>${asWritten(file.name)}</b>
    ${checkbox(t('Delete the boosts that the file lacks', 'Supprimer les bonus absents du fichier'), {
      value: file.replace,
      set: (replace) => show({ ...file, replace }),
    })}
    ${answered(preview, (effect) => effectReport(file, effect))}
    <div class="row">
      ${commandButton(t('Apply to the realm', 'Appliquer au monde'), () => apply(file), hasChanges)}
      ${button(t('Close', 'Fermer'), () => show())}
    </div>
  </section>`;
}

/** @param {import('../page.js').OpenRealm} realm @param {Api['RealmModifier'][]} boosts @param {boolean} mayChange */
export function spreadsheetPanel(realm, boosts, mayChange) {
  const route = `${realm.route}/modifier-table`;
  const save = () => saving.run(() => download(`${route}?labels=true`, undefined, t('boosts.xlsx', 'bonus.xlsx')));
  return panel(
    t('In a spreadsheet', 'Dans un tableur'),
    html`<div class="row">
        ${button(t('Export', 'Exporter'), save, { disabled: saving.pending })}
        ${mayChange
          ? fileButton(t('Import', 'Importer'), '.xlsx,.csv,.tsv,.txt', (name, content) =>
              show({ route, name, content, replace: false, preview: new Question() }),
            )
          : nothing}
      </div>
      ${problem(saving.failure)} ${mayChange && upload?.route === route ? previewOf(upload, boosts) : nothing}`,
    {
      note: t(
        'Only the boosts that are for everyone. Times are in UTC.',
        'Seulement les bonus pour tout le monde. Les heures sont en UTC.',
      ),
    },
  );
}
