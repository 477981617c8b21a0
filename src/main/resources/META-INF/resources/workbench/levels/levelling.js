// The kills and hours to each level of a track, for a mix of monsters.
import { Question } from '../core/api.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { nameIn, sortedChoicesOf, units } from '../loot/items.js';
import { chart } from '../parts/chart.js';
import { bothSides, comparedCell, onBothSides } from '../parts/compared-cells.js';
import { sourceOf } from '../parts/comparison.js';
import { button, numberField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { longMenu } from '../parts/long-menu.js';
import { comparableSides, lacks } from '../parts/new-in-draft.js';
import { pagedTable } from '../parts/paged-table.js';
import { answered } from '../parts/problems.js';
import { settings } from './settings.js';
import { partyAndBoost, partyAndBoostFields, trackName } from './shared.js';

const MOST_MONSTERS = 20;
const HIGHEST_LEVEL = 1_000_000;

/** An empty level field holds -1. @typedef {(typeof settings.now.hunt)[number]} Hunted */

/** @type {Question<Api['Levelling']>} */
const levelling = new Question();

/** @param {string} monster @returns {Hunted} */
const atEveryLevel = (monster) => ({ monster, fromLevel: -1, toLevel: -1, weight: 1 });

/** @param {Api['Levelling']} answer */
function show(answer) {
  const rows = new Map(bothSides(answer).map((side) => [side, new Map(side.levels.map((row) => [row.level, row]))]));
  /** @param {Api['Levelling']} side @param {number} level */
  const rowAt = (side, level) => rows.get(side)?.get(level);
  const levels = [...new Set([...rows.values()].flatMap((side) => [...side.keys()]))].sort((one, other) => one - other);
  const axis = t('Level', 'Niveau');
  /** @param {number} level */
  const cells = (level) => [
    number(level),
    comparedCell(onBothSides(answer, 'XP', (side) => rowAt(side, level)?.xpPerKill)),
    comparedCell(onBothSides(answer, units().kills, (side) => rowAt(side, level)?.kills)),
    comparedCell(onBothSides(answer, 'h', (side) => rowAt(side, level)?.hours)),
  ];
  return html`${answer.stuckAt === undefined
      ? nothing
      : html`<p class="notice warning" role="status">
          ${t(
            `At level ${answer.stuckAt} these kills pay no XP, so a character stays there.`,
            `Au niveau ${answer.stuckAt}, ces victoires ne rapportent pas d’XP : le personnage y reste.`,
          )}
        </p>`}
    <div class="columns">
      ${chart(t('Kills to reach each level', 'Victoires pour atteindre chaque niveau'), {
        categories: levels.map(String),
        axis,
        series: bothSides(answer).map((side) => ({
          name: sourceOf(side),
          type: 'line',
          data: levels.map((level) => rowAt(side, level)?.kills),
        })),
      })}
      <div class="stack short">
        ${pagedTable(
          t('Kills by level', 'Victoires par niveau'),
          answer.track,
          [axis, t('Per kill', 'Par victoire'), t('Kills in all', 'Victoires en tout'), t('Time', 'Durée')],
          levels,
          cells,
          'numbers',
        )}
      </div>
    </div>`;
}

/** @param {import('../parts/controls.js').Choices} monsters @param {Hunted[]} hunt @param {number} index */
function huntedFields(monsters, hunt, index) {
  /** @template {keyof Hunted} K @param {K} field @returns {Binding<Hunted[K]>} */
  const bind = (field) => ({
    value: hunt[index][field],
    set: (value) => settings.set({ hunt: hunt.with(index, { ...hunt[index], [field]: value }) }),
  });
  const place = index === 0 ? '' : ` ${index + 1}`;
  return html`<div class="row bottom grant-line">
    ${longMenu(`hunted ${index}`, t('Monster', 'Monstre') + place, bind('monster'), monsters)}
    ${numberField(t('From level', 'Du niveau') + place, bind('fromLevel'), 0, HIGHEST_LEVEL, t('first', 'premier'))}
    ${numberField(t('To level', 'Au niveau') + place, bind('toLevel'), 0, HIGHEST_LEVEL, t('last', 'dernier'))}
    ${numberField(t('Weight', 'Poids') + place, bind('weight'), 1, 1_000_000)}
    ${hunt.length > 1
      ? button('✕', () => settings.set({ hunt: hunt.toSpliced(index, 1) }), {
          name: t(`Remove monster ${index + 1}`, `Retirer le monstre ${index + 1}`),
        })
      : nothing}
  </div>`;
}

/** Nothing if no kill pays into the track. @param {Workspace} work @param {string} track */
export function levellingPanel(work, track) {
  const all = work.rules.loot?.monsters ?? {};
  const monsters = sortedChoicesOf(all);
  const isPaid = Object.values(work.rules.progression?.awards ?? {}).some(
    (award) => award.onKill && award.track === track,
  );
  if (!isPaid || monsters.length === 0) return nothing;
  const chosen = settings.now.hunt.filter(({ monster }) => Object.hasOwn(all, monster));
  const hunt = chosen.length > 0 ? chosen : [atEveryLevel(monsters[0][0])];
  const { request, notice } = comparableSides(work, (other) => [
    ...(lacks(other, 'progression', 'tracks', track) ? [trackName(work, track)] : []),
    ...hunt
      .filter(({ monster }) => lacks(other, 'loot', 'monsters', monster))
      .map(({ monster }) => nameIn(all, monster)),
  ]);
  levelling.ask('simulate/levelling', {
    ...request,
    ...partyAndBoost(),
    track,
    killsPerHour: settings.now.killsPerHour,
    monsters: hunt.map(({ monster, weight, fromLevel, toLevel }) => ({
      monster,
      weight,
      fromLevel: fromLevel < 0 ? undefined : fromLevel,
      toLevel: toLevel < 0 ? undefined : toLevel,
    })),
  });
  return panel(
    t('Kills to each level', 'Victoires jusqu’à chaque niveau'),
    html`${hunt.map((_, index) => huntedFields(monsters, hunt, index))}
      <div>
        ${button(
          t('Add a monster', 'Ajouter un monstre'),
          () => settings.set({ hunt: [...hunt, atEveryLevel(monsters[hunt.length % monsters.length][0])] }),
          { disabled: hunt.length >= MOST_MONSTERS },
        )}
      </div>
      <div class="fields">
        ${numberField(
          t('Kills per hour', 'Victoires par heure'),
          settings.bind('killsPerHour'),
          1,
          1_000_000,
        )}${partyAndBoostFields()}
      </div>
      ${notice}${answered(levelling, show)}`,
    {
      note: t(
        'At each level, the character shares its kills among the monsters by their weights.',
        'À chaque niveau, le personnage répartit ses victoires entre les monstres selon leur poids.',
      ),
    },
  );
}
