import { Question } from '../core/api.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { panel } from '../parts/layout.js';
import { answered } from '../parts/problems.js';

/** @type {Question<Api['LevelGrid']>} */
const grid = new Question();

/** @param {number} xp @param {boolean | undefined} floored */
const amount = (xp, floored) =>
  floored ? html`<u>${number(xp, 9)}<span class="unseen"> ${t('floor', 'plancher')}</span></u>` : number(xp, 9);

/** @param {Api['LevelGrid']} answer */
function show({ rows }) {
  const values = rows.flatMap((row) => row.cells.map((cell) => cell.actorXp));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  /** @param {Api['LevelGridCell']} cell */
  const draw = (cell) =>
    html`<td
      aria-current=${cell.current ? 'true' : nothing}
      .style=${`--heat: ${(cell.actorXp - least) / (most - least || 1)}`}
    >
      ${amount(cell.actorXp, cell.actorFloored)}${cell.targetXp === undefined
        ? nothing
        : html`<small>/${amount(cell.targetXp, cell.targetFloored)}</small>`}
    </td>`;
  return html`<div class="scroll" tabindex="0">
      <table class="heat" aria-describedby="grid-axes">
        <thead>
          <tr>
            <td></td>
            ${rows[0].cells.map((cell) => html`<th scope="col">${cell.targetLevel ?? 'XP'}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr>
                <th scope="row">${row.actorLevel}</th>
                ${row.cells.map(draw)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p class="row note">
      <span id="grid-axes"
        >${t(
          "Rows are the actor's level, and columns the target's",
          "En ligne le niveau de l'acteur, en colonne celui de la cible",
        )}</span
      >
      <span><u>${t('Underlined', 'Souligné')}</u>${t(': raised to the floor', ' : relevé au plancher')}</span>
      <span><span class="framed">${t('Framed', 'Encadré')}</span>${t(': this scenario', ' : ce scénario')}</span>
    </p>`;
}

/** @param {Workspace} work @param {Api['XpScenario']} scenario */
export const gridPanel = (work, scenario) =>
  panel(
    t('Level gap', 'Écart de niveau'),
    answered(grid.ask('simulate/level-grid', { ...work.choice, scenario }), show),
    {
      kind: 'grid',
      note: t(
        "The actor's XP, then the target's, at other levels.",
        "L'XP de l'acteur, puis celle de la cible, à d'autres niveaux.",
      ),
    },
  );
