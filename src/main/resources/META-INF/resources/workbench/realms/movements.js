// What a transaction moved, or what its reversal would.
import { number, t } from '../core/language.js';
import { html } from '../core/lit.js';
import { empty } from '../parts/layout.js';
import { pagedTable } from '../parts/paged-table.js';
import { assetInFull } from './assets.js';
import { accountInWords } from './words.js';

/** @param {import('./page.js').OpenRealm} realm @param {Pick<Api['AssetMovement'], 'asset' | 'key' | 'quantity'>} amount */
export const amountCell = (realm, amount) => html`<b>${number(amount.quantity)}</b> ${assetInFull(realm, amount)}`;

/** @param {import('./page.js').OpenRealm} realm @param {string} label @param {string} subject @param {Api['AssetMovement'][]} movements */
export const movementTable = (realm, label, subject, movements) =>
  movements.length === 0
    ? empty(t('Nothing moves.', 'Aucun mouvement.'))
    : pagedTable(label, subject, [t('What', 'Quoi'), t('From', 'De'), t('To', 'Vers')], movements, (movement) => [
        amountCell(realm, movement),
        accountInWords(movement.from),
        accountInWords(movement.to),
      ]);
