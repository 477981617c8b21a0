// The names on the map, placed so that none is cut at its edge or hides another. Distances are in tiles.
import { svg } from '../core/lit.js';
import { clamp } from './tiles.js';

/** At the size that the style sheet gives them. The width is a generous average. */
const LETTER = { width: 1.1, height: 1.9 };
/** The lines that a caption tries, counted away from what it names. */
const LINES = [0, 1, 2, 3];

/**
 * `x` is the middle of a caption and `y` its baseline. `away` is 1 if it is below what it names, and -1 if above.
 * @typedef {{words: string, x: number, y: number, away: number}} Caption
 */

/** @param {Caption[]} captions @param {Api['Tile'][]} shields They are not to be hidden either. @param {Api['TileMap']} map */
export function drawCaptions(captions, shields, { width, height }) {
  const taken = shields.map(({ x, y }) => ({ x, y: y + 0.6, half: 0.6 }));
  return captions.map(({ words, x, y, away }) => {
    const half = (words.length * LETTER.width) / 2;
    const boxes = LINES.map((line) => ({
      x: clamp(x, half - 1, width - half),
      y: clamp(y + away * line * LETTER.height, 0.5, height),
      half,
    }));
    const isFree = (/** @type {(typeof boxes)[0]} */ box) =>
      taken.every((other) => Math.abs(other.x - box.x) > other.half + half || Math.abs(other.y - box.y) > 1.6);
    const box = boxes.find(isFree) ?? boxes[0];
    taken.push(box);
    return svg`<text class="caption" x=${box.x} y=${box.y}>${words}</text>`;
  });
}
