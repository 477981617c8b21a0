import { moment, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { itemWithStats } from '../items.js';
import { amountsInWords } from './amounts.js';
import { commandButton, posting } from './commands.js';
import { line, PagedList } from './lists.js';
import { readList } from './reading.js';

/** @type {PagedList<Api['ForgeOrder']>} */
const list = new PagedList();

/** @param {import('./tab.js').Sandbox} sandbox */
export function forgePanel({ rules, characterRoute }) {
  const route = `${characterRoute}/forge-orders`;
  /** @param {Api['ForgeOrder']} order */
  function entry(order) {
    const [label, step] = order.ready
      ? [t('Collect', 'Retirer'), 'collection']
      : [t('Skip the wait', 'Passer l’attente'), 'skip'];
    return line(
      html`<div>
        ${itemWithStats(rules, order.result)}
        <p class="note">${t('Paid:', 'Payé :')} ${amountsInWords(rules, order)}</p>
        ${order.ready ? nothing : html`<p class="note">${t('Ready on', 'Prête le')} ${moment(order.readyAt)}</p>`}
      </div>`,
      commandButton(label, posting(`${route}/${order.id}/${step}`, {}), { subject: order.id }),
    );
  }
  return list.panel(
    'Forge',
    route,
    readList(route),
    entry,
    t('Send a piece of equipment here from the bag.', 'Envoyez ici une pièce d’équipement depuis le sac.'),
  );
}
