// Characters and transactions, as links to their views.
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { asWritten } from '../parts/layout.js';
import { linkTo } from './place.js';

const ERASED_ALIAS = /^erased-[0-9a-f]{24}$/;

/** An erased character has no view. @param {string} character @param {import('./place.js').Place} [filters] */
export const characterLink = (character, filters) =>
  ERASED_ALIAS.test(character)
    ? html`${t('Erased character', 'Personnage effacé')} <code translate="no">${character.slice(-6)}</code>`
    : linkTo({ ...filters, character }, asWritten(character));

/** @param {string} transaction @param {import('./place.js').Place} [place] Its realm, if that may not be the open one. */
export const transactionLink = (transaction, place) =>
  linkTo({ ...place, tab: 'transactions', transaction }, html`<code translate="no">${transaction}</code>`);
