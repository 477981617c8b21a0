// What can be done with one row of a bag. The service gives the prices, and they show before anything is paid.
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { answered } from '../../parts/problems.js';
import { itemWithStats, nameIn } from '../items.js';
import { amountsInWords, duration, shortfall, times } from './amounts.js';
import { commandButton, posting } from './commands.js';
import { line } from './lists.js';
import { read } from './reading.js';

/** @typedef {import('./tab.js').Sandbox} Sandbox */
/** @typedef {import('./amounts.js').Amounts} Amounts */

/** @param {Sandbox} sandbox @param {Api['ItemStack']} stack @param {number} quantity @param {Amounts} owned */
export function craftingOf({ rules, route, characterRoute, character, members }, { itemId, item }, quantity, owned) {
  /** @param {string} label @param {string} path @param {object} body */
  const command = (label, path, body, disabled = false) =>
    commandButton(label, posting(`${characterRoute}/${path}`, body), {
      subject: `${characterRoute} ${itemId}`,
      disabled,
    });

  /** @param {Amounts & {result: Api['ItemAppraisal'], seconds?: number}} option @param {string} label @param {string} path @param {object} body */
  function priced(option, label, path, body) {
    const missing = amountsInWords(rules, shortfall(option, owned));
    const wait = option.seconds === undefined ? '' : ` · ${t('Wait', 'Attente')} ${duration(option.seconds)}`;
    return line(
      html`<div>
        ${itemWithStats(rules, { item: option.result })}
        <p class="note">${t('Price:', 'Prix :')} <b>${amountsInWords(rules, option)}</b>${wait}</p>
        ${missing ? html`<p class="note fault">${t('Missing:', 'Il manque :')} ${missing}</p>` : nothing}
      </div>`,
      command(label, path, { itemId, ...body }, Boolean(missing)),
    );
  }

  /** @param {Api['ForgeOption']} option */
  function forging(option) {
    const { property } = option;
    const label = property
      ? `${t('Forge:', 'Forger :')} ${nameIn(rules.properties, property)}`
      : t('Forge quality', 'Forger la qualité');
    return priced(option, label, 'forge-orders', { property });
  }

  /** @param {Api['EnchantingOption']} option */
  function enchanting(option) {
    const { attribute } = option;
    const label =
      attribute === 'prefix'
        ? t('Enchant the prefix', 'Enchanter le préfixe')
        : t('Enchant the stat', 'Enchanter la statistique');
    return priced(option, label, 'enchantments', { attribute });
  }

  const taken = { itemId, quantity };
  const count = quantity > 1 ? ` ×${number(quantity, 9)}` : '';

  /** @param {Api['DismantlingOption']} salvage */
  const dismantling = (salvage) =>
    line(
      html`<p class="note">${t('Gives:', 'Donne :')} <b>${amountsInWords(rules, times(salvage, quantity))}</b></p>`,
      command(t('Dismantle', 'Démonter') + count, 'dismantlings', taken),
    );

  return html`${answered(
      read(`${route}/items/${encodeURIComponent(itemId)}/crafting-options`),
      (/** @type {Api['CraftingOptions']} */ options) =>
        html`${options.forge.map(forging)}${options.enchantments.map(enchanting)}${options.dismantling
          ? dismantling(options.dismantling)
          : nothing}`,
    )}
    <div class="row">
      ${members
        .filter((member) => member !== character && item.tradeable !== false)
        .map((to) => command(t(`Give to ${to}`, `Donner à ${to}`) + count, 'transfers', { to, items: [taken] }))}
      ${command(t('Drop for good', 'Jeter') + count, 'consumptions', { items: [taken] })}
    </div>`;
}
