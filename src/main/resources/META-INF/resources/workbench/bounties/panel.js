// The list of flags, and the selected flag's panel.
import { number, percent, signed, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { empty, panel, tag } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { cancel } from './pointing.js';
import { inspectedFlags, inspection, isPlaying, settings } from './run.js';
import { hintWords, orderWords, outcomeWords, refusalWords, termWords, typeWords } from './words.js';

/** @typedef {import('./pointing.js').Scene} Scene */

/** @param {Scene} scene */
const framesSoFar = ({ film, frame }) => film.frames.filter(({ tick }) => tick <= frame.tick);

/** @param {Scene} scene @param {string} id */
const settlementOf = (scene, id) =>
  framesSoFar(scene)
    .flatMap((frame) => frame.settlements)
    .find(({ bounty }) => bounty === id);

/** @param {Api['SimulatedFlag']} flag @param {number} index */
export const flagTitle = ({ type, target, position }, index) =>
  `${index + 1}. ${typeWords(type)} ${target ?? `(${position?.x}, ${position?.y})`}`;

/** @param {Scene} scene */
export function flagList(scene) {
  const entries = (scene.film.world.flags ?? []).map((flag, index) => {
    const id = String(index);
    const open = scene.frame.flags.find(({ bounty }) => bounty === id);
    const outcome = open ? 'open' : (settlementOf(scene, id)?.outcome ?? 'notPosted');
    const isLater = (flag.tick ?? 0) > scene.frame.tick;
    return html`<button
      type="button"
      aria-pressed=${id === settings.now.selected}
      @click=${() => settings.set({ selected: id })}
    >
      <span>${flagTitle(flag, index)}</span>
      ${tag(
        isLater
          ? t(`at tick ${flag.tick}`, `au tick ${flag.tick}`)
          : `${outcomeWords(outcome)}${open?.reward ? ` · ${number(open.reward)}` : ''}`,
        outcome === 'completed' ? 'green' : open ? 'gold' : '',
      )}
    </button>`;
  });
  const reset = () => settings.set({ flags: [], selected: '0' });
  return panel(t('Flags', 'Drapeaux'), html`<div class="side">${entries}</div>`, {
    tools: settings.now.flags.length > 0 && button(t("Back to the world's own", 'Revenir à ceux du monde'), reset),
  });
}

/** @param {string} hero @param {unknown} verdict @param {Api['HeroJudgement'] | undefined} why */
function reasoning(hero, verdict, why) {
  const terms = Object.entries(why?.terms ?? {})
    .filter(([, value]) => value !== 0)
    .map(([term, value]) => `${termWords(term)} ${signed(Number(value.toFixed(2)))}`);
  return html`<li class="entry">
    <div class="row apart"><b>${hero}</b>${verdict}</div>
    ${why
      ? html`<p class="note">
          ${t('Score', 'Note')} <b>${number(Number(why.score.toFixed(2)))}</b> = ${terms.join(', ')}
        </p>`
      : nothing}
    ${why?.odds === undefined
      ? nothing
      : html`<p class="note">
          ${t(
            `Odds ${percent(why.odds)}, wants ${percent(why.oddsNeeded ?? 0)}`,
            `Chances ${percent(why.odds)}, en veut ${percent(why.oddsNeeded ?? 0)}`,
          )}
        </p>`}
    ${why?.hints.length
      ? html`<p class="hint">
          ${t('Would go with', 'Irait avec')} ${why.hints.map(hintWords).join(t(', or ', ', ou '))}.
        </p>`
      : nothing}
  </li>`;
}

/** @param {Scene} scene @param {Api['BountyPanel']} bounty */
function openBounty(scene, { id, holders, heroes, muster, odds, ticksDone, ticksNeeded, deadlineTick }) {
  const decisions = framesSoFar(scene).flatMap((frame) => frame.decisions);
  const holding = holders.map((hero) =>
    reasoning(
      hero,
      tag(orderWords(scene.frame.heroes.find((other) => other.id === hero)?.order ?? 'goTo'), 'gold'),
      decisions.findLast((made) => made.hero === hero && made.bounty === id && made.decision === 'takes')?.why,
    ),
  );
  const idle = Object.entries(heroes ?? {}).map(([hero, why]) =>
    reasoning(
      hero,
      why.accepts ? tag(t('would take it', 'la prendrait'), 'green') : tag(why.refusals.map(refusalWords).join(', ')),
      why,
    ),
  );
  const facts = [
    odds !== undefined && t(`odds ${percent(odds)}`, `chances ${percent(odds)}`),
    ticksNeeded !== undefined && `${ticksDone} / ${ticksNeeded} ticks`,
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
  return html`<div class="row">${facts.filter(Boolean).map((fact) => tag(fact))}</div>
    <ul class="list tall" tabindex="0" aria-label=${t('Heroes', 'Héros')}>
      ${holding}${idle}
    </ul>`;
}

/** @param {Api['BountySettlement']} settlement */
const settled = ({ outcome, tick, toTreasury, shares }) =>
  html`<p>
      ${t(
        `At tick ${tick}: ${outcomeWords(outcome)}. Back to the treasury: ${number(toTreasury)}.`,
        `Au tick ${tick} : ${outcomeWords(outcome)}. Rendu au trésor : ${number(toTreasury)}.`,
      )}
    </p>
    <ul class="list">
      ${shares.map(
        (share) =>
          html`<li>
            <b>${share.hero}</b
            ><span
              >${t('Gold', 'Or')} ${number(share.gold)} · XP ${number(share.xp)} · ${termWords('renown')}
              ${number(share.renown)}</span
            >
          </li>`,
      )}
    </ul>`;

/** @param {Scene} scene */
export function bountyPanel(scene) {
  const id = settings.now.selected;
  const settlement = settlementOf(scene, id);
  const open = settlement
    ? undefined
    : inspectedFlags(scene.work, scene.frame.tick).find((flag) => flag.panel.id === id);
  const waiting = isPlaying()
    ? t('Pause to read what each hero thinks.', 'Mettez en pause pour lire ce que pense chaque héros.')
    : t('This flag is not on the map at this tick.', "Ce drapeau n'est pas sur la carte à ce tick.");
  return panel(
    t(`Bounty ${Number(id) + 1}`, `Prime ${Number(id) + 1}`),
    html`${problem(inspection.failure)}${settlement
      ? settled(settlement)
      : open
        ? openBounty(scene, open.panel)
        : empty(waiting)}`,
    { tools: open && button(t('Cancel…', 'Annuler…'), () => cancel(scene, id)) },
  );
}
