import { Action, askAgain, call, listAll, Question } from '../core/api.js';
import { currentCaller } from '../core/caller.js';
import { moment, t } from '../core/language.js';
import { html } from '../core/lit.js';
import { Paging } from '../core/paging.js';
import { button, pager } from '../parts/controls.js';
import { confirmed } from '../parts/dialog.js';
import { asWritten, empty, panel, table, tag } from '../parts/layout.js';
import { answered, problem } from '../parts/problems.js';
import { newKeyPanel } from './creating.js';
import { roleName } from './roles.js';

const PAGE_ROWS = 20;

/** @type {Question<Api['ApiKey'][]>} */
const keys = new Question();
const revoking = new Action();
const paging = new Paging();

/** @param {Api['ApiKey']} key */
async function revoke({ id, name }) {
  const consequence =
    id === currentCaller()?.id
      ? t(
          'This is the key that you are using. You will lose this page.',
          "C'est la clé que vous utilisez. Vous perdrez l'accès à cette page.",
        )
      : t(
          'Whatever uses it is refused within a second. This cannot be undone.',
          "Tout ce qui l'utilise sera refusé en moins d'une seconde. C'est définitif.",
        );
  const question = t(`Revoke the key of ${name}?`, `Révoquer la clé de ${name} ?`);
  if (await confirmed(question, t('Revoke', 'Révoquer'), html`<p>${consequence}</p>`)) {
    await revoking.run(() => call(`keys/${id}`, undefined, { method: 'DELETE' }).finally(askAgain));
  }
}

/** @param {Api['ApiKey']} key */
const keyRow = (key) => [
  asWritten(key.name),
  key.realm ? html`${roleName(key.role)} · ${asWritten(key.realm)}` : roleName(key.role),
  moment(key.createdAt),
  key.revokedAt
    ? tag(t(`Revoked on ${moment(key.revokedAt)}`, `Révoquée le ${moment(key.revokedAt)}`), 'red')
    : button(t('Revoke', 'Révoquer'), () => revoke(key), { name: t(`Revoke ${key.name}`, `Révoquer ${key.name}`) }),
];

/** @param {Api['ApiKey'][]} oldestFirst */
function keyTable(oldestFirst) {
  if (oldestFirst.length === 0) return empty(t('No key has been made yet.', "Aucune clé n'a encore été créée."));
  const { rows, page, pages } = paging.cut(oldestFirst.length, oldestFirst.toReversed(), PAGE_ROWS);
  const headings = [t('Name', 'Nom'), t('Role', 'Rôle'), t('Created', 'Créée'), t('State', 'État')];
  return html`${table(t('Keys', 'Clés'), headings, rows.map(keyRow), 'words')}${pager(page, pages)}`;
}

export function keysPage() {
  if (currentCaller()?.role !== 'admin') {
    return empty(
      t(
        "Managing keys takes an admin's key: enter one at the top of the page. The first is in the file admin.key, in the service's data folder, unless its operator has set one.",
        "Gérer les clés demande une clé d'administrateur : saisissez-la en haut de la page. La première se trouve dans le fichier admin.key du dossier de données du service, sauf si son exploitant en a défini une.",
      ),
    );
  }
  keys.load('all', (signal) => listAll('keys', signal));
  return html`<div class="columns">
    <div>${newKeyPanel()}</div>
    ${panel(t('Keys', 'Clés'), html`${problem(revoking.failure)}${answered(keys, keyTable)}`)}
  </div>`;
}
