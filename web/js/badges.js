// Puts each open end's badge at the tip of its line, at a size that can be tapped at any zoom.

import { clamp, setStyle } from "./dom.js";

const SIZE_PX = { least: 26, most: 44 };
/** Room for the key number above a badge. */
const KEY_PX = 10;
/** The width of the word under a flagged badge. */
const FLAG_PX = 39;
const ROUNDS = 80;

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {HTMLElement} board
 * @param {(x: number, y: number) => Point} project from the table to the board's pixels
 * @param {{ unit: number, isFitted: boolean }} camera
 */
export function placeBadges(board, project, { unit, isFitted }) {
  const size = Math.round(clamp(unit * 1.05, SIZE_PX.least, SIZE_PX.most));
  const elements = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-at]")]);
  const tips = elements.map((element) => {
    const [x, y, degrees] = (element.dataset.at ?? "").split(" ").map(Number);
    const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const reach = "flagged" in element.dataset ? Math.max(unit, size / 2) : size / 2 + 2;
    return { ...project(x - dx, y - dy), dx: dx * reach, dy: dy * reach };
  });
  const places = tips.map(({ x, y, dx, dy }) => ({ x: x + dx, y: y + dy }));
  const sides = elements.map(({ dataset }) =>
    Math.max(size + 1, "flagged" in dataset ? FLAG_PX : 0),
  );
  const confine = confinement(board, size / 2 + 2, isFitted);
  for (let round = 0; round < ROUNDS; round++) {
    places.forEach(confine);
    if (!spread(places, sides)) break;
  }
  elements.forEach((element, index) => {
    const { x, y } = places[index];
    const [dx, dy] = [tips[index].x - x, tips[index].y - y];
    const style =
      `font-size:${size}px;transform:translate(${x - size / 2}px,${y - size / 2}px);` +
      `--stem:${Math.hypot(dx, dy)}px;--toward:${Math.atan2(dy, dx)}rad`;
    setStyle(element, style);
  });
}

/**
 * Keeps badges inside a fitted board, and from under the zoom buttons.
 * @param {HTMLElement} board
 * @param {number} radius
 * @param {boolean} isFitted
 */
function confinement(board, radius, isFitted) {
  const { clientWidth: width, clientHeight: height } = board;
  const zoom = /** @type {HTMLElement} */ (board.nextElementSibling);
  const corner = { x: zoom.offsetLeft - radius, y: zoom.offsetTop - radius };
  return (/** @type {Point} */ place) => {
    if (!isFitted) return;
    place.x = clamp(place.x, radius, width - radius);
    place.y = clamp(place.y, radius + KEY_PX, height - radius);
    if (place.x <= corner.x || place.y <= corner.y) return;
    if (place.x - corner.x < place.y - corner.y) place.x = corner.x;
    else place.y = corner.y;
  };
}

/**
 * Pushes apart the squares that overlap. Returns whether any did.
 * @param {Point[]} places
 * @param {number[]} sides
 */
function spread(places, sides) {
  let hasMoved = false;
  places.forEach((a, index) => {
    for (let other = index + 1; other < places.length; other++) {
      const [b, side] = [places[other], (sides[index] + sides[other]) / 2];
      const [dx, dy] = [b.x - a.x || 0.01, b.y - a.y];
      const apart = Math.max(Math.abs(dx), Math.abs(dy));
      if (apart >= side) continue;
      const push = (side + 0.5 - apart) / 2 / apart;
      a.x -= dx * push;
      a.y -= dy * push;
      b.x += dx * push;
      b.y += dy * push;
      hasMoved = true;
    }
  });
  return hasMoved;
}
