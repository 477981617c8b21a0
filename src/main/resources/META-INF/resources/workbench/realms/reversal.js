// Shows what reversing a transaction would do now, and does it.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { checkbox } from '../parts/controls.js';
import { confirmed } from '../parts/dialog.js';
import { panel } from '../parts/layout.js';
import { pagedTable } from '../parts/paged-table.js';
import { answered } from '../parts/problems.js';
import { commandButton, postChange, runCommand } from './commands.js';
import { Form } from './form.js';
import { characterLink, transactionLink } from './links.js';
import { Lookup } from './lookup.js';
import { amountCell, movementTable } from './movements.js';
import { purposeFields, purposeOf } from './purpose.js';
import { accountInWords } from './words.js';

/** @typedef {import('./page.js').OpenRealm} OpenRealm */

/** @type {Lookup<Api['Reversal']>} */
const previews = new Lookup();

/** `acceptedPreview` is the partial reversal that the user agreed to, so the box unticks if the preview changes. */
const form = new Form({ reason: '', note: '', acceptedPreview: '' });

/** @param {OpenRealm} realm @param {string} route @param {Api['Reversal']} preview */
async function reverse(realm, route, { reverses, whole }) {
  const body = { shortfall: whole ? 'refuse' : 'partial', ...purposeOf(form.values) };
  const question = whole
    ? t(`Reverse ${reverses}?`, `Annuler ${reverses} ?`)
    : t(`Reverse only part of ${reverses}?`, `N’annuler qu’une partie de ${reverses} ?`);
  const finality = t(
    'A transaction is reversed only once, and this cannot be undone.',
    'Une transaction ne s’annule qu’une fois, et c’est définitif.',
  );
  if (!(await confirmed(question, t('Reverse', 'Annuler la transaction'), html`<p>${finality}</p>`))) return;
  await runCommand(
    () => t(`Reversal of ${reverses}`, `Annulation de ${reverses}`),
    async () => {
      const { answer } = await postChange(route, body);
      return () =>
        html`${answer.whole
          ? t('Reversed in full, by the transaction', 'Annulée en entier, par la transaction')
          : t('Reversed in part, by the transaction', 'Annulée en partie, par la transaction')}
        ${transactionLink(answer.id, { realm: realm.id })}`;
    },
  );
}

/** @param {Api['MissingAsset']} missing */
const whereItWent = ({ movedTo, movedBy }) =>
  html`${movedTo ? accountInWords(movedTo) : '–'}
  ${movedBy ? html`<small class="stats clipped">${transactionLink(movedBy)}</small>` : nothing}`;

/**
 * @param {OpenRealm} realm @param {string} title @param {string} subject @param {Api['MissingAsset'][]} rows
 * @param {boolean} isTraced Whether the rows say where each thing went.
 */
function missingTable(realm, title, subject, rows, isTraced) {
  if (rows.length === 0) return nothing;
  const headings = [t('What', 'Quoi'), t('Character', 'Personnage')];
  return html`<h3>${title}</h3>
    ${pagedTable(
      title,
      subject,
      isTraced ? [...headings, t('Last went to', 'Dernière destination')] : headings,
      rows,
      (row) => [amountCell(realm, row), characterLink(row.character), ...(isTraced ? [whereItWent(row)] : [])],
    )}`;
}

/** @param {OpenRealm} realm @param {Api['Reversal']} preview */
function effects(realm, { reverses, whole, movements, shortfall, withheld }) {
  const title = t('Would move back', 'Serait rendu');
  return html`${whole
      ? html`<p class="notice success">${t('Everything can be moved back.', 'Tout peut être rendu.')}</p>`
      : html`<p class="notice warning">
          ${t(
            'This cannot be reversed in full. A partial reversal takes back what is still there, and returns nothing to a character who falls short or has been erased.',
            'Impossible de tout annuler. Une annulation partielle reprend ce qui reste, et ne rend rien à un personnage à qui il manque quelque chose, ou qui a été effacé.',
          )}
        </p>`}
    ${missingTable(realm, t('Falls short', 'Ce qui manque'), reverses, shortfall, true)}
    ${missingTable(realm, t('Would not be returned', 'Ne serait pas rendu'), reverses, withheld, false)}
    <h3>${title}</h3>
    ${movementTable(realm, title, reverses, movements)}`;
}

/** @param {OpenRealm} realm @param {string} route @param {Api['Reversal']} preview @param {boolean} isCurrent */
function controls(realm, route, preview, isCurrent) {
  const shown = JSON.stringify(preview);
  const isAccepted = form.about(route).acceptedPreview === shown;
  return html`${purposeFields(t('Reason (optional)', 'Motif (facultatif)'), form.bind('reason'), form.bind('note'))}
    ${preview.whole
      ? nothing
      : checkbox(t('Reverse only what is still there', 'N’annuler que ce qui reste'), {
          value: isAccepted,
          set: (accepted) => form.bind('acceptedPreview').set(accepted ? shown : ''),
        })}
    <div>
      ${commandButton(
        preview.whole ? t('Reverse…', 'Annuler la transaction…') : t('Reverse in part…', 'Annuler en partie…'),
        () => reverse(realm, route, preview),
        isCurrent && (preview.whole || isAccepted),
      )}
    </div>`;
}

/**
 * @param {OpenRealm} realm @param {string} route
 * @param {boolean} isRereading Whether the transaction is being read again. It may have just been reversed, so the
 *   preview waits for it.
 */
export function reversalPanel(realm, route, isRereading) {
  const reading = isRereading ? previews.lastRead(route) : previews.read(route);
  return panel(
    t('Reversal', 'Annulation'),
    answered(
      reading,
      (preview) => html`${effects(realm, preview)}${controls(realm, route, preview, !reading.pending)}`,
    ),
    { note: t('A preview. Nothing has changed yet.', 'Un aperçu. Rien n’a encore changé.') },
  );
}
