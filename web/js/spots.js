// The places that Python gives the picture's tiles and ends. A tile is 2 long and 1 wide.

import { setStyle, styleOf } from "./dom.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { turn: number, dx: number, dy: number }} Spot its middle and direction */

/** By the text that each was read from. @type {WeakMap<Element, [string | undefined, Spot]>} */
const known = new WeakMap();

/** @type {Map<HTMLElement, string>} */
const moves = new Map();

/**
 * What is on the table already moves only when the camera is next aimed. Making room can move
 * every tile, and the first frame of that glide would show nothing.
 * @param {HTMLElement} element
 * @param {string} style
 */
export function place(element, style) {
  const was = styleOf(element);
  if (was && was !== style && element.matches(".world *")) moves.set(element, style);
  else {
    moves.delete(element);
    setStyle(element, style);
  }
}

export function makeMoves() {
  moves.forEach((style, element) => setStyle(element, style));
  moves.clear();
}

/** @param {HTMLElement} element a tile, or the badge of an end @returns {Spot} */
export function spotOf(element) {
  const [text, last] = [element.getAttribute("data-at") ?? styleOf(element), known.get(element)];
  if (last && last[0] === text) return last[1];
  const [x, y, turn] = (text?.match(/-?[\d.]+/g) ?? []).map(Number);
  const angle = (turn * Math.PI) / 180;
  const spot = { x, y, turn, dx: Math.cos(angle), dy: Math.sin(angle) };
  known.set(element, [text, spot]);
  return spot;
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
