// The reason and the note that a command leaves in the ledger.
import { currentCaller } from '../core/caller.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { textField } from '../parts/controls.js';
import { asWritten } from '../parts/layout.js';

const LONGEST_REASON = 64;
const LONGEST_NOTE = 200;

/** @param {string} reasonLabel @param {Binding<string>} reason @param {Binding<string>} note */
export const purposeFields = (reasonLabel, reason, note) =>
  html`<div class="fields two">
      ${textField(reasonLabel, reason, 'text', LONGEST_REASON)}
      ${textField(t('Note (optional)', 'Note (facultative)'), note, 'text', LONGEST_NOTE)}
    </div>
    <p class="note">
      ${t(
        'Reports add up by reason, so reuse a short word, such as “refund”. Put tickets and names in the note, which an erasure removes. The ledger records this under the name',
        'Les rapports additionnent par motif : réutilisez un mot court, comme «\u00a0remboursement\u00a0». Mettez tickets et noms dans la note, qu’un effacement supprime. Le registre l’inscrit au nom de',
      )}
      <b>${asWritten(currentCaller()?.name)}</b>.
    </p>`;

/** @param {{reason: string, note: string}} typed */
export const purposeOf = ({ reason, note }) => ({ reason: reason.trim() || undefined, note: note.trim() || undefined });
