// A replay's answer: what was paid, beside what would have been.
import { call, Question } from '../../core/api.js';
import { number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { Paging } from '../../core/paging.js';
import { trackName } from '../../levels/shared.js';
import { withDefaults } from '../../loot/defaults.js';
import { itemWithStats, nameIn, units } from '../../loot/items.js';
import { pager } from '../../parts/controls.js';
import { difference, empty, figure, panel, table, unitFor } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { keyLabel } from '../labels.js';

const ITEMS_A_PAGE = 10;

const itemPaging = new Paging();
/** @type {Question<(Api['SeededKill'] & Api['ChangedKill'])[]>} */
const redrawnKills = new Question();

/** Totals are exact, so none of their digits is rounded away. @param {number} amount */
const exactly = (amount) => number(amount, 16);

/** @param {string} label @param {Api['BeforeAndAfter']} amounts @param {string} unit */
const total = (label, { before, after }, unit) =>
  figure(
    label,
    `${exactly(after)} ${unitFor(unit, after)}`,
    html`${t('Paid:', 'Payé :')} ${exactly(before)} ${unitFor(unit, before)} · ${difference(after - before, unit)}`,
  );

/** @param {string} label @param {{changed: number, replayed: number}} counts */
const changedCount = (label, { changed, replayed }) =>
  figure(label, t(`${exactly(changed)} of ${exactly(replayed)}`, `${exactly(changed)} sur ${exactly(replayed)}`));

/** @param {string} title @param {[string, Api['BeforeAndAfter']][]} rows */
const beforeAndAfter = (title, rows) =>
  rows.length === 0
    ? nothing
    : table(
        title,
        [title, t('Paid', 'Payé'), t('Replayed', 'Rejoué'), t('Change', 'Écart')],
        rows.map(([name, { before, after }]) => [name, exactly(before), exactly(after), difference(after - before)]),
      );

/** @param {number} skipped @param {string} reason */
const skippedNotice = (skipped, reason) =>
  skipped > 0
    ? html`<p class="notice warning">${t('Left out:', 'Hors du calcul :')} ${exactly(skipped)}. ${reason}</p>`
    : nothing;

/** @param {Api['ChangedAward'][]} examples */
function changedAwards(examples) {
  /** @param {Api['BeforeAndAfter']} amounts */
  const change = ({ before, after }) => (before === after ? exactly(after) : `${exactly(before)} → ${exactly(after)}`);
  const title = t('Latest changed awards', 'Derniers gains modifiés');
  return table(
    title,
    [title, t('Actor’s XP', 'XP de l’acteur'), t('Target’s XP', 'XP de la cible'), t('Coins', 'Pièces')],
    examples.map(({ event, actor, actorXp, targetXp, coins }) => [
      t(`${actor}, event ${exactly(event)}`, `${actor}, événement ${exactly(event)}`),
      ...[actorXp, targetXp, coins].map(change),
    ]),
  );
}

/** @param {Api['RealmReplay']} replay */
export function awardsPanel({ awards }) {
  const figures = () =>
    html`<div class="figures">
        ${changedCount(t('Awards that change', 'Gains modifiés'), awards)}
        ${total(t('Actors’ XP', 'XP des acteurs'), awards.actorXp, 'XP')}
        ${total(t('Targets’ XP', 'XP des cibles'), awards.targetXp, 'XP')}
        ${total(t('Coins transferred', 'Pièces transférées'), awards.coins, t('coin|coins', 'pièce|pièces'))}
      </div>
      <div class="columns">
        ${beforeAndAfter(
          t('Actors’ XP, by race', 'XP des acteurs, par race'),
          Object.entries(awards.actorXpByRace).map(([race, xp]) => [keyLabel(race), xp]),
        )}
        ${awards.examples.length > 0 ? changedAwards(awards.examples) : nothing}
      </div>`;
  return panel(
    t('XP awards', 'Gains d’XP'),
    html`${skippedNotice(
      awards.skipped,
      t('These rules lack their race or camp.', 'Leur race ou leur camp manque à ces règles.'),
    )}
    ${awards.replayed > 0 ? figures() : empty(t('No award to replay.', 'Aucun gain à rejouer.'))}`,
  );
}

/** Nothing if no award of the progression section was paid, or would be. @param {Workspace} work @param {Api['RealmReplay']} replay */
export function trackAwardsPanel(work, { trackAwards }) {
  if (!trackAwards) return nothing;
  return panel(
    t('XP on tracks', 'XP des pistes'),
    html`${skippedNotice(
        trackAwards.skipped,
        t('These rules cannot calculate them.', 'Ces règles ne permettent pas de les calculer.'),
      )}
      <div class="figures">
        ${changedCount(t('Payments that change', 'Versements modifiés'), trackAwards)}
        ${Object.entries(trackAwards.tracks).map(([track, xp]) => total(trackName(work, track), xp, 'XP'))}
      </div>
      ${beforeAndAfter(t('XP, by award', 'XP, par gain'), Object.entries(trackAwards.awards))}`,
  );
}

/** Each is drawn again from its seed. @param {Workspace} work @param {import('../../loot/defaults.js').Rules} rules @param {Api['ChangedKill'][]} examples */
function changedKills({ choice }, rules, examples) {
  redrawnKills.load([choice, examples], (signal) =>
    Promise.all(
      examples.map(async ({ kill, ...draw }) => ({
        ...(await call('simulate/kill', { ...choice, ...draw }, { signal })),
        kill,
        monster: draw.monster,
      })),
    ),
  );
  return html`<h3>${t('What the latest changed kills would drop', 'Butin des dernières victoires modifiées')}</h3>
    ${answered(
      { ...redrawnKills, answer: redrawnKills.current },
      (kills) =>
        html`<ul class="list" tabindex="0">
          ${kills.map(
            ({ kill, monster, drops }) =>
              html`<li class="entry">
                <div><b>${nameIn(rules.monsters, monster)}</b> <span class="note">${kill}</span></div>
                ${drops.length > 0 ? drops.map((drop) => itemWithStats(rules, drop)) : t('No item', 'Aucun objet')}
              </li>`,
          )}
        </ul>`,
    )}`;
}

/** @param {Workspace} work @param {import('../../loot/defaults.js').Rules} rules @param {Api['ReplayedKills']} kills */
function killFigures(work, rules, kills) {
  const items = { ...work.published.rules?.loot?.items, ...rules.items };
  /** @param {Api['BeforeAndAfter']} amounts */
  const size = ({ before, after }) => Math.abs(after - before);
  const changedItems = Object.entries(kills.items).sort(([, one], [, other]) => size(other) - size(one));
  const { page, pages, rows } = itemPaging.cut(kills.items, changedItems, ITEMS_A_PAGE);
  return html`<div class="figures">
      ${changedCount(t('Kills that change', 'Victoires modifiées'), kills)}${total(
        t('Gold', 'Or'),
        kills.gold,
        units().gold,
      )}${Object.entries(kills.currencies ?? {}).map(([key, amounts]) =>
        total(nameIn(rules.currencies, key), amounts, ''),
      )}
    </div>
    <div class="columns">
      ${beforeAndAfter(
        t('Items, by rarity', 'Objets, par rareté'),
        Object.entries(kills.rarities).map(([rarity, count]) => [nameIn(rules.rarities, rarity), count]),
      )}
      <div class="stack">
        ${beforeAndAfter(
          `${t('Items whose number changes', 'Objets dont le nombre change')} (${changedItems.length})`,
          rows.map(([item, count]) => [nameIn(items, item), count]),
        )}
        ${pager(page, pages)}
      </div>
    </div>
    ${kills.examples.length > 0 ? changedKills(work, rules, kills.examples) : nothing}`;
}

/** @param {Workspace} work @param {Api['RealmReplay']} replay */
export const killsPanel = (work, { kills }) =>
  panel(
    t('Kills', 'Victoires'),
    html`${skippedNotice(kills.skipped, t('These rules lack their monster.', 'Leur monstre manque à ces règles.'))}
    ${kills.replayed > 0 && work.rules.loot
      ? killFigures(work, withDefaults(work.rules.loot), kills)
      : empty(t('No kill to replay.', 'Aucune victoire à rejouer.'))}`,
    {
      note:
        kills.changed > 0 &&
        t(
          'These very kills are drawn again, so a difference may be luck. The Loot page gives the exact odds.',
          'Ces victoires mêmes sont tirées de nouveau : un écart peut tenir au hasard. La page Butin donne les probabilités exactes.',
        ),
    },
  );
