// The places that Python gives the picture's tiles and ends. A tile is 2 long and 1 wide.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { turn: number, dx: number, dy: number }} Spot its middle and direction */

/** @param {HTMLElement} element a tile, or the badge of an end @returns {Spot} */
export function spotOf({ dataset, style }) {
  const texts =
    dataset.at?.split(" ") ?? ["--x", "--y", "--turn"].map((name) => style.getPropertyValue(name));
  const [x, y, turn] = texts.map(parseFloat);
  const angle = (turn * Math.PI) / 180;
  return { x, y, turn, dx: Math.cos(angle), dy: Math.sin(angle) };
}

/** @param {HTMLElement} board */
export function tilesOn(board) {
  return /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".tile")]).map(spotOf);
}

/**
 * @param {Point} point
 * @param {Spot} tile
 * @param {number} unit the tile's width, in the measure of both
 */
export function distanceToTile(point, { x, y, dx, dy }, unit) {
  const along = Math.abs((point.x - x) * dx + (point.y - y) * dy) - unit;
  const across = Math.abs((point.y - y) * dx - (point.x - x) * dy) - unit / 2;
  return Math.hypot(Math.max(0, along), Math.max(0, across));
}
