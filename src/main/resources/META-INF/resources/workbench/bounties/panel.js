// The selected flag's panel: what can be done to it, how it stands, and what the heroes think of it.
import { number, percent, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { panel, tag } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { selectedFlag, stateOfFlag } from './flag-list.js';
import { flagPlan } from './flag-plan.js';
import { cancel, move, raise, remove, topUpWords } from './flags.js';
import { heroList } from './hero-list.js';
import { nameOf } from './names.js';
import { askForTile } from './pointing.js';
import { inspectedFlags, inspection, isPlaying } from './run.js';
import { edit } from './settings.js';
import { gold, outcomeWords, reasonWords, termWords } from './words.js';
import { treasuryOf } from './world.js';

/** @typedef {import('./run.js').Plan} Plan */
/** @typedef {import('./run.js').Scene} Scene */

/** @param {Scene} scene @param {number} index */
function mapActions(scene, index) {
  const { type, granted } = (scene.world.flags ?? [])[index];
  const disabled = scene.isCurrent && !stateOfFlag(scene, index)?.open;
  const raises = type === 'warning' || granted ? [] : scene.rules.terms.raises;
  const where = () => t(`Choose a new place for flag ${index + 1}.`, `Choisissez où déplacer le drapeau ${index + 1}.`);
  return html`${raises.map((amount) => button(`+${number(amount)}`, () => raise(scene, index, [amount]), { disabled }))}
  ${button(t('Cancel…', 'Annuler…'), () => cancel(scene, index), { disabled })}
  ${button(t('Move', 'Déplacer'), () => askForTile(scene, where, (now, tile) => move(now, index, tile)))}`;
}

/** @param {Api['BountyPanel']} bounty */
function facts({ type, reward, muster, odds, ticksDone, ticksNeeded, deadlineTick }) {
  const all = [
    odds !== undefined && t(`odds ${percent(odds)}`, `chances : ${percent(odds)}`),
    ticksNeeded !== undefined &&
      `${type === 'defend' ? t('watch', 'garde :') : t('escort', 'escorte :')} ${ticksDone} / ${ticksNeeded} ticks`,
    muster &&
      (muster.departed
        ? t('the party has left', 'le groupe est parti')
        : t(
            `gathered ${muster.gathered.length} of ${muster.size}`,
            `rassemblés : ${muster.gathered.length} sur ${muster.size}`,
          )),
    muster?.ticksLeft !== undefined &&
      t(`leaves within ${muster.ticksLeft} ticks`, `part dans ${muster.ticksLeft} ticks au plus`),
    deadlineTick !== undefined && t(`expires at tick ${deadlineTick}`, `expire au tick ${deadlineTick}`),
  ];
  return html`<div class="row">
    ${type === 'warning' ? nothing : tag(`${t('reward', 'récompense :')} ${gold(reward)}`, 'gold')}
    ${all.filter(Boolean).map((fact) => tag(fact))}
  </div>`;
}

/** @param {Api['BountySettlement']} settlement */
const settled = ({ outcome, tick, toTreasury, forfeited, shares }) =>
  html`<p>
      ${t(
        `At tick ${tick}: ${outcomeWords(outcome)}. Back to the treasury: ${gold(toTreasury)}.`,
        `Au tick ${tick} : ${outcomeWords(outcome)}. Rendu au trésor : ${gold(toTreasury)}.`,
      )}
      ${forfeited > 0 ? t(`Forfeited: ${gold(forfeited)}.`, `Perdu : ${gold(forfeited)}.`) : nothing}
    </p>
    <ul class="list" aria-label=${t('Shares', 'Parts')}>
      ${shares.map(
        (share) =>
          html`<li>
            <b>${nameOf(share.hero)}</b>
            <span>${gold(share.gold)} · ${number(share.xp)} XP · ${termWords('renown')} ${number(share.renown)}</span>
          </li>`,
      )}
    </ul>`;

/** @param {Plan} plan @param {Api['FlagRefusal']} refusal */
function notPosted(plan, refusal) {
  const missing = refusal.cost - refusal.treasury;
  return html`<div class="notice warning stack small">
    <p>${t(`Not posted at tick ${refusal.tick}:`, `Non posé au tick ${refusal.tick} :`)} ${reasonWords(refusal)}.</p>
    ${refusal.reason === 'treasuryTooLow'
      ? html`<div>${button(topUpWords(missing), () => edit({ treasury: treasuryOf(plan) + missing }))}</div>`
      : nothing}
  </div>`;
}

/** @param {Plan} plan @param {Api['BountySettlement'] | undefined} settlement */
function warningWords({ rules }, settlement) {
  const { radius, belowLevel } = rules.types.warning;
  return html`<p>
    ${settlement
      ? t(`Lifted at tick ${settlement.tick}.`, `Levé au tick ${settlement.tick}.`)
      : t(
          `Heroes below level ${belowLevel} stay ${radius} tiles away.`,
          `Les héros de niveau inférieur à ${belowLevel} restent à ${radius} cases de distance.`,
        )}
    ${t('Its fee is never returned.', 'Ses frais ne sont jamais rendus.')}
  </p>`;
}

/** @param {Scene} scene @param {number} index */
function standing(scene, index) {
  const state = stateOfFlag(scene, index);
  const flags = state?.open && inspectedFlags(scene);
  const note = (/** @type {string} */ words) => html`<p class="note">${words}</p>`;
  if (!state) return note(t('Working…', 'Calcul…'));
  const { type, tick } = (scene.world.flags ?? [])[index];
  const inspected = flags?.find((flag) => flag.panel.id === String(index));
  const summary = () => {
    if (state.notPosted) return notPosted(scene, state.notPosted);
    if (!state.open && !state.settlement)
      return note(t(`It is posted at tick ${tick}.`, `Il sera posé au tick ${tick}.`));
    if (type === 'warning') return html`${warningWords(scene, state.settlement)}${inspected && facts(inspected.panel)}`;
    if (state.settlement) return settled(state.settlement);
    if (inspected) return facts(inspected.panel);
    if (isPlaying()) {
      return note(t('Pause to read what each hero thinks.', 'Mettez en pause pour lire ce que pense chaque héros.'));
    }
    return inspection.pending ? note(t('Working…', 'Calcul…')) : problem(inspection.failure);
  };
  return html`${summary()}${heroList(scene, index, flags ?? [])}`;
}

/** @param {Plan} plan @param {Scene | undefined} scene */
export function bountyPanel(plan, scene) {
  const index = selectedFlag(plan.world);
  const flag = plan.world.flags?.[index];
  if (!flag) return nothing;
  return panel(
    `${flag.type === 'warning' ? t('Warning', 'Avertissement') : t('Bounty', 'Prime')} ${index + 1}`,
    html`<div class="row small" role="group" aria-label="Actions">
        ${scene && mapActions(scene, index)} ${button(t('Remove', 'Supprimer'), () => remove(plan.world, index))}
      </div>
      ${scene && standing(scene, index)} ${flagPlan(plan, index, stateOfFlag(scene, index)?.refusals ?? [])}`,
  );
}
