import { t } from '../../core/language.js';
import { html } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { button, pager, selectField, textField } from '../../parts/controls.js';
import { empty, panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { builtItem } from '../builder.js';
import { itemName } from '../items.js';
import { act, post, read } from './realm.js';

/** @typedef {import('../items.js').Rules} Rules */

const browsing = { search: '', sort: 'rarity', page: 1 };

/** @param {Partial<typeof browsing>} changes */
function browse(changes) {
  Object.assign(browsing, { page: 1 }, changes);
  redraw();
}

/** @param {Rules} rules @param {Api['ItemStack'][]} stacks @param {string} verb @param {string} path */
const clickable = (rules, stacks, verb, path) =>
  html`<ul class="list whole">
    ${stacks.map(
      ({ item, itemId, quantity }) =>
        html`<li>
          ${button(
            html`${itemName(rules, item, quantity)}<span class="muted">${verb}</span>`,
            () => act(() => post(path, { itemId })),
            { kind: 'wide' },
          )}
        </li>`,
    )}
  </ul>`;

/** @param {Rules} rules @param {string} character */
export function lootListPanel(rules, character) {
  const path = `/characters/${character}/loot-list`;
  const query = new URLSearchParams({
    sort: browsing.sort,
    page: String(browsing.page),
    ...(browsing.search && { search: browsing.search }),
  });
  const list = read('lootList', `${path}?${query}`);
  const depositOneOfEach = async () => {
    for (const base of Object.keys(rules.items).slice(0, 40)) await post(`${path}/deposits`, { item: { base } });
  };
  return panel(
    t('Loot list', 'Liste de butin'),
    html`<div class="fields two">
        ${textField(t('Search', 'Chercher'), { value: browsing.search, set: (search) => browse({ search }) }, 'search')}
        ${selectField(t('Sort by', 'Trier par'), { value: browsing.sort, set: (sort) => browse({ sort }) }, [
          ['rarity', t('Rarity', 'Rareté')],
          ['name', t('Name', 'Nom')],
        ])}
      </div>
      ${answered(
        list,
        (/** @type {Api['LootListPage']} */ page) =>
          html`${page.items.length === 0
            ? empty(t('Nothing here.', 'Rien ici.'))
            : clickable(rules, page.items, t('Claim', 'Récupérer'), `${path}/claims`)}
          ${pager({ value: page.page, set: (next) => browse({ page: next }) }, Math.max(page.page, page.totalPages))}`,
      )}
      <div class="row">
        ${button(t("Deposit the builder's item", "Déposer l'objet de l'atelier"), () =>
          act(() => post(`${path}/deposits`, { item: builtItem(rules) })),
        )}
        ${button(t('Deposit samples', 'Déposer des échantillons'), () => act(depositOneOfEach))}
      </div>`,
    { tools: list.answer && tag(`${list.answer.totalItems} / ${list.answer.capacity}`) },
  );
}

/** @param {Rules} rules @param {string} character */
export const mailPanel = (rules, character) =>
  panel(
    t('Mail', 'Courrier'),
    answered(read('mail', `/characters/${character}/mail`), (/** @type {Api['MailPage']} */ { items }) =>
      items.length === 0
        ? empty(
            t('What a full loot list cannot take arrives here.', "Ce qu'une liste pleine ne peut recevoir arrive ici."),
          )
        : clickable(rules, items, t('Collect', 'Retirer'), `/characters/${character}/mail/collections`),
    ),
  );
