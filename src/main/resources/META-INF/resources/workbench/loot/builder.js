import { Question } from '../core/api.js';
import { same } from '../core/documents.js';
import { language, number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { bothSides, onBothSides } from '../parts/compared-cells.js';
import { comparisonPicker, sourceOf } from '../parts/comparison.js';
import { comparedFigure, empty, panel, tag } from '../parts/layout.js';
import { comparableSides, lacks } from '../parts/new-in-draft.js';
import { answered } from '../parts/problems.js';
import { builtItem, fitted, itemForm } from './built-item.js';
import { hasAffixes, withDefaults } from './defaults.js';
import { dropChances } from './drop-chances.js';
import { attributesOf, bonusNames, itemName, itemWithStats, nameIn } from './items.js';

const MOST_MONSTERS = 20_000;

/** @typedef {import('./items.js').Rules} Rules */

/** @type {Question<Api['ItemAppraisal']>} */
const appraisal = new Question();
/** @type {Question<Api['LootSources']>} */
const sources = new Question();

/** The names of the parts that the other rules cannot give this item. @param {Rules} rules @param {Api['ItemSpec']} item @param {Api['Rules']} other */
function newParts(rules, item, other) {
  if (!other.loot || lacks(other, 'loot', 'items', item.base)) return [nameIn(rules.items, item.base)];
  const theirs = fitted(withDefaults(other.loot), item);
  /** @param {Api['ItemRoll'] | undefined} attribute @param {object} known */
  const rolled = (attribute, known) =>
    attribute && `${nameIn(known, attribute.key)} (${t('roll', 'jet')} ${attribute.roll})`;
  const names = {
    quality: item.quality && nameIn(rules.qualities, item.quality),
    property: item.property && nameIn(rules.properties, item.property),
    prefix: rolled(item.prefix, rules.prefixes),
    stat: rolled(item.stat, rules.stats),
    upgrade: item.upgrade ? `+${item.upgrade}` : undefined,
  };
  return /** @type {(keyof typeof names)[]} */ (Object.keys(names)).flatMap((part) =>
    same(item[part], theirs[part]) ? [] : (names[part] ?? []),
  );
}

/** @param {Api['ItemAppraisal']} item */
const sharingTag = ({ contested }) =>
  tag(contested ? t('Contested: drawn for', 'Disputé : tiré au sort') : t('Ordinary drop', 'Butin ordinaire'));

/** @param {Rules} rules @param {Api['ItemAppraisal']} item */
const card = (rules, item) =>
  html`<div class="card" aria-live="polite">
      ${itemName(rules, item)}
      ${language === 'en' && item.names.fr !== item.names.en
        ? html`<p class="muted" lang="fr">${item.names.fr}</p>`
        : nothing}
      <ul>
        ${attributesOf(rules, item).map(
          ({ name, value, epic }) =>
            html`<li>${name} <b>${number(value, 9)}</b> ${epic ? tag(t('epic', 'épique'), 'gold') : nothing}</li>`,
        )}
      </ul>
      <div class="row">${sharingTag(item)}${tag(sourceOf(item), 'source')}</div>
    </div>
    ${item.comparison
      ? html`<div class="row note">
          ${tag(sourceOf(item.comparison), 'source')}${itemWithStats(rules, { item: item.comparison })}${sharingTag(
            item.comparison,
          )}
        </div>`
      : nothing}
    <div class="figures">
      ${Object.entries(bonusNames())
        .filter(
          ([bonus]) =>
            hasAffixes(rules) ||
            bothSides(item).some((side) => side[/** @type {import('./items.js').Bonus} */ (bonus)]),
        )
        .map(([bonus, name]) =>
          comparedFigure(
            name,
            onBothSides(item, 'point|points', (side) => side[/** @type {import('./items.js').Bonus} */ (bonus)]),
          ),
        )}
    </div>`;

/** @param {Workspace} work @param {Api['ItemSpec']} item */
function sourcesPanel(work, { base, prefix, stat }) {
  const title = t('Where it drops', 'Où il tombe');
  /** @param {Api['ItemRoll'] | undefined} attribute */
  const atLeast = (attribute) => attribute && { key: attribute.key, minRoll: attribute.roll };
  const wanted = { base, prefix: atLeast(prefix), stat: atLeast(stat) };
  const { request } = comparableSides(work, (other) => (other.loot ? [] : [base]));
  sources.ask('loot/sources', { ...request, wanted, limit: MOST_MONSTERS });
  return panel(
    title,
    answered(sources, (answer) =>
      answer.total === 0 && !answer.comparison?.total
        ? empty(t('No monster drops it.', 'Aucun monstre ne le laisse tomber.'))
        : dropChances(work, 'monsters', {
            title,
            subject: wanted,
            answer,
            chancesOf: (side) => side.sources.map(({ monster, odds }) => [monster, odds]),
          }),
    ),
    {
      note: t(
        'With these rolls or better, before any forging or upgrade.',
        'Avec ces jets ou mieux, avant toute forge ou amélioration.',
      ),
    },
  );
}

/** @param {Workspace} work @param {Rules} rules */
export function builderTab(work, rules) {
  if (Object.keys(rules.items).length === 0)
    return empty(t('This ruleset has no items.', 'Ce jeu de règles n’a aucun objet.'));
  const item = builtItem(rules);
  const { request, notice } = comparableSides(work, (other) => newParts(rules, item, other));
  appraisal.ask('loot/appraise', { ...request, item });
  return html`<div class="columns">
      ${panel(t('Build', 'Composer'), itemForm(rules, item))}
      ${panel(t('Appraisal', 'Expertise'), html`${notice}${answered(appraisal, (answer) => card(rules, answer))}`, {
        tools: comparisonPicker(work),
      })}
    </div>
    ${sourcesPanel(work, item)}`;
}
