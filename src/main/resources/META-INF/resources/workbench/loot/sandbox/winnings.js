// Where won items wait: the loot list, and the mail that takes its overflow.
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { Paging } from '../../core/paging.js';
import { redraw } from '../../core/redraw.js';
import { pager, selectField, textField } from '../../parts/controls.js';
import { empty, panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { builtItem } from '../built-item.js';
import { itemWithStats, nameIn } from '../items.js';
import { commandButton, post, posting } from './commands.js';
import { countTag, line, listOf, PagedList } from './lists.js';
import { read, readList } from './reading.js';

const SAMPLES = 40;

/** @typedef {import('./tab.js').Sandbox} Sandbox */

const browsing = { search: '', sort: 'rarity' };
const paging = new Paging();
/** @type {PagedList<Api['ItemStack']>} */
const mail = new PagedList();

/** @param {keyof typeof browsing} field @returns {Binding<string>} */
const bind = (field) => ({
  value: browsing[field],
  set(value) {
    browsing[field] = value;
    redraw();
  },
});

/** A row, with a button that moves one slot's worth to the bag. @param {Sandbox['rules']} rules @param {string} verb @param {string} route */
const takenBy = (rules, verb, route) => (/** @type {Api['ItemStack']} */ stack) =>
  line(
    itemWithStats(rules, stack),
    commandButton(
      verb,
      posting(route, { itemId: stack.itemId, quantity: Math.min(stack.quantity, stack.item.stack ?? 1) }),
      { subject: `${route} ${stack.itemId}` },
    ),
  );

/** The service cuts this list into pages. @param {string} route */
function readPage(route) {
  const { search, sort } = browsing;
  const subject = [route, search, sort];
  const page = paging.of(subject);
  /** @type {import('./reading.js').Reading<Api['LootListPage']>} */
  const reading = read(route, `?${new URLSearchParams({ sort, page: String(page.value), ...(search && { search }) })}`);
  const found = reading.answer;
  if (!found || found.page <= found.totalPages) return { page, reading };
  // The list has shrunk, and this page is gone.
  if (page.value > found.totalPages) page.set(found.totalPages);
  return { page, reading: { failure: undefined, pending: true, answer: undefined } };
}

/** @param {Sandbox['rules']} rules @param {string} route */
function depositButtons(rules, route) {
  const bases = Object.keys(rules.items).slice(0, SAMPLES);
  if (bases.length === 0) return nothing;
  /** @param {string} key */
  const depositSamples = async (key) => {
    for (const [index, base] of bases.entries()) await post(route, { item: { base } }, `${key}-${index}`);
  };
  const item = builtItem(rules);
  const name = nameIn(rules.items, item.base);
  return html`<div class="row">
    ${commandButton(
      t(`Deposit the builder’s item (${name})`, `Déposer l’objet de l’atelier (${name})`),
      posting(route, { item }),
    )}
    ${commandButton(t('Deposit samples', 'Déposer des échantillons'), depositSamples)}
  </div>`;
}

/** @param {Sandbox} sandbox */
export function lootListPanel({ rules, characterRoute }) {
  const route = `${characterRoute}/loot-list`;
  const { page, reading } = readPage(route);
  const found = reading.answer;
  const [held, capacity] = [number(found?.usedSlots, 9), number(found?.capacity, 9)];
  return panel(
    t('Loot list', 'Liste de butin'),
    html`<div class="fields two">
        ${textField(t('Search', 'Chercher'), bind('search'), 'search')}
        ${selectField(t('Sort by', 'Trier par'), bind('sort'), [
          ['rarity', t('Rarity', 'Rareté')],
          ['name', t('Name', 'Nom')],
        ])}
      </div>
      ${answered(reading, ({ items, totalItems, totalPages }) =>
        items.length > 0
          ? html`${listOf(items.map(takenBy(rules, t('Claim', 'Récupérer'), `${route}/claims`)))}${pager(
              page,
              totalPages,
            )}`
          : empty(
              totalItems > 0
                ? t('Nothing matches the search.', 'Rien ne correspond à la recherche.')
                : t('Nothing here.', 'Rien ici.'),
            ),
      )}
      ${depositButtons(rules, `${route}/deposits`)}`,
    {
      tools:
        found &&
        html`${countTag(found.totalRows)}${tag(t(`Slots: ${held} of ${capacity}`, `Places : ${held} sur ${capacity}`))}`,
    },
  );
}

/** @param {Sandbox} sandbox */
export function mailPanel({ rules, characterRoute }) {
  const route = `${characterRoute}/mail`;
  return mail.panel(
    t('Mail', 'Courrier'),
    route,
    readList(route),
    takenBy(rules, t('Collect', 'Retirer'), `${route}/collections`),
    t('What a full loot list cannot take arrives here.', 'Ce qu’une liste pleine ne peut recevoir arrive ici.'),
  );
}
