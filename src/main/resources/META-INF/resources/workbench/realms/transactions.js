// One transaction, or else the realm's ledger in which to find it.
import { moment, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { nameIn } from '../loot/items.js';
import { asWritten, empty, panel, tag } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { historyPanel } from './history.js';
import { idForm } from './id-form.js';
import { transactionLink } from './links.js';
import { Lookup, routeTo } from './lookup.js';
import { movementTable } from './movements.js';
import { goTo, linkTo, settings } from './place.js';
import { reversalPanel } from './reversal.js';
import { authorInWords, causeName } from './words.js';

/** @typedef {import('./page.js').OpenRealm} OpenRealm */

/** @type {Lookup<Api['LedgerTransaction']>} */
const opened = new Lookup();

/** @param {string} term @param {unknown} value It is left out if there is none. */
const fact = (term, value) =>
  value
    ? html`<dt>${term}</dt>
        <dd>${value}</dd>`
    : nothing;

/** @param {OpenRealm} realm @param {Api['LedgerTransaction']} transaction */
function details(realm, { id, at, cause, reason, by, note, reverses, reversedBy, movements }) {
  const offer = cause === 'purchase' && movements[0]?.reference;
  return panel(
    'Transaction',
    html`<dl class="facts">
        ${fact(t('Id', 'Identifiant'), html`<code translate="no">${id}</code>`)} ${fact(t('Time', 'Date'), moment(at))}
        ${fact('Cause', causeName(cause))} ${fact(t('Offer', 'Offre'), offer && nameIn(realm.loot.offers, offer))}
        ${fact(t('Reason', 'Motif'), reason !== cause && asWritten(reason))} ${fact('Note', note && asWritten(note))}
        ${fact(t('By', 'Par'), authorInWords(by))}
        ${fact(t('Reverses', 'Annule'), reverses && transactionLink(reverses))}
        ${fact(t('Reversed by', 'Annulée par'), reversedBy && transactionLink(reversedBy))}
      </dl>
      ${movementTable(realm, t('Movements', 'Mouvements'), id, movements)}`,
    { tools: reversedBy && tag(t('Reversed', 'Annulée'), 'red') },
  );
}

/** @param {Api['LedgerTransaction']} transaction */
function whyFinal({ reverses, reversedBy }) {
  if (reversedBy) return t('This transaction has been reversed.', 'Cette transaction a été annulée.');
  return reverses
    ? t('A reversal is final, and cannot itself be reversed.', 'Une annulation est définitive, et ne s’annule pas.')
    : t(
        'Only a transaction, a purchase, a grant, a consumption or a transfer can be reversed.',
        'Seuls une transaction, un achat, un don, une consommation ou un transfert peuvent être annulés.',
      );
}

/** @param {OpenRealm} realm @param {string} id */
function transactionView(realm, id) {
  const route = routeTo(`${realm.route}/transactions`, id);
  const reading = opened.read(route);
  return answered(
    reading,
    (transaction) =>
      html`<div class="columns">
        ${details(realm, transaction)}
        ${transaction.reversible
          ? reversalPanel(realm, `${route}/reversal`, reading.pending)
          : panel(t('Reversal', 'Annulation'), empty(whyFinal(transaction)))}
      </div>`,
  );
}

/** @param {OpenRealm} realm */
export function transactionsTab(realm) {
  const { transaction } = settings.now;
  return html`<div class="row apart bottom">
      ${idForm(t('Transaction’s id', 'Identifiant de la transaction'), t('Open', 'Ouvrir'), (id) =>
        goTo({ tab: 'transactions', transaction: id }),
      )}
      ${transaction ? linkTo({ tab: 'transactions' }, t('The whole ledger', 'Tout le registre')) : nothing}
    </div>
    ${transaction
      ? transactionView(realm, transaction)
      : historyPanel(realm, t('Ledger', 'Registre'), `${realm.route}/ledger`)}`;
}
