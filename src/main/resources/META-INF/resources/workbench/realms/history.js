// Ledger entries, newest first, with their filters: a character's history, or the whole realm's ledger.
import { language, moment, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { nameIn } from '../loot/items.js';
import { button, orNone, selectField, textField } from '../parts/controls.js';
import { asWritten, difference, empty, panel, table } from '../parts/layout.js';
import { longMenu } from '../parts/long-menu.js';
import { answered } from '../parts/problems.js';
import { assetInFull, chosenAsset, countedAssets } from './assets.js';
import { cursorPager, pageQuery } from './cursor-pages.js';
import { transactionLink } from './links.js';
import { Lookup, withQuery } from './lookup.js';
import { chosenPeriod, periodFields, periodQuery } from './period.js';
import { filter, settings } from './place.js';
import { accountInWords, authorInWords, causeName, causeNames, characterOf } from './words.js';

/** @typedef {import('./page.js').OpenRealm} OpenRealm */

/** @type {Lookup<Api['LedgerPage']>} */
const entries = new Lookup();

/** A move between one character's own accounts is neither a gain nor a loss. @param {Api['LedgerEntry']} entry @param {string} [character] */
function quantityFor({ from, to, quantity }, character) {
  const direction = character ? Number(characterOf(to) === character) - Number(characterOf(from) === character) : 0;
  return direction === 0 ? number(quantity) : difference(direction * quantity);
}

/** @param {OpenRealm} realm @param {Api['LedgerEntry']} entry */
function why({ loot }, { cause, reason, reference, note }) {
  const offer = cause === 'purchase' && reference ? ` · ${nameIn(loot.offers, reference)}` : '';
  return html`${causeName(cause)}${offer}${reason && reason !== cause ? html` · ${asWritten(reason)}` : nothing}
  ${note ? html`<small class="stats">${asWritten(note)}</small>` : nothing}`;
}

/** @param {OpenRealm} realm @param {Api['LedgerEntry']} entry @param {string} [character] */
const entryRow = (realm, entry, character) => [
  html`${moment(entry.at)}
  ${entry.transaction ? html`<small class="stats clipped">${transactionLink(entry.transaction)}</small>` : nothing}`,
  html`<b>${quantityFor(entry, character)}</b> ${assetInFull(realm, entry)}`,
  why(realm, entry),
  accountInWords(entry.from),
  accountInWords(entry.to),
  authorInWords(entry.by),
];

const headings = () => [
  t('Time and transaction', 'Date et transaction'),
  t('What', 'Quoi'),
  t('Why', 'Pourquoi'),
  t('From', 'De'),
  t('To', 'Vers'),
  t('By', 'Par'),
];

/** @param {OpenRealm} realm */
function filterFields(realm) {
  const { asset, cause } = settings.now;
  const causes = Object.entries({ ...(cause && { [cause]: cause }), ...causeNames() }).sort(([, one], [, other]) =>
    one.localeCompare(other, language),
  );
  const assets = orNone(countedAssets(realm, asset), t('Everything', 'Tout'));
  return html`<div class="fields filters">
    ${longMenu('history', t('Currency or item', 'Monnaie ou objet'), filter('asset'), assets)}
    ${selectField('Cause', filter('cause'), orNone(causes, t('Any', 'Toutes')))}
    ${textField(t('With the reason', 'Avec le motif'), filter('reason'), 'search', 64)}
    ${periodFields(chosenPeriod('all'))}
  </div>`;
}

function filterQuery() {
  const { cause, reason } = settings.now;
  const { asset, key } = chosenAsset(settings.now.asset);
  return {
    asset: key ?? asset,
    kind: key === undefined ? undefined : asset,
    cause,
    reason: reason.trim(),
    ...periodQuery(chosenPeriod('all')),
  };
}

const clearFilters = () => settings.set({ asset: '', cause: '', reason: '', period: '', cursors: [] });

/** @param {OpenRealm} realm @param {string} title @param {string} route @param {string} [character] Whose gains and losses get a sign. */
export function historyPanel(realm, title, route, character) {
  const query = filterQuery();
  const isFiltered = Object.values(query).some(Boolean);
  /** @param {Api['LedgerPage']} page */
  const show = ({ items, nextCursor }) =>
    html`${items.length > 0
      ? table(
          title,
          headings(),
          items.map((entry) => entryRow(realm, entry, character)),
          'words ledger',
        )
      : empty(
          isFiltered
            ? t('Nothing matches the filters.', 'Rien ne correspond aux filtres.')
            : t('Nothing has moved yet.', 'Aucun mouvement pour l’instant.'),
        )}${cursorPager(nextCursor)}`;
  return panel(
    title,
    html`${filterFields(realm)}${answered(entries.read(withQuery(route, { ...query, ...pageQuery() })), show)}`,
    { tools: isFiltered && button(t('Clear the filters', 'Retirer les filtres'), clearFilters) },
  );
}
