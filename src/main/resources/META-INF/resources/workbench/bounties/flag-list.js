// The world's flags, each with what has become of it by the tick on show.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { empty, panel, tag } from '../parts/layout.js';
import { flagTitle } from './names.js';
import { framesSoFar } from './run.js';
import { edits, restore, settings } from './settings.js';
import { gold, outcomeWords } from './words.js';

/** @typedef {import('./run.js').Scene} Scene */

/** The place of the flag whose panel is open. A link may name one that is gone. @param {Api['SimulatedWorld']} world */
export const selectedFlag = ({ flags = [] }) =>
  flags[Number(settings.now.selected)] ? Number(settings.now.selected) : 0;

/** Undefined while the run is being played again. @param {Scene | undefined} scene @param {number} index */
export function stateOfFlag(scene, index) {
  if (!scene?.isCurrent) return undefined;
  const isIts = (/** @type {{bounty: string}} */ { bounty }) => bounty === String(index);
  const frames = framesSoFar(scene);
  const refusals = frames.flatMap((frame) => frame.refusals ?? []).filter(isIts);
  return {
    open: scene.frame.flags.find(isIts),
    settlement: frames.flatMap((frame) => frame.settlements).find(isIts),
    notPosted: refusals.find(({ raise }) => raise === undefined),
    refusals,
  };
}

/** @param {Api['SimulatedFlag']} flag @param {ReturnType<typeof stateOfFlag>} state */
function stateTag({ type, tick }, state) {
  if (!state) return nothing;
  const { open, settlement, notPosted } = state;
  if (type === 'warning' && (open || settlement)) return tag(open ? t('in force', 'en vigueur') : t('lifted', 'levé'));
  if (open) return tag(`${outcomeWords('open')} · ${gold(open.reward)}`, 'gold');
  if (settlement) return tag(outcomeWords(settlement.outcome), settlement.outcome === 'completed' ? 'green' : '');
  if (notPosted) return tag(t('not posted', 'non posé'), 'red');
  return tag(t(`at tick ${tick}`, `au tick ${tick}`));
}

/** @param {Api['SimulatedWorld']} world @param {Scene | undefined} scene */
export function flagList(world, scene) {
  const entries = (world.flags ?? []).map(
    (flag, index) =>
      html`<button
        type="button"
        aria-pressed=${index === selectedFlag(world)}
        @click=${() => settings.set({ selected: String(index) })}
      >
        <span>${flagTitle(flag, index)}</span>
        ${stateTag(flag, stateOfFlag(scene, index))}
      </button>`,
  );
  // The world's own flags may be on things that the user has removed.
  const reset = edits()?.things ? undefined : () => restore(['flags']);
  return panel(
    t('Flags', 'Drapeaux'),
    entries.length > 0
      ? html`<div class="side">${entries}</div>`
      : empty(t('Choose a flag, and place it on the map.', 'Choisissez un drapeau, et posez-le sur la carte.')),
    {
      kind: 'small',
      tools: edits()?.flags && reset && button(t("Back to the world's own", 'Revenir à ceux du monde'), reset),
    },
  );
}
