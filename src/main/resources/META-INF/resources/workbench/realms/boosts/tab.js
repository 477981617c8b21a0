// A realm's boosts, on a calendar and in a list.
import { call, listAll } from '../../core/api.js';
import { currentCaller } from '../../core/caller.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { confirmed } from '../../parts/dialog.js';
import { asWritten, empty, panel, tag } from '../../parts/layout.js';
import { pagedTable } from '../../parts/paged-table.js';
import { answered } from '../../parts/problems.js';
import { commandButton, runCommand } from '../commands.js';
import { Lookup, routeTo } from '../lookup.js';
import { calendarPanel } from './calendar.js';
import { settingPanel } from './setting.js';
import { spreadsheetPanel } from './spreadsheet.js';
import { effectOf, inUtc } from './words.js';

const MOST_NAMED = 3;

/** @typedef {import('../page.js').OpenRealm} OpenRealm */

/** @type {Lookup<Api['RealmModifier'][]>} */
const listed = new Lookup();

const mayChange = () => currentCaller()?.role !== 'support';

/** @param {OpenRealm} realm @param {string} id */
async function remove(realm, id) {
  if (!(await confirmed(t(`Delete the boost ${id}?`, `Supprimer le bonus ${id} ?`), t('Delete', 'Supprimer')))) return;
  await runCommand(
    () => t(`Boost ${id}`, `Bonus ${id}`),
    async () => {
      await call(routeTo(`${realm.route}/modifiers`, id), undefined, { method: 'DELETE' });
      return () => t('Deleted. What it has paid stays paid.', 'Supprimé. Ce qu’il a rapporté reste acquis.');
    },
  );
}

/** @param {Api['RealmModifier']} boost */
function audienceOf({ characters }) {
  if (!characters) return t('Everyone', 'Tout le monde');
  const more = characters.length > MOST_NAMED ? ` +${characters.length - MOST_NAMED}` : '';
  return asWritten(characters.slice(0, MOST_NAMED).join(', ') + more || '–');
}

/** Those in force come first, and then the latest to start. @param {OpenRealm} realm @param {Api['RealmModifier'][]} boosts */
function listPanel(realm, boosts) {
  const title = t('Boosts', 'Bonus');
  const headings = [
    t('Name', 'Nom'),
    t('Effect', 'Effet'),
    t('Start (UTC)', 'Début (UTC)'),
    t('End (UTC)', 'Fin (UTC)'),
    t('For', 'Pour'),
  ];
  /** @param {Api['RealmModifier']} boost */
  const cells = (boost) => [
    html`${asWritten(boost.id)} ${boost.active ? tag(t('In force', 'En vigueur'), 'green') : nothing}`,
    effectOf(boost),
    inUtc(boost.from),
    inUtc(boost.until),
    audienceOf(boost),
    ...(mayChange()
      ? [commandButton(t(`Delete ${boost.id}`, `Supprimer ${boost.id}`), () => remove(realm, boost.id), true, 'link')]
      : []),
  ];
  const inOrder = boosts.toSorted(
    (one, other) => Number(other.active) - Number(one.active) || (other.from ?? '').localeCompare(one.from ?? ''),
  );
  return panel(
    title,
    boosts.length > 0
      ? pagedTable(title, realm.route, mayChange() ? [...headings, 'Action'] : headings, inOrder, cells)
      : empty(t('This realm has no boosts.', 'Ce monde n’a aucun bonus.')),
  );
}

/** @param {OpenRealm} realm */
export function boostsTab(realm) {
  const route = `${realm.route}/modifiers`;
  return answered(
    listed.read(route, (signal) => listAll(route, signal)),
    (boosts) =>
      html`${calendarPanel(boosts)}${listPanel(realm, boosts)}${mayChange()
        ? settingPanel(realm, boosts)
        : nothing}${spreadsheetPanel(realm, boosts, mayChange())}`,
  );
}
