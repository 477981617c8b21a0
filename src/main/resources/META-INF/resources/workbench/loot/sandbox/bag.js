import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { button, checkbox } from '../../parts/controls.js';
import { confirmed } from '../../parts/dialog.js';
import { panel, tag } from '../../parts/layout.js';
import { answered, problem } from '../../parts/problems.js';
import { ownCurrencies } from '../defaults.js';
import { itemWithStats } from '../items.js';
import { amountsInWords } from './amounts.js';
import { act, commandButton, post, posting } from './commands.js';
import { craftingOf } from './crafting.js';
import { countTag, line, PagedList } from './lists.js';
import { read } from './reading.js';

const STACKS_A_COMMAND = 100;
const SUPPLIES = { gold: 50_000, each: 100 };

/** @typedef {import('./tab.js').Sandbox} Sandbox */

/** @type {PagedList<Api['ItemStack']>} */
const list = new PagedList();
/** The row whose actions are on show, and whether they take its whole stack. */
let opened = { row: '', whole: false };

/** @param {typeof opened} next */
function open(next) {
  opened = next;
  redraw();
}

/** @param {Sandbox} sandbox @param {Api['ItemStack']} stack @param {import('./amounts.js').Amounts} owned */
function entry(sandbox, stack, owned) {
  const row = `${sandbox.characterRoute} ${stack.itemId}`;
  const isOpen = opened.row === row;
  const toggle = button(isOpen ? t('Close', 'Fermer') : t('Use…', 'Utiliser…'), () =>
    open({ row: isOpen ? '' : row, whole: false }),
  );
  return html`${line(itemWithStats(sandbox.rules, stack), toggle)}
  ${isOpen
    ? html`<div class="crafting small">
        ${stack.quantity > 1
          ? checkbox(t('The whole stack', 'Toute la pile'), {
              value: opened.whole,
              set: (whole) => open({ row, whole }),
            })
          : nothing}
        ${craftingOf(sandbox, stack, opened.whole ? stack.quantity : 1, owned)}
      </div>`
    : nothing}`;
}

/** @param {Sandbox} sandbox @param {Api['ItemStack'][]} stacks */
async function emptyTheBag({ character, characterRoute }, stacks) {
  const question = t(`Drop all that ${character} carries, for good?`, `Jeter tout ce que porte ${character} ?`);
  if (!(await confirmed(question, t('Drop everything', 'Tout jeter')))) return;
  const items = stacks.map(({ itemId, quantity }) => ({ itemId, quantity }));
  act(async (key) => {
    for (let first = 0; first < items.length; first += STACKS_A_COMMAND)
      await post(
        `${characterRoute}/consumptions`,
        { items: items.slice(first, first + STACKS_A_COMMAND) },
        `${key}-${first}`,
      );
  }, characterRoute);
}

/** @param {Sandbox} sandbox */
function suppliesButton({ rules, characterRoute }) {
  /** @param {object} table */
  const someOfEach = (table) => Object.fromEntries(Object.keys(table).map((key) => [key, SUPPLIES.each]));
  return commandButton(
    Object.keys({ ...rules.materials, ...rules.prefixes, ...rules.stats }).length > 0
      ? t('Grant gold, materials and shards', 'Offrir or, matériaux et éclats')
      : t('Grant money', 'Offrir de l’argent'),
    posting(`${characterRoute}/grants`, {
      gold: SUPPLIES.gold,
      currencies: Object.fromEntries(ownCurrencies(rules).map((key) => [key, SUPPLIES.each])),
      materials: someOfEach(rules.materials),
      shards: someOfEach({ ...rules.prefixes, ...rules.stats }),
    }),
  );
}

/** @param {Sandbox} sandbox */
export function bagPanel(sandbox) {
  const { rules, characterRoute } = sandbox;
  const purse = read(characterRoute);
  const bag = read(`${characterRoute}/bag`);
  /** @param {Api['BagContent']} content */
  const show = ({ items, materials, shards }) => {
    const { gold, currencies } = purse.answer ?? {};
    return html`<p class="note">${amountsInWords(rules, { gold, currencies, materials })}</p>
      ${Object.keys(shards).length > 0
        ? html`<details class="note">
            <summary>${t('Shards', 'Éclats')}</summary>
            ${amountsInWords(rules, { shards })}
          </details>`
        : nothing}
      ${list.draw(
        characterRoute,
        items,
        (stack) => entry(sandbox, stack, { gold, currencies, materials, shards }),
        t('Empty.', 'Vide.'),
      )}
      <div class="row">
        ${suppliesButton(sandbox)}
        ${button(t('Empty the bag…', 'Vider le sac…'), () => emptyTheBag(sandbox, items), {
          disabled: items.length === 0,
        })}
      </div>`;
  };
  const [free, slots] = [number(bag.answer?.freeSlots, 9), number(bag.answer?.slots, 9)];
  return panel(t('Bag', 'Sac'), html`${bag.failure ? nothing : problem(purse.failure)}${answered(bag, show)}`, {
    tools:
      bag.answer &&
      html`${countTag(bag.answer.items.length)}${tag(
        t(`Free slots: ${free} of ${slots}`, `Places libres : ${free} sur ${slots}`),
      )}`,
  });
}
