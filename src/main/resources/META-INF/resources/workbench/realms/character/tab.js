// Finds a character, and lays out all that can be seen of it and done to it.
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { empty, panel, table } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { assetName } from '../assets.js';
import { cursorPager, pageQuery } from '../cursor-pages.js';
import { historyPanel } from '../history.js';
import { idForm } from '../id-form.js';
import { characterLink } from '../links.js';
import { Lookup, routeTo, withQuery } from '../lookup.js';
import { goTo, linkTo, settings } from '../place.js';
import { grantPanel } from './grant.js';
import { holdingsPanels } from './holdings.js';
import { privacyPanel } from './privacy.js';
import { progressPanel } from './progress.js';

/** @typedef {import('../page.js').OpenRealm} OpenRealm */
/** @typedef {Api['RealmCharacter'] & {route: string}} OpenCharacter */

/** @type {Lookup<Api['CharacterPage']>} */
const listed = new Lookup();
/** @type {Lookup<Api['RealmCharacter']>} */
const opened = new Lookup();

/** @param {OpenRealm} realm */
function characterList(realm) {
  const title = t('Characters', 'Personnages');
  const headings = [t('Character', 'Personnage'), t('Level', 'Niveau'), assetName(realm, { asset: 'gold' })];
  /** @param {Api['CharacterPage']} page */
  const show = ({ items, nextCursor }) =>
    html`${items.length > 0
      ? table(
          title,
          headings,
          items.map(({ id, level, gold }) => [characterLink(id), number(level), number(gold)]),
        )
      : empty(t('This realm has no characters.', 'Ce monde n’a aucun personnage.'))}${cursorPager(nextCursor)}`;
  return panel(title, answered(listed.read(withQuery(`${realm.route}/characters`, pageQuery())), show));
}

/** @param {OpenRealm} realm @param {string} id */
function characterView(realm, id) {
  const route = routeTo(`${realm.route}/characters`, id);
  return answered(opened.read(route), (found) => {
    const character = { ...found, route };
    return html`${holdingsPanels(realm, character)}${progressPanel(realm, character)}
      ${historyPanel(realm, t('History', 'Historique'), `${route}/history`, id)}
      <div class="columns">${grantPanel(realm, character)}${privacyPanel(realm, character)}</div>`;
  });
}

/** @param {OpenRealm} realm */
export function charactersTab(realm) {
  const { character } = settings.now;
  return html`<div class="row apart bottom">
      ${idForm(t('Character’s id', 'Identifiant du personnage'), t('Find', 'Chercher'), (id) =>
        goTo({ character: id }),
      )}
      ${character ? linkTo({}, t('All characters', 'Tous les personnages')) : nothing}
    </div>
    ${character ? characterView(realm, character) : characterList(realm)}`;
}
