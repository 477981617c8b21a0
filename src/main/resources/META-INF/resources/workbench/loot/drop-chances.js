// A table of the chances of a drop: one row for each item of a monster, or for each monster that drops an item.
import { percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { Paging } from '../core/paging.js';
import { bothSides, comparedCell, onBothSides, sameUnlessShown } from '../parts/compared-cells.js';
import { pager } from '../parts/controls.js';
import { table } from '../parts/layout.js';
import { comparedRules, lacks, newTag } from '../parts/new-in-draft.js';
import { nameIn, units } from './items.js';
import { triesIn } from './tries.js';

const ROWS_A_PAGE = 10;

/**
 * The kills after which a drop has come with a given chance, and the worst case if pity gives any of these drops one.
 * @param {(Api['DropChance'] | undefined)[]} drops @param {{table?: string}} answer
 * @returns {['killsFor50' | 'killsFor90' | 'killsFor99' | 'mostKills', string][]}
 */
export function killsNeeded(drops, answer) {
  const { many } = triesIn(answer);
  /** @type {['killsFor50' | 'killsFor90' | 'killsFor99', string][]} */
  const fields = /** @type {const} */ ([50, 90, 99]).map((level) => [
    `killsFor${level}`,
    t(`${many} for a ${percent(level / 100)} chance`, `${many} pour ${percent(level / 100)} de chances`),
  ]);
  return drops.some((drop) => (drop?.mostKills ?? 0) > 1)
    ? [...fields, ['mostKills', t(`${many} at worst`, `${many} au pire`)]]
    : fields;
}

const pagings = { items: new Paging(), monsters: new Paging() };

/**
 * The best chance comes first. What only the other side drops comes last, with a chance of 0.
 * @template {{ruleset: string, draft?: boolean, table?: string, comparison?: T}} T
 * @param {Workspace} work @param {'items' | 'monsters'} kind What the rows are.
 * @param {{title: string, subject: unknown, answer: T, chancesOf: (side: T) => [string, Api['DropChance']][]}} content
 */
export function dropChances(work, kind, { title, subject, answer, chancesOf }) {
  const chances = new Map(bothSides(answer).map((side) => [side, new Map(chancesOf(side))]));
  /** @param {T} side @param {string} key */
  const drop = (side, key) => chances.get(side)?.get(key) ?? { chance: 0, perKill: 0 };
  const keys = [...new Set([...chances.values()].flatMap((side) => [...side.keys()]))].sort(
    (one, other) => drop(answer, other).chance - drop(answer, one).chance,
  );
  const needed = killsNeeded(
    [...chances.values()].flatMap((side) => [...side.values()]),
    answer,
  );
  const other = comparedRules(work);
  const names = { ...other?.loot?.[kind], ...work.rules.loot?.[kind] };
  const { page, pages, rows } = pagings[kind].cut(subject, keys, ROWS_A_PAGE);
  /** @param {string} key */
  const row = (key) => [
    html`${nameIn(names, key)} ${lacks(other, 'loot', kind, key) ? newTag() : nothing}`,
    comparedCell(onBothSides(answer, '%', (side) => drop(side, key).chance)),
    comparedCell(onBothSides(answer, units().items, (side) => drop(side, key).perKill)),
    ...needed.map(([field]) => comparedCell(onBothSides(answer, '', (side) => drop(side, key)[field]))),
  ];
  const headings = [
    `${kind === 'items' ? t('Items', 'Objets') : t('Monsters', 'Monstres')} (${keys.length})`,
    `${t('Chance', 'Chance')} ${triesIn(answer).each}`,
    `${t('Mean', 'Moyenne')} ${triesIn(answer).each}`,
    ...needed.map(([, heading]) => heading),
  ];
  return html`${table(title, headings, rows.map(row))}${pager(page, pages)}${sameUnlessShown(answer.comparison)}`;
}
