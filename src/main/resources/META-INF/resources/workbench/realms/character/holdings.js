// What a character has: its balances, its bag, its loot list and its mail.
import { listAll } from '../../core/api.js';
import { valueAt } from '../../core/documents.js';
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { Paging } from '../../core/paging.js';
import { ownCurrencies } from '../../loot/defaults.js';
import { itemWithStats } from '../../loot/items.js';
import { listOf, PagedList } from '../../loot/sandbox/lists.js';
import { pager } from '../../parts/controls.js';
import { asWritten, empty, figure, panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { keyLabel } from '../../rulesets/labels.js';
import { amountInWords, assetName, pieceId } from '../assets.js';
import { Lookup } from '../lookup.js';

/** @typedef {import('../page.js').OpenRealm} OpenRealm */
/** @typedef {import('./tab.js').OpenCharacter} OpenCharacter */

/** @type {Lookup<Api['BagContent']>} */
const bag = new Lookup();
/** @type {Lookup<Api['LootListPage']>} */
const lootList = new Lookup();
/** @type {Lookup<Api['ItemStack'][]>} */
const mail = new Lookup();
/** @type {Record<'bag' | 'mail', PagedList<Api['ItemStack']>>} */
const lists = { bag: new PagedList(), mail: new PagedList() };
const lootListPaging = new Paging();

const nothingHere = () => t('Empty.', 'Vide.');

/** @param {OpenRealm} realm */
const stackEntry = (realm) => (/** @type {Api['ItemStack']} */ stack) =>
  html`<div class="held">
    ${itemWithStats(realm.loot, stack)}${stack.itemId.includes('~') ? pieceId(stack.itemId) : nothing}
  </div>`;

/** @param {number | undefined} used @param {number} slots */
const slotsTag = (used, slots) =>
  tag(t(`Slots used: ${number(used)} of ${number(slots)}`, `Places prises : ${number(used)} sur ${number(slots)}`));

/** @param {OpenRealm} realm @param {string} asset @param {Api['Counts']} [counts] */
function countsLine(realm, asset, counts = {}) {
  const amounts = Object.entries(counts).map(([key, quantity]) => amountInWords(realm, { asset, key, quantity }));
  return amounts.length > 0 ? html`<p>${amounts.join(' · ')}</p>` : nothing;
}

/** A balance outlives its row in the rules, so whatever is held is shown. @param {OpenRealm} realm @param {OpenCharacter} character @param {Api['BagContent']} [content] */
function balancesPanel(realm, character, content) {
  const { id, level, race, camp, gold, currencies = {}, xp, investmentPoints } = character;
  const balances = [
    { asset: 'gold', quantity: gold },
    ...[...new Set([...ownCurrencies(realm.loot), ...Object.keys(currencies)])].map((key) => ({
      asset: 'currency',
      key,
      quantity: valueAt(currencies, [key]) ?? 0,
    })),
    ...Object.entries({ xp, investmentPoints })
      .filter(([, quantity]) => realm.rules.xp || quantity > 0)
      .map(([asset, quantity]) => ({ asset, quantity })),
  ];
  const profile = [`${t('Level', 'Niveau')} ${level}`, race !== 'none' && keyLabel(race), camp && keyLabel(camp)];
  return html`<section class="panel" aria-label=${t('Balances', 'Soldes')}>
    <header>
      <h2>${asWritten(id)}</h2>
      <span class="muted">${profile.filter(Boolean).join(' · ')}</span>
    </header>
    <div class="figures">${balances.map((held) => figure(assetName(realm, held), number(held.quantity)))}</div>
    ${countsLine(realm, 'material', content?.materials)}${countsLine(realm, 'shard', content?.shards)}
  </section>`;
}

/** @param {OpenRealm} realm @param {string} route @param {ReturnType<typeof bag.read>} reading */
function bagPanel(realm, route, reading) {
  const { slots, freeSlots = 0 } = reading.answer ?? {};
  const ifEmpty = realm.externalBag ? t('The game keeps the bags.', 'Le jeu tient lui-même les sacs.') : nothingHere();
  return panel(
    t('Bag', 'Sac'),
    answered(reading, ({ items }) => lists.bag.draw(route, items, stackEntry(realm), ifEmpty)),
    {
      tools:
        slots !== undefined &&
        tag(
          t(
            `Free slots: ${number(freeSlots)} of ${number(slots)}`,
            `Places libres : ${number(freeSlots)} sur ${number(slots)}`,
          ),
        ),
    },
  );
}

/** The service cuts this list into pages, and it may have shrunk since the page was turned. @param {OpenRealm} realm @param {string} route */
function lootListPanel(realm, route) {
  const page = lootListPaging.of(route);
  const reading = lootList.read(`${route}/loot-list?page=${page.value}`);
  const found = reading.answer;
  if (found && page.value > found.totalPages) page.set(found.totalPages);
  return panel(
    t('Loot list', 'Liste de butin'),
    answered(reading, ({ items, totalPages }) =>
      items.length > 0 ? html`${listOf(items.map(stackEntry(realm)))}${pager(page, totalPages)}` : empty(nothingHere()),
    ),
    { tools: found && slotsTag(found.usedSlots, found.capacity) },
  );
}

/** @param {OpenRealm} realm @param {string} route */
const mailPanel = (realm, route) =>
  lists.mail.panel(
    t('Mail', 'Courrier'),
    route,
    mail.read(`${route}/mail`, (signal) => listAll(`${route}/mail`, signal)),
    stackEntry(realm),
    nothingHere(),
  );

/** @param {OpenRealm} realm @param {OpenCharacter} character */
export function holdingsPanels(realm, character) {
  const { route } = character;
  const reading = bag.read(`${route}/bag`);
  // Items outlive the loot rules. Only in a realm that never had any is the bag refused.
  if (!realm.rules.loot && !reading.answer) return balancesPanel(realm, character);
  return html`${balancesPanel(realm, character, reading.answer)}
    <div class="columns thirds">
      ${bagPanel(realm, route, reading)}${lootListPanel(realm, route)}${mailPanel(realm, route)}
    </div>`;
}
