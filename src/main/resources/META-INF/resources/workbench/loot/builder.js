import { Question } from '../core/api.js';
import { number, percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { comparisonPicker, sides, sourceOf } from '../parts/comparison.js';
import { among, numberField, orNone, selectField } from '../parts/controls.js';
import { difference, empty, figure, panel, table, tag } from '../parts/layout.js';
import { answered } from '../parts/problems.js';
import { choicesOf, itemName, nameIn, settings, sortedChoicesOf } from './items.js';

/** @typedef {import('./items.js').Rules} Rules */

/** @type {Question<Api['ItemAppraisal']>} */
const appraisal = new Question();
/** @type {Question<Api['LootSources']>} */
const sources = new Question();

/**
 * The item that the settings describe, without the parts that the ruleset does not allow for its type.
 * @param {Rules} rules @returns {Api['ItemSpec']}
 */
export function builtItem(rules) {
  const now = settings.now;
  const base = among(now.base, Object.keys(rules.items));
  const type = rules.types[rules.items[base].type];
  /** @param {string} key @param {number} roll @param {object} known */
  const rolled = (key, roll, known) =>
    Object.hasOwn(known, key) ? { key, roll: Math.min(roll, rules.rollWeights.length) } : undefined;
  return type.pool
    ? {
        base,
        quality: (type.qualityAdds && among(now.quality, Object.keys(rules.qualities), '')) || undefined,
        property: among(now.property, type.forgedProperties ?? [], '') || undefined,
        prefix: rolled(now.prefix, now.prefixRoll, rules.prefixes),
        stat: rolled(now.stat, now.statRoll, rules.stats),
        upgrade: now.upgrade,
      }
    : { base };
}

/** @param {Rules} rules @param {Api['ItemSpec']} item */
function form(rules, item) {
  const type = rules.types[rules.items[item.base].type];
  const qualities = Object.keys(rules.qualities).sort(
    (one, other) => rules.qualities[one].rank - rules.qualities[other].rank,
  );
  const top = rules.rollWeights.length;
  return html`<div class="fields two">
    ${selectField(t('Item', 'Objet'), { ...settings.bind('base'), value: item.base }, sortedChoicesOf(rules.items))}
    ${type.pool
      ? html`${numberField(t('Upgrade', 'Amélioration'), settings.bind('upgrade'), 0, 15)}
        ${selectField(t('Prefix', 'Préfixe'), settings.bind('prefix'), orNone(sortedChoicesOf(rules.prefixes)))}
        ${numberField(t('Prefix roll', 'Jet du préfixe'), settings.bind('prefixRoll'), 1, top)}
        ${selectField(t('Stat', 'Statistique'), settings.bind('stat'), orNone(sortedChoicesOf(rules.stats)))}
        ${numberField(t('Stat roll', 'Jet de la statistique'), settings.bind('statRoll'), 1, top)}`
      : nothing}
    ${type.pool && type.qualityAdds
      ? html`${selectField(t('Quality', 'Qualité'), settings.bind('quality'), choicesOf(rules.qualities, qualities))}
        ${selectField(
          t('Forged property', 'Propriété forgée'),
          settings.bind('property'),
          orNone(choicesOf(rules.properties, type.forgedProperties ?? [])),
        )}`
      : nothing}
  </div>`;
}

/** @param {Rules} rules @param {Api['ItemAppraisal']} item */
function card(rules, item) {
  const changes = item.comparison?.differences;
  /** @param {Api['ItemAttribute'] | undefined} attribute */
  const line = (attribute) =>
    attribute &&
    html`<li>
      ${attribute.name} <b>${number(attribute.value)}</b> ${attribute.epic ? tag(t('epic', 'épique'), 'gold') : nothing}
    </li>`;
  return html`<div class="card" aria-live="polite">
      ${itemName(rules, item)}
      <p class="muted" lang=${t('fr', 'en')}>${t(item.names.fr, item.names.en)}</p>
      <ul>
        ${line(item.prefix)}${line(item.stat)}
      </ul>
      <div class="row">
        ${tag(
          item.contested ? t('Contested: drawn for', 'Disputé : tiré au sort') : t('Ordinary drop', 'Butin ordinaire'),
        )}${tag(sourceOf(item), 'source')}
      </div>
      ${item.comparison
        ? html`<p class="note">${item.comparison.ruleset} ${itemName(rules, item.comparison)}</p>`
        : nothing}
    </div>
    <div class="figures">
      ${figure(
        t('Damage bonus', 'Bonus de dégâts'),
        number(item.damageBonus),
        changes && difference(changes.damageBonus),
      )}
      ${figure('Absorption', number(item.absorptionBonus), changes && difference(changes.absorptionBonus))}
      ${figure(t('Requirement', 'Prérequis'), number(item.requirement), changes && difference(changes.requirement))}
    </div>`;
}

/** @param {Workspace} work @param {Rules} rules */
export function builderTab(work, rules) {
  if (Object.keys(rules.items).length === 0)
    return empty(t('This ruleset has no items.', "Ce jeu de règles n'a aucun objet."));
  const item = builtItem(rules);
  const appraised = appraisal.ask('loot/appraise', { ...sides(work), item }).answer;
  /** @param {Api['ItemRoll'] | undefined} asked @param {Api['ItemAttribute'] | undefined} shown */
  const atLeast = (asked, shown) =>
    asked && { key: asked.key, minRoll: shown?.key === asked.key ? shown.roll : asked.roll };
  const wanted = {
    base: item.base,
    prefix: atLeast(item.prefix, appraised?.prefix),
    stat: atLeast(item.stat, appraised?.stat),
  };
  const where = t('Where it drops', 'Où il tombe');
  /** @param {Api['LootSources']} found */
  const showSources = (found) =>
    found.total === 0
      ? empty(t('No monster drops it.', 'Aucun monstre ne le laisse tomber.'))
      : table(
          where,
          [
            t('Monster', 'Monstre'),
            t('Chance per kill', 'Chance par victoire'),
            t('Kills for 50%', 'Victoires pour 50 %'),
            t('for 90%', 'pour 90 %'),
            t('for 99%', 'pour 99 %'),
          ],
          found.sources.map(({ monster, odds }) => [
            nameIn(rules.monsters, monster),
            percent(odds.chance),
            number(odds.killsFor50),
            number(odds.killsFor90),
            number(odds.killsFor99),
          ]),
        );
  return html`<div class="columns">
      ${panel(t('Build', 'Composer'), form(rules, item))}
      ${panel(
        t('Appraisal', 'Expertise'),
        answered(appraisal, (answer) => card(rules, answer)),
        { tools: comparisonPicker(work) },
      )}
    </div>
    ${panel(where, answered(sources.ask('loot/sources', { ...work.choice, wanted, limit: 8 }), showSources), {
      note: t(
        'With these rolls or better, before any forging or upgrade.',
        'Avec ces jets ou mieux, avant toute forge ou amélioration.',
      ),
    })}`;
}
