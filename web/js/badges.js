// Puts each open end's badge at the tip of its line, at a size that can be read at any zoom, and
// where it covers no tile.

import { fixture, setStyle } from "./dom.js";
import { distanceToTile, spotOf, tilesOn } from "./spots.js";

/** By the setting for tile size. */
const LEAST_PX = /** @type {Record<string, number>} */ ({ normal: 26, large: 30, largest: 34 });
/** Only a few sizes, since the browser readies a font for each. */
const LARGER_PX = [34, 44, 56];
/** The room for the zoom button, as in table.css. */
export const ZOOM_PX = 40;
/** The radius of a key's tag, and of one that says what a play scores. */
const TAG_PX = { key: 9, gain: 17 };
/** How far a badge may go from its tip to find room, and by what steps. */
const SEARCH_PX = { most: 240, step: 2 };
/** The ways to look, in radians from straight ahead of a line: the nearest to that first. */
const TURNS = Array.from({ length: 24 }, (_, n) => (Math.ceil(n / 2) * (-1) ** n * Math.PI) / 12);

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
  const size = Math.max(least, ...LARGER_PX.filter((larger) => larger <= 1.2 * unit));
  const [radius, take] = [size / 2, roomOn(board, sight)];
  const elements = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-at]")]);
  const ends = elements.map((element) => {
    const { x, y, dx, dy, turn } = spotOf(element);
    const tip = project({ x: x - dx, y: y - dy });
    const isInSlot = element.dataset.state === "need";
    const reach = Math.max(isInSlot ? unit : 0, radius + 1);
    const home = { x: tip.x + dx * reach, y: tip.y + dy * reach, radius, turn };
    return { element, home, root: isInSlot ? home : tip, place: take(home, radius, 0, 0) };
  });
  setStyle(/** @type {HTMLElement} */ (board.querySelector(".badges")), `font-size:${size}px`);
  // Those that have room where they belong keep it, and only then do the rest look for some.
  for (const end of ends) {
    // On a table with no bare felt left, it is better over a tile than under another badge.
    for (const mayCover of [false, true]) {
      end.place ??= take(end.home, radius, SEARCH_PX.step, SEARCH_PX.most, mayCover);
    }
    const { x, y } = end.place ?? end.home;
    const [dx, dy] = [end.root.x - x, end.root.y - y];
    const stem = `--stem:${Math.round(Math.hypot(dx, dy))}px;--toward:${Math.atan2(dy, dx).toFixed(2)}rad`;
    setStyle(end.element, `left:${Math.round(x - radius)}px;top:${Math.round(y - radius)}px;${stem}`);
  }
  for (const { element, home, place = home } of ends) {
    for (const tag of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(".gain-tag, kbd"))) {
      // A key's tag is left off if there is no room beside its badge.
      const isKey = tag.matches("kbd");
      const own = isKey ? TAG_PX.key : TAG_PX.gain;
      const free = take(place, own, radius + own, isKey ? radius + own : SEARCH_PX.most);
      setStyle(tag, free ? `transform:translate(${free.x - place.x}px,${free.y - place.y}px)` : "display:none");
    }
  }
}

/**
 * Returns what takes room for a disc: the nearest that is free, from `least` to `most` away.
 * @param {HTMLElement} board
 * @param {Sight} sight
 */
function roomOn(board, { unit, project, width, height, isFitted }) {
  const tiles = tilesOn(board).map((spot) => Object.assign({}, spot, project(spot)));
  /** @type {(Point & { radius: number })[]} */
  const discs = [{ x: width - ZOOM_PX / 2, y: height - ZOOM_PX / 2, radius: ZOOM_PX / 2 }];
  /** @param {Point & { turn: number }} from @param {number} radius @param {number} least @param {number} most */
  return (from, radius, least, most, mayCover = false) => {
    const near = tiles.filter((tile) => !mayCover && distanceToTile(from, tile, unit) < most + radius);
    for (let away = least; away <= most; away += Math.max(SEARCH_PX.step, away / 12)) {
      for (const more of away ? TURNS : [0]) {
        const angle = (from.turn * Math.PI) / 180 + more;
        const [x, y] = [from.x + away * Math.cos(angle), from.y + away * Math.sin(angle)];
        const disc = { x, y, radius, turn: from.turn };
        if (isFitted && Math.min(x, y, width - x, height - y) < radius) continue;
        if (near.some((tile) => distanceToTile(disc, tile, unit) < radius)) continue;
        if (discs.some((other) => Math.hypot(other.x - x, other.y - y) < other.radius + radius - 0.1)) continue;
        discs.push(disc);
        return disc;
      }
    }
    return undefined;
  };
}
