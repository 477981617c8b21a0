// What the odds page adds for tables that have pity, scales or published odds.
import { Question } from '../core/api.js';
import { valueAt } from '../core/documents.js';
import { language, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { typeset } from '../core/typography.js';
import { chart } from '../parts/chart.js';
import { sourceOf } from '../parts/comparison.js';
import { numberField } from '../parts/controls.js';
import { empty, panel } from '../parts/layout.js';
import { pagedTable } from '../parts/paged-table.js';
import { answered } from '../parts/problems.js';
import { settings } from './items.js';

const MOST_TRIES = 10_000;

/** @typedef {import('./items.js').Rules} Rules */
/** @typedef {{monster?: string, table?: string}} Quarry */

/** @type {Question<Api['ChanceByTry']>} */
const byTry = new Question();
/** @type {Question<Api['PublishedOdds']>} */
const published = new Question();

/** @param {Rules} rules @param {Quarry} chosen */
const topTable = (rules, { monster, table }) => table ?? rules.monsters[monster ?? ''].table;

/** Every entry that a kill can reach. @param {Rules} rules @param {Quarry} chosen */
export function entriesReached(rules, chosen) {
  const tables = new Set([topTable(rules, chosen)]);
  /** @type {Api['LootTableEntry'][]} */
  const entries = [];
  for (const key of tables) {
    for (const entry of Object.values(key === undefined ? {} : rules.tables[key].entries)) {
      entries.push(entry);
      tables.add(entry.table).add(entry.otherwise);
    }
  }
  return entries;
}

/** The killer's level and party are asked for only if a scale reads them. @param {Api['LootTableEntry'][]} entries */
export function killerOf(entries) {
  /** @param {RegExp} name */
  const isRead = (name) => entries.some(({ scale }) => scale && name.test(scale));
  const [readsLevel, readsParty] = [isRead(/(?<!\.)\blevel\b/), isRead(/\bpartySize\b/)];
  const { level, present, dropPercent } = settings.now;
  return {
    request: {
      level: readsLevel ? level : undefined,
      partySize: readsParty ? present : undefined,
      modifiers: dropPercent === 100 ? undefined : { dropPercent },
    },
    fields: [
      readsLevel
        ? numberField(t('Killer’s level', 'Niveau du vainqueur'), settings.bind('level'), 1, 1_000_000)
        : nothing,
      readsParty ? numberField(t('Members present', 'Membres présents'), settings.bind('present'), 1, 201) : nothing,
      numberField(t('Drop boost (%)', 'Bonus de butin (%)'), settings.bind('dropPercent'), 0, 100_000),
    ],
  };
}

/** @param {string} title @param {Api['ChanceByTry']} answer @param {'chance' | 'cumulative'} field */
function tryChart(title, answer, field) {
  /** @param {string} name @param {(number | undefined)[]} shares */
  const line = (name, shares) => ({
    name,
    type: /** @type {const} */ ('line'),
    data: shares.map((share) => share && 100 * share),
  });
  const { tries, comparison } = answer;
  const longest = comparison && comparison.tries.length > tries.length ? comparison.tries : tries;
  return chart(title, {
    categories: longest.map((one) => String(one.number)),
    axis: t('Try', 'Essai'),
    most: tries.at(-1)?.[field] === 1 ? 100 : undefined,
    series: [
      line(
        t('With pity', 'Avec protection'),
        tries.map((one) => one[field]),
      ),
      line(
        t('Without pity', 'Sans protection'),
        tries.map((one) => one[`${field}WithoutPity`]),
      ),
      ...(comparison
        ? [
            line(
              sourceOf(comparison),
              comparison.tries.map((one) => one[field]),
            ),
          ]
        : []),
    ],
  });
}

/** It goes as far as the worst case, or else a 99% chance. @param {object} asked @param {Api['DropChance']} [wanted] @param {string} [wantedInWords] */
export function byTryPanel(asked, wanted, wantedInWords) {
  const tries = Math.min(MOST_TRIES, wanted?.mostKills ?? wanted?.killsFor99 ?? 100);
  return panel(
    t('Chance by try', 'Chance à chaque essai'),
    tries === 1
      ? empty(
          t(
            'Choose a wanted item that does not drop every time.',
            'Choisissez un objet voulu qui ne tombe pas à chaque fois.',
          ),
        )
      : answered(
          byTry.ask('loot/chance-by-try', { ...asked, tries }),
          (answer) =>
            html`<div class="columns">
              ${tryChart(
                t('Chance of this try, after misses (%)', 'Chance de cet essai, après des échecs (%)'),
                answer,
                'chance',
              )}
              ${tryChart(t('Chance of having it by then (%)', 'Chance de l’avoir obtenu (%)'), answer, 'cumulative')}
            </div>`,
        ),
    { note: t(`For a new player who wants: ${wantedInWords}.`, `Pour un nouveau joueur qui veut : ${wantedInWords}.`) },
  );
}

/** @param {Api['PublishedOdds']} odds */
function publishedOdds(odds) {
  /** @param {number} chance */
  const exactly = (chance) => chance.toLocaleString(language, { style: 'percent', maximumSignificantDigits: 5 });
  /** @param {string} title @param {Api['PublishedOutcome'][]} outcomes */
  const list = (title, outcomes) =>
    outcomes.length === 0
      ? nothing
      : pagedTable(
          title,
          odds.table,
          [
            title,
            t('Base chance', 'Chance de base'),
            t('Long-run chance', 'Chance à long terme'),
            t('Most draws needed', 'Tirages au plus'),
          ],
          outcomes,
          ({ name, baseChance, longRunChance, mostDraws }) => [
            name,
            exactly(baseChance),
            exactly(longRunChance),
            number(mostDraws, 16),
          ],
          'numbers',
        );
  return html`${odds.guarantees.map((guarantee) => html`<p>${typeset(guarantee)}</p>`)}${list(
    t('By rarity', 'Par rareté'),
    odds.rarities,
  )}${list(t('By prize', 'Par lot'), odds.outcomes)}`;
}

/** Players see a published version, and never a draft. @param {Workspace} work @param {Rules} rules @param {Quarry} chosen */
export function publishedPanel(work, rules, chosen) {
  const table = topTable(rules, chosen);
  if (table === undefined || !rules.tables[table].published) return nothing;
  const title = t('Published odds', 'Probabilités publiées');
  const { name, ruleset } = work.published;
  if (!valueAt(work.published.rules, ['loot', 'tables', table, 'published'])) {
    return panel(
      title,
      empty(
        t(
          'Players can read these odds once the draft is published.',
          'Les joueurs pourront lire ces probabilités une fois le brouillon publié.',
        ),
      ),
    );
  }
  const route = `odds/${encodeURIComponent(table)}`;
  return panel(title, answered(published.ask(`rulesets/${ruleset}/${route}`), publishedOdds), {
    note: t(
      `As ${ruleset} has them. The players’ page needs no key, and follows the latest version.`,
      `Telles que dans ${ruleset}. La page des joueurs ne demande pas de clé, et suit la dernière version.`,
    ),
    tools: html`<a href="v1/rulesets/${name}/${route}" target="_blank"
      >${t('Open the players’ page', 'Ouvrir la page des joueurs')}</a
    >`,
  });
}
