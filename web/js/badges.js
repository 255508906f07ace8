// Puts each open end's badge at the tip of its line, at a size that can be read at any zoom.

import { clamp, fixture, setStyle } from "./dom.js";
import { distanceToTile, spotOf } from "./spots.js";

/** By the setting for tile size. */
const LEAST_PX = /** @type {Record<string, number>} */ ({ normal: 26, large: 30, largest: 34 });
/** Only a few sizes, since the browser readies a font for each. */
const LARGER_PX = [34, 44];
/** The radius of a key's tag, and the room for the zoom button, as in table.css. */
const KEY_PX = 9;
const ZOOM_PX = 42;
const ROUNDS = 80;
/** Where a tag may go, in degrees from straight ahead of its line. */
const KEY_TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120];

/** @typedef {import("./spots.js").Point} Point */
/**
 * @typedef {object} Sight
 * @property {number} width of the board
 * @property {number} height
 * @property {number} unit the width of a tile
 * @property {boolean} isFitted
 * @property {(point: Point) => Point} project from the table to the board's pixels
 */

/** @param {HTMLElement} board @param {Sight} sight */
export function placeBadges(board, sight) {
  const { unit, project } = sight;
  const least = LEAST_PX[fixture("frame").dataset.size ?? "normal"];
  // A snake's few ends have a lane to themselves.
  const most = (board.dataset.shape === "snake" ? 1.7 : 0.9) * unit;
  const size = Math.max(least, ...LARGER_PX.filter((larger) => larger <= most));
  const elements = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-at]")]);
  const spots = elements.map(spotOf);
  const tips = spots.map(({ x, y, dx, dy }) => project({ x: x - dx, y: y - dy }));
  const places = spots.map(({ dx, dy }, index) => {
    const reach = Math.max(elements[index].dataset.state === "need" ? unit : 0, size / 2 + 1);
    return { x: tips[index].x + dx * reach, y: tips[index].y + dy * reach };
  });
  for (let round = 0; round < ROUNDS; round++) {
    if (sight.isFitted) places.forEach((place) => confine(place, size / 2 + 1, sight));
    if (!spread(places, size + 2)) break;
  }
  setStyle(/** @type {HTMLElement} */ (board.querySelector(".badges")), `font-size:${size}px`);
  elements.forEach((element, index) => {
    const { x, y } = places[index];
    const [dx, dy] = [tips[index].x - x, tips[index].y - y];
    const stem = `--stem:${Math.round(Math.hypot(dx, dy))}px;--toward:${Math.atan2(dy, dx).toFixed(2)}rad`;
    setStyle(element, `left:${Math.round(x - size / 2)}px;top:${Math.round(y - size / 2)}px;${stem}`);
  });
  placeKeys(board, sight, size / 2, elements, places);
}

/**
 * Each key's tag goes beside its badge where it covers nothing, or is left off.
 * @param {HTMLElement} board
 * @param {Sight} sight
 * @param {number} radius of a badge
 * @param {HTMLElement[]} badges
 * @param {Point[]} places
 */
function placeKeys(board, { unit, project, width, height }, radius, badges, places) {
  if (!board.querySelector("kbd")) return;
  const tiles = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".tile")])
    .map(spotOf)
    .map((spot) => ({ ...spot, ...project(spot) }));
  const discs = places.map((place) => ({ ...place, radius }));
  /** @param {Point} point */
  const isFree = ({ x, y }) =>
    Math.min(x, y, width - x, height - y) >= KEY_PX &&
    (x < width - ZOOM_PX - KEY_PX || y < height - ZOOM_PX - KEY_PX) &&
    discs.every((disc) => Math.hypot(disc.x - x, disc.y - y) >= disc.radius + KEY_PX - 2) &&
    tiles.every((tile) => distanceToTile({ x, y }, tile, unit) >= KEY_PX - 2);
  badges.forEach((badge, index) => {
    const tag = badge.querySelector("kbd");
    if (!tag) return;
    const [{ x, y }, { turn }] = [places[index], spotOf(badge)];
    const turns = KEY_TURNS.filter((more) => Math.abs(more) > 60 || !badge.querySelector(".gain-tag"));
    const free = turns.map((more) => ((turn + more) * Math.PI) / 180)
      .map((angle) => [Math.cos(angle), Math.sin(angle)].map((part) => part * (radius + KEY_PX)))
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy, radius: KEY_PX }))
      .find(isFree);
    if (free) discs.push(free);
    setStyle(tag, free ? `translate:${free.x - x}px ${free.y - y}px` : "display:none");
  });
}

/**
 * Keeps a badge inside the board, and from under the zoom button.
 * @param {Point} place
 * @param {number} radius
 * @param {Sight} sight
 */
function confine(place, radius, { width, height }) {
  const corner = { x: width - ZOOM_PX - radius, y: height - ZOOM_PX - radius };
  place.x = clamp(place.x, radius, width - radius);
  place.y = clamp(place.y, radius, height - radius);
  if (place.x <= corner.x || place.y <= corner.y) return;
  if (place.x - corner.x < place.y - corner.y) place.x = corner.x;
  else place.y = corner.y;
}

/**
 * Pushes apart the discs that overlap. Returns whether any did.
 * @param {Point[]} places
 * @param {number} diameter
 */
function spread(places, diameter) {
  let hasMoved = false;
  places.forEach((a, index) => {
    for (let other = index + 1; other < places.length; other++) {
      const b = places[other];
      const [dx, dy] = [b.x - a.x || 0.01, b.y - a.y];
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart >= diameter) continue;
      const push = (diameter + 0.5 - apart) / 2 / apart;
      a.x -= dx * push;
      a.y -= dy * push;
      b.x += dx * push;
      b.y += dy * push;
      hasMoved = true;
    }
  });
  return hasMoved;
}
