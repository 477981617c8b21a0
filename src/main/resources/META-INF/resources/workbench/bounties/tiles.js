// Geometry on a world's map.

/** @typedef {Api['Tile']} Tile */

/** @param {Tile} one @param {Tile} other */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Tells whether a tile is blocked, by its number: y times the width, plus x. @param {Api['TileMap']} map */
export function blockedIn({ blocked = '' }) {
  const bits = atob(blocked);
  return (/** @type {number} */ tile) => ((bits.charCodeAt(tile >> 3) >> (tile & 7)) & 1) === 1;
}

/**
 * Of the dry tiles within a distance of a square's edge, the one nearest to the goal.
 * @param {Api['TileMap']} map @param {{position: Tile, size?: number}} square @param {number} distance @param {Tile} goal
 */
export function dryTileNear(map, { position, size = 1 }, distance, goal) {
  const isBlocked = blockedIn(map);
  // A square of an even size has no middle tile, so this is the part that every square of the size surely covers.
  const half = Math.floor((size - 1) / 2);
  let best = position;
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const gaps = [x - position.x, y - position.y].map((gap) => Math.max(0, Math.abs(gap) - half));
      const isFit = Math.hypot(...gaps) <= distance && !isBlocked(y * map.width + x);
      if (isFit && apart({ x, y }, goal) < apart(best, goal)) best = { x, y };
    }
  }
  return best;
}

/**
 * Gives each figure a spot of its own, as near its true position as the others allow, so that none hides another.
 * @template {{position: Tile}} T @param {T[]} figures @param {number} room The least distance between two spots.
 * @param {Api['TileMap']} map @returns {(T & {spot: Tile})[]}
 */
export function fannedOut(figures, room, { width, height }) {
  const GOLDEN_ANGLE = 2.4;
  /** @type {(T & {spot: Tile})[]} */
  const placed = [];
  for (const figure of figures) {
    let spot = figure.position;
    const isTaken = () => placed.some((other) => apart(other.spot, spot) < room);
    for (let turn = 1; isTaken() && turn < 10 * figures.length; turn++) {
      const radius = room * Math.sqrt(0.8 + turn / 4);
      spot = {
        x: clamp(figure.position.x + radius * Math.cos(turn * GOLDEN_ANGLE), 0, width - 1),
        y: clamp(figure.position.y + radius * Math.sin(turn * GOLDEN_ANGLE), 0, height - 1),
      };
    }
    placed.push({ ...figure, spot });
  }
  return placed;
}
