import { moment, number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { button, checkbox, numberField } from '../../parts/controls.js';
import { empty, panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { label } from '../../rulesets/labels.js';
import { itemName, nameIn } from '../items.js';
import { act, post, put, read } from './realm.js';

/** @typedef {import('../items.js').Rules} Rules */

/** @param {Rules} rules @param {number | undefined} gold @param {Record<string, number>} materials */
const wealth = (rules, gold, materials) =>
  [
    `${t('Gold', 'Or')} ${number(gold, 9)}`,
    ...Object.entries(materials).map(([material, count]) => `${nameIn(rules.materials, material)} ${number(count, 9)}`),
  ].join(' · ');

/**
 * Offers every property of the item's type. The service refuses one that the piece cannot take yet.
 * @param {Rules} rules @param {string} character @param {Api['ItemStack']} stack
 */
function forgeButtons(rules, character, { item, itemId }) {
  const type = rules.types[item.type];
  /** @param {string} [property] */
  const order = (property) => () => act(() => post(`/characters/${character}/forge-orders`, { itemId, property }));
  return type?.qualityAdds
    ? html`<span class="row small">
        ${button(t('Forge quality', 'Forger la qualité'), order())}
        ${type.forgedProperties?.map((property) => button(`+ ${nameIn(rules.properties, property)}`, order(property)))}
      </span>`
    : nothing;
}

/** @param {Rules} rules @param {string} character */
export function bagPanel(rules, character) {
  const gold = read('character', `/characters/${character}`).answer?.gold;
  const bag = read('bag', `/characters/${character}/bag`);
  const supplies = {
    gold: 50_000,
    materials: Object.fromEntries(Object.keys(rules.materials).map((material) => [material, 50])),
  };
  return panel(
    t('Bag', 'Sac'),
    answered(
      bag,
      (/** @type {Api['BagContent']} */ { items, materials }) =>
        html`<p class="note">${wealth(rules, gold, materials)}</p>
          ${items.length === 0
            ? empty(t('Empty.', 'Vide.'))
            : html`<ul class="list">
                ${items.map(
                  (stack) =>
                    html`<li>
                      ${itemName(rules, stack.item, stack.quantity)}${forgeButtons(rules, character, stack)}
                    </li>`,
                )}
              </ul>`}`,
    ),
    {
      tools: html`${bag.answer ? tag(t(`${bag.answer.freeSlots} free`, `${bag.answer.freeSlots} libres`)) : nothing}
      ${button(t('Grant gold and materials', "Donner de l'or et des matériaux"), () =>
        act(() => post(`/characters/${character}/grants`, supplies)),
      )}`,
    },
  );
}

/** @param {Rules} rules @param {string} character */
export function forgePanel(rules, character) {
  const path = `/characters/${character}/forge-orders`;
  /** @param {Api['ForgeOrder']} order */
  const entry = (order) =>
    html`<li>
      <span
        >${itemName(rules, order.result.item)}<br /><span class="note"
          >${wealth(rules, order.gold, order.materials)}</span
        ></span
      >
      ${order.ready
        ? button(t('Collect', 'Retirer'), () => act(() => post(`${path}/${order.id}/collection`, {})))
        : tag(`${t('Ready', 'Prête le')} ${moment(order.readyAt)}`)}
    </li>`;
  return panel(
    'Forge',
    answered(read('forge', path), (/** @type {Api['ForgeOrderPage']} */ { items }) =>
      items.length === 0
        ? empty(
            t(
              'Send a weapon or a breastplate here from the bag.',
              'Envoyez ici une arme ou une cuirasse depuis le sac.',
            ),
          )
        : html`<ul class="list">
            ${items.map(entry)}
          </ul>`,
    ),
  );
}

/** @param {Rules} rules @param {string} character */
export function pickupPanel(rules, character) {
  const path = `/characters/${character}/auto-pickup`;
  const known = [...new Set(Object.values(rules.types).flatMap((type) => type.pickupCategory ?? []))].sort();
  return panel(
    t('Pickup', 'Ramassage'),
    answered(read('pickup', path), (/** @type {Api['AutoPickupState']} */ state) => {
      /**
       * Updates the local state at once, so that a quick second change builds on the first.
       * @param {Partial<Api['AutoPickupState']>} changes
       */
      const change = (changes) => act(() => put(path, Object.assign(state, changes)));
      /** @param {string} category @param {boolean} on */
      const toggle = (category, on) =>
        change({ categories: known.filter((other) => (other === category ? on : state.categories.includes(other))) });
      return html`<div class="row apart">
          ${checkbox(t('Pick up automatically', 'Ramasser automatiquement'), {
            value: state.enabled,
            set: (enabled) => change({ enabled }),
          })}
          ${numberField(
            t('Slots to keep free', 'Places à garder libres'),
            { value: state.keepFreeSlots, set: (keepFreeSlots) => change({ keepFreeSlots }) },
            0,
            rules.bagSlots,
          )}
        </div>
        <div class="row">
          ${known.map((category) =>
            checkbox(label(category), {
              value: state.categories.includes(category),
              set: (on) => toggle(category, on),
            }),
          )}
        </div>`;
    }),
  );
}
