// A player's two requests about their data: a copy of it, and its erasure.
import { call, saveFile } from '../../core/api.js';
import { currentCaller } from '../../core/caller.js';
import { number, t } from '../../core/language.js';
import { html } from '../../core/lit.js';
import { textField } from '../../parts/controls.js';
import { panel } from '../../parts/layout.js';
import { commandButton, postChange, runCommand } from '../commands.js';
import { Form } from '../form.js';
import { withQuery } from '../lookup.js';
import { settings } from '../place.js';

/** @typedef {import('../page.js').OpenRealm} OpenRealm */
/** @typedef {import('./tab.js').OpenCharacter} OpenCharacter */

const form = new Form({ typedId: '' });

/** The holdings are those of the first page, which are of the same moment as the newest entry. @param {string} route @returns {Promise<Api['CharacterExport']>} */
async function wholeExport(route) {
  const { nextCursor, ...whole } = await call(route);
  for (let cursor = nextCursor; cursor; ) {
    const page = await call(withQuery(route, { cursor }));
    whole.history = whole.history.concat(page.history);
    cursor = page.nextCursor;
  }
  return whole;
}

/** @param {OpenRealm} realm @param {OpenCharacter} character */
const exportData = (realm, { id, route }) =>
  runCommand(
    () => t(`Export of ${id}`, `Export de ${id}`),
    async () => {
      const data = await wholeExport(`${route}/export`);
      saveFile(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }), `${realm.id}-${id}.json`);
      return () =>
        `${t('Downloaded. Entries of history:', 'Téléchargé. Lignes d’historique :')} ${number(data.history.length)}.`;
    },
  );

/** @param {OpenRealm} realm @param {OpenCharacter} character */
function erase(realm, { id, route }) {
  const sent = form.values;
  return runCommand(
    () => t(`Erasure of ${id}`, `Effacement de ${id}`),
    async () => {
      const { answer } = await postChange(`${route}/erasure`, {});
      form.clear(sent);
      if (settings.now.realm === realm.id && settings.now.character === id)
        settings.set({ character: '', cursors: [] });
      return () =>
        html`${t('Erased. In other histories it is now', 'Effacé. Dans les autres historiques, il devient')}
          <code translate="no">${answer.alias}</code>`;
    },
  );
}

/** @param {OpenRealm} realm @param {OpenCharacter} character */
function erasure(realm, character) {
  if (currentCaller()?.role === 'designer') {
    return html`<p class="note">
      ${t(
        'Erasing takes a support, game or admin key.',
        'Effacer demande une clé de support, de jeu ou d’administrateur.',
      )}
    </p>`;
  }
  const { typedId } = form.about(character.route);
  return html`<p class="note">
      ${t(
        'Erasing destroys all that the character holds, and removes its id and its notes from the ledger. It cannot be undone, so export first if a copy is wanted.',
        'Effacer détruit tout ce que possède le personnage, et retire du registre son identifiant et ses notes. C’est définitif : exportez d’abord si une copie est souhaitée.',
      )}
    </p>
    <div class="row bottom">
      ${textField(t('Type the id again to erase', 'Retapez l’identifiant pour effacer'), form.bind('typedId'))}
      ${commandButton(
        t('Erase for good', 'Effacer définitivement'),
        () => erase(realm, character),
        [typedId, typedId.trim()].includes(character.id),
        'danger',
      )}
    </div>`;
}

/** @param {OpenRealm} realm @param {OpenCharacter} character */
export const privacyPanel = (realm, character) =>
  panel(
    t('Export or erase', 'Exporter ou effacer'),
    html`<p class="note">
        ${t(
          'The export is one JSON file with all that is held about the character, and its whole history.',
          'L’export est un fichier JSON avec tout ce qui est conservé sur le personnage, et son historique complet.',
        )}
      </p>
      <div>${commandButton(t('Export', 'Exporter'), () => exportData(realm, character), true, '')}</div>
      <h3>${t('Erasure', 'Effacement')}</h3>
      ${erasure(realm, character)}`,
  );
