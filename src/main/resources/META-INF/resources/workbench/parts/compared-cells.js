// Figures of one answer beside those of the answer that it is compared with.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { sourceOf } from './comparison.js';
import { inUnit, otherSide } from './layout.js';

/** For a sampled figure whose difference has no interval: nothing rules out luck. */
export const UNTESTED = { mayBeLuck: true };

/**
 * Reads one figure from both sides of an answer.
 * @template {{ruleset: string, draft?: boolean, comparison?: T}} T
 * @param {T} answer @param {string} unit @param {(side: T) => number | undefined} read @param {Api['DifferenceInterval']} [interval]
 * @returns {import('./layout.js').Compared}
 */
export const onBothSides = (answer, unit, read, interval) => ({
  value: read(answer),
  unit,
  other: answer.comparison && { name: sourceOf(answer.comparison), value: read(answer.comparison), interval },
});

/**
 * A table's cell. It leaves out the other side if that is equal, or if it reads the same and the rest may be luck.
 * @param {import('./layout.js').Compared} compared
 */
export function comparedCell(compared) {
  const { value, unit, other } = compared;
  const shown = inUnit(value, unit);
  const isSame = other?.value === value || (other?.interval?.mayBeLuck && inUnit(other.value, unit) === shown);
  return html`${shown}${isSame ? nothing : otherSide(compared)}`;
}

/** Goes under a table of such cells. @param {{ruleset: string, draft?: boolean} | undefined} other */
export const sameUnlessShown = (other) =>
  other
    ? html`<p class="note">
        ${t(
          `A figure with nothing under it is the same in ${sourceOf(other)}.`,
          `Un chiffre sans rien dessous est le même dans ${sourceOf(other)}.`,
        )}
      </p>`
    : nothing;

/** The answer and, if there is one, its comparison. @template {{comparison?: T}} T @param {T} answer */
export const bothSides = (answer) => (answer.comparison ? [answer, answer.comparison] : [answer]);
