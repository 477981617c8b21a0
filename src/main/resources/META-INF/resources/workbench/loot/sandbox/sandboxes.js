// Making a sandbox, and finding one again.
import { call, listAll, Question, randomId } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { button, textField } from '../../parts/controls.js';
import { panel } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { redraw } from '../../core/redraw.js';
import { settings } from '../items.js';
import { commandButton } from './commands.js';
import { countTag, line, PagedList } from './lists.js';

export const PARTY = 'party';
const CHARACTERS = ['ada', 'bo', 'cy'];
const LONGEST_RULESET_NAME = 36;

/** @type {Question<Api['Realm'][]>} */
const realms = new Question();
/** @type {PagedList<Api['Realm']>} */
const list = new PagedList();
let search = '';
let listings = 0;

/** @param {string} realm */
export const routeOf = (realm) => `realms/${encodeURIComponent(realm)}`;

/** @param {string} route @param {unknown} body */
const put = (route, body) => call(route, body, { method: 'PUT' });

/** Characters that the realm already has stay as they are. @param {string} route @param {Api['Rules'] | undefined} rules */
export async function formParty(route, rules) {
  const [race] = Object.keys(rules?.xp?.races ?? {});
  const existing = (await listAll(`${route}/characters`)).map(({ id }) => id);
  for (const character of CHARACTERS.filter((id) => !existing.includes(id)))
    await put(`${route}/characters/${character}`, { level: 10, race });
  await put(`${route}/parties/${PARTY}`, { members: CHARACTERS, mode: 'random' });
}

/** The id says which rules and when, so that it can be told apart in the list. @param {string} ruleset */
function newId(ruleset) {
  const localTime = new Date().toLocaleString('sv').slice(0, 16).replace(':', 'h').replace(' ', '-');
  return `${ruleset.slice(0, LONGEST_RULESET_NAME)}-${localTime}-${randomId().slice(-5)}`;
}

/** @param {Workspace} work @param {boolean} isPrimary */
export function newSandboxButton({ published: { name } }, isPrimary) {
  /** Kept, so that "Try again" finishes this sandbox and makes no other. @type {string | undefined} */
  let realm;
  async function create() {
    realm ??= newId(name);
    const { rulesetInForce } = await put(routeOf(realm), { ruleset: name, sandbox: true });
    listings++;
    await formParty(routeOf(realm), (await call(`rulesets/${rulesetInForce}`)).rules);
    settings.set({ realm });
  }
  return commandButton(t('New sandbox', 'Nouveau bac à sable'), create, {
    kind: isPrimary ? 'primary' : '',
    subject: 'a new sandbox',
  });
}

export const allSandboxesButton = () =>
  button(t('All sandboxes', 'Tous les bacs à sable'), () => {
    listings++;
    settings.set({ realm: '' });
  });

/** @param {Api['Realm']} realm */
const entry = ({ id, rulesetInForce }) =>
  line(
    html`<span><b>${id}</b><small class="stats">${rulesetInForce}</small></span>`,
    button(t('Open', 'Ouvrir'), () => settings.set({ realm: id }), { name: `${t('Open', 'Ouvrir')} ${id}` }),
  );

/** Those of the open ruleset come first, and then the latest. @param {Workspace} work */
export function sandboxList({ published }) {
  /** @param {Api['Realm']} realm */
  const isOfOtherRules = (realm) => Number(realm.ruleset.split('@')[0] !== published.name);
  const sandboxes = realms
    .load(listings, (signal) => listAll('realms', signal))
    .answer?.filter((realm) => realm.sandbox)
    .reverse()
    .sort((one, other) => isOfOtherRules(one) - isOfOtherRules(other));
  const matching = sandboxes?.filter(({ id }) => id.toLowerCase().includes(search.toLowerCase()));
  /** @param {string} text */
  const filter = (text) => {
    search = text;
    redraw();
  };
  const ifEmpty = search
    ? t('Nothing matches the search.', 'Rien ne correspond à la recherche.')
    : t('There is no sandbox yet.', 'Il n’y a pas encore de bac à sable.');
  return panel(
    t('Sandboxes', 'Bacs à sable'),
    html`${search || (sandboxes?.length ?? 0) > list.pageSize
      ? html`<div class="fields">${textField(t('Search', 'Chercher'), { value: search, set: filter }, 'search')}</div>`
      : nothing}
    ${answered({ ...realms, answer: matching }, (found) => list.draw(search, found, entry, ifEmpty))}`,
    { tools: countTag(matching?.length) },
  );
}
