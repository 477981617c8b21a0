import { call, Question } from '../core/api.js';
import { valueAt } from '../core/documents.js';
import { percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { chart } from '../parts/chart.js';
import { bothSides, onBothSides } from '../parts/compared-cells.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { comparedFigure, empty, panel, tag } from '../parts/layout.js';
import { comparableSides, comparedRules, lacks, newTag } from '../parts/new-in-draft.js';
import { answered } from '../parts/problems.js';
import { hasAffixes, hasRarities, ownCurrencies } from './defaults.js';
import { dropChances, killsNeeded } from './drop-chances.js';
import { huntPanel } from './hunt.js';
import { nameIn, units } from './items.js';
import { byTryPanel, entriesReached, killerOf, publishedPanel } from './pity.js';
import { triesIn } from './tries.js';
import { quarry, wantedDrop, wantedForm, wantedInWords } from './wanted.js';

/** @typedef {import('./items.js').Rules} Rules */
/** @typedef {ReturnType<typeof wantedDrop>} Wanted */

/** An answer keeps what was wanted, since it stays on show until the next arrives. @type {Question<{odds: Api['LootOdds'], wanted: Wanted}>} */
const question = new Question();

/** @param {Api['LootOdds']} odds @param {string[]} keys @param {(side: Api['LootOdds']) => Record<string, number>} rows */
const perHundred = (odds, keys, rows) =>
  bothSides(odds).map((side) => ({
    name: sourceOf(side),
    type: /** @type {const} */ ('bar'),
    data: keys.map((key) => 100 * (rows(side)[key] ?? 0)),
  }));

/** @param {Rules} rules @param {Api['LootOdds']} odds */
function charts(rules, odds) {
  if (!hasRarities(rules)) return nothing;
  const rarities = Object.keys(odds.rarities).filter(
    (rarity) => hasAffixes(rules) || bothSides(odds).some((side) => side.rarities[rarity] > 0),
  );
  const { hundred } = triesIn(odds);
  const topRoll = Math.max(rules.rollWeights.length, ...Object.keys(odds.comparison?.statRolls ?? {}).map(Number));
  const rolls = Array.from({ length: topRoll }, (_, index) => String(index + 1));
  return html`<div class="columns">
    ${chart(t(`Items ${hundred}, by rarity`, `Objets ${hundred}, par rareté`), {
      sideways: true,
      categories: rarities.map((rarity) => nameIn(rules.rarities, rarity)),
      series: perHundred(odds, rarities, (side) => side.rarities),
    })}
    ${hasAffixes(rules)
      ? chart(t(`Items ${hundred}, by stat roll`, `Objets ${hundred}, par jet de statistique`), {
          categories: rolls,
          axis: t('Roll', 'Jet'),
          series: perHundred(odds, rolls, (side) => side.statRolls),
        })
      : nothing}
  </div>`;
}

/** @param {Workspace} work @param {Rules} rules @param {Api['LootOdds']} odds @param {Wanted} wanted */
function wantedFigures(work, rules, odds, wanted) {
  const atAnyRarity = wanted.base && Object.hasOwn(odds.items, wanted.base) ? odds.items[wanted.base].chance : 0;
  const isNew = wanted.base && lacks(comparedRules(work), 'loot', 'items', wanted.base);
  return html`<h3>${t('Wanted:', 'Objet voulu :')} ${wantedInWords(rules, wanted)} ${isNew ? newTag() : nothing}</h3>
    <div class="figures">
      ${comparedFigure(
        t('Chance of the wanted drop', 'Chance de l’objet voulu'),
        onBothSides(odds, '%', (side) => side.wanted?.chance ?? 0),
        atAnyRarity > 0 && wanted.minRarity
          ? t(`${percent(atAnyRarity)} at any rarity`, `${percent(atAnyRarity)} toutes raretés confondues`)
          : undefined,
      )}
      ${killsNeeded(
        bothSides(odds).map((side) => side.wanted),
        odds,
      ).map(([field, label]) =>
        comparedFigure(
          label,
          onBothSides(odds, triesIn(odds).unit, (side) => side.wanted?.[field]),
        ),
      )}
    </div>`;
}

/** @param {Workspace} work @param {Rules} rules @param {Api['LootOdds']} odds @param {Wanted} wanted */
const show = (work, rules, odds, wanted) =>
  html`<div class="figures">
      ${bothSides(odds).some((side) => side.gold > 0)
        ? comparedFigure(
            `${t('Gold', 'Or')} ${triesIn(odds).each}`,
            onBothSides(odds, units().gold, (side) => side.gold),
          )
        : nothing}
      ${ownCurrencies(rules).map((key) =>
        comparedFigure(
          `${nameIn(rules.currencies, key)} ${triesIn(odds).each}`,
          onBothSides(odds, '', (side) => valueAt(side.currencies, [key]) ?? 0),
        ),
      )}
      ${comparedFigure(
        `${t('Items', 'Objets')} ${triesIn(odds).each}`,
        onBothSides(odds, units().items, (side) => side.allItems),
      )}
      ${hasAffixes(rules) || bothSides(odds).some((side) => side.contestedShare > 0)
        ? comparedFigure(
            t('Items that are contested', 'Part des objets disputés'),
            onBothSides(odds, '%', (side) => side.contestedShare),
          )
        : nothing}
    </div>
    ${wantedFigures(work, rules, odds, wanted)}${charts(rules, odds)}
    ${dropChances(work, 'items', {
      title: t('Items', 'Objets'),
      subject: [odds.monster, odds.table],
      answer: odds,
      chancesOf: (side) => Object.entries(side.items),
    })}`;

/** @param {Workspace} work @param {Rules} rules */
export function oddsTab(work, rules) {
  const chosen = quarry(rules);
  const key = chosen.monster ?? chosen.table;
  if (!key) return empty(t('This ruleset has no monsters.', 'Ce jeu de règles n’a aucun monstre.'));
  const wanted = wantedDrop(rules);
  const { request, notice } = comparableSides(work, (other) =>
    lacks(other, 'loot', chosen.table ? 'tables' : 'monsters', key)
      ? [chosen.table ?? nameIn(rules.monsters, key)]
      : [],
  );
  const entries = entriesReached(rules, chosen);
  const killer = killerOf(entries);
  const asked = { ...request, ...chosen, ...killer.request, wanted };
  const { answer } = question.load(asked, async (signal) => ({
    odds: await call('loot/odds', asked, { signal }),
    wanted,
  }));
  return html`${panel(
    t('Exact odds', 'Probabilités exactes'),
    html`${wantedForm(rules, chosen, wanted, killer.fields)}${notice}${answered(question, (found) =>
      show(work, rules, found.odds, found.wanted),
    )}`,
    { tools: html`${answer ? tag(sourceOf(answer.odds), 'source') : nothing}${comparisonPicker(work)}` },
  )}
  ${entries.some(({ pity }) => pity) && answer
    ? byTryPanel(asked, answer.odds.wanted, wantedInWords(rules, wanted))
    : nothing}${publishedPanel(work, rules, chosen)}${huntPanel(rules, { ...asked, partySize: undefined })}`;
}
