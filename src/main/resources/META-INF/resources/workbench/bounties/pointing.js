// Aiming, placing and cancelling flags, by mouse, finger or keyboard. The service says what each would do.
import { Action, call, Question } from '../core/api.js';
import { number, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button } from '../parts/controls.js';
import { problem } from '../parts/problems.js';
import { flagsOf, inspect, isPlaying, pause, questionOf, settings } from './run.js';
import { obstacleWords, typeWords } from './words.js';

/** @typedef {{work: Workspace, film: Api['KingdomReplay'], frame: Api['ReplayFrame']}} Scene */
/** @typedef {{title: string, options: [string, () => unknown][]}} Prompt */

/** @type {Question<Api['KingdomInspection']>} */
const aiming = new Question();
const ordering = new Action();

/** @type {Api['Tile'] | undefined} */
export let cursor;
/** @type {Prompt | undefined} */
let prompt;
let promptedAt = '';

/** @param {Api['Tile'] | undefined} tile */
export function pointAt(tile) {
  if (tile?.x !== cursor?.x || tile?.y !== cursor?.y) {
    cursor = tile;
    redraw();
  }
}

/** @param {Prompt} [question] */
function offer(question) {
  prompt = question;
  redraw();
  requestAnimationFrame(() =>
    /** @type {HTMLElement | null} */ (document.querySelector(question ? '.prompt button' : '.map'))?.focus({
      preventScroll: true,
    }),
  );
}

/** @param {string} type @param {Api['Tile']} position @returns {Api['FlagAim']} */
function aimOf(type, position) {
  const { reward } = settings.now;
  return {
    type: /** @type {Api['BountyType']} */ (type),
    position,
    reward: reward > 0 && type !== 'warning' ? reward : undefined,
  };
}

/** @param {Api['BountyPreview']} preview */
const hindrance = ({ obstacle, affordable, treasury }) =>
  obstacle
    ? obstacleWords(obstacle)
    : affordable
      ? ''
      : t(`the treasury has only ${number(treasury)}`, `le trésor n'a que ${number(treasury)}`);

/**
 * Has the service check the new flags before keeping them, so that a refused flag cannot break the replay on show.
 * @param {Scene} scene @param {Api['SimulatedFlag'][]} flags @param {number} selected
 */
async function replan({ work, frame }, flags, selected) {
  await call('simulate/kingdom/inspection', { ...questionOf(work), world: { flags } });
  settings.set({ flags, tick: frame.tick, selected: String(selected) });
}

/** @param {Scene} scene @param {string} type @param {Api['Tile']} position @param {string} [target] */
export function place(scene, type, position, target) {
  pause();
  return ordering.run(async () => {
    const aim = aimOf(type, position);
    const preview = /** @type {Api['BountyPreview']} */ ((await inspect(scene.work, scene.frame.tick, aim)).preview);
    const flags = flagsOf(scene.film);
    /** @param {string | undefined} chosen */
    const post = (chosen) =>
      replan(
        scene,
        [
          ...flags,
          {
            ...aim,
            position: chosen ? undefined : position,
            target: chosen,
            tick: scene.frame.tick,
            deadlineMinutes: Number(settings.now.deadline) || undefined,
          },
        ],
        flags.length,
      );
    if (hindrance(preview)) {
      offer({ title: `${t('No flag:', 'Pas de drapeau :')} ${hindrance(preview)}.`, options: [] });
    } else if (!target && preview.candidates.length > 1) {
      offer({
        title: t('Which one?', 'Lequel ?'),
        options: preview.candidates.map(({ id }) => [id, () => ordering.run(() => post(id))]),
      });
    } else {
      await post(target ?? preview.candidates[0]?.id);
    }
  });
}

/** Shows what cancelling would refund, and asks for confirmation. @param {Scene} scene @param {string} bounty */
export function cancel(scene, bounty) {
  pause();
  return ordering.run(async () => {
    const found = (await inspect(scene.work, scene.frame.tick)).flags.find(({ panel }) => panel.id === bounty);
    if (!found) return;
    const { toTreasury, forfeited, shares } = found.cancellation;
    const walkers = shares.reduce((sum, share) => sum + share.gold, 0);
    const flags = flagsOf(scene.film).map((flag, index) =>
      String(index) === bounty ? { ...flag, cancelTick: scene.frame.tick } : flag,
    );
    offer({
      title: t(
        `Cancel this flag? Refund: ${number(toTreasury)}. To the heroes on their way: ${number(walkers)}. Forfeited: ${number(forfeited)}.`,
        `Annuler ce drapeau ? Remboursé : ${number(toTreasury)}. Aux héros en route : ${number(walkers)}. Perdu : ${number(forfeited)}.`,
      ),
      options: [
        [t('Cancel the flag', 'Annuler le drapeau'), () => ordering.run(() => replan(scene, flags, Number(bounty)))],
      ],
    });
  });
}

/** What a click would do, as the pointer moves. @param {Scene} scene */
export function aimLine({ work, frame }) {
  const { tool } = settings.now;
  if (!tool || !cursor || isPlaying()) {
    return t(
      'Choose a flag and click the map. Right-click a flag to cancel it, and double-click a carrier to rescue it. Keys: arrows, Enter, Delete.',
      'Choisissez un drapeau et cliquez sur la carte. Clic droit sur un drapeau pour l’annuler, double-clic sur un convoi pour le secourir. Clavier : flèches, Entrée, Suppr.',
    );
  }
  const aim = aimOf(tool, cursor);
  const preview = aiming.load([questionOf(work), frame.tick, aim], (signal) => inspect(work, frame.tick, aim, signal))
    .answer?.preview;
  const target = preview && (hindrance(preview) || preview.candidates.map(({ id }) => id).join(t(' or ', ' ou ')));
  return html`<b>${typeWords(tool)}</b> (${cursor.x}, ${cursor.y}) · ${t('costs', 'coûte')}
    <b>${number(preview?.cost)}</b>${target ? ` · ${target}` : ''}`;
}

/** The open prompt, if any. It closes when the run or the tick changes. @param {Scene} scene */
export function promptBox({ work, frame }) {
  const moment = JSON.stringify([questionOf(work), frame.tick]);
  if (moment !== promptedAt) prompt = ordering.failure = undefined;
  promptedAt = moment;
  /** @param {() => unknown} [then] */
  const close = (then) => () => {
    offer();
    then?.();
  };
  return html`${problem(ordering.failure)}${prompt
    ? html`<div
        class="prompt panel"
        role="dialog"
        aria-label=${prompt.title}
        @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && offer()}
      >
        <p>${prompt.title}</p>
        <div class="row">
          ${prompt.options.map(([words, choose]) => button(words, close(choose), { kind: 'primary' }))}${button(
            t('Close', 'Fermer'),
            close(),
          )}
        </div>
      </div>`
    : nothing}`;
}
