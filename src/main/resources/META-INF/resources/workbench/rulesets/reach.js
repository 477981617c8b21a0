// The live realms that a publish would reach.
import { call } from '../core/api.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';

/** Asked afresh, since a realm may have been made after the draft was checked. @param {string} ref @returns {Promise<Api['LiveRealms'] | undefined>} */
export const liveRealmsOf = async (ref) => (await call(`rulesets/${ref}/validation`, {})).liveRealms;

/** @param {Api['LiveRealms'] | undefined} realms */
export function liveRealmsNotice(realms) {
  if (!realms) return nothing;
  return html`<p class="notice warning">
    <b>${t('Live realms that this reaches:', 'Mondes en production concernés :')}</b>
    ${realms.ids.join(', ')}${realms.total > realms.ids.length ? `… (${realms.total})` : nothing}
  </p>`;
}
