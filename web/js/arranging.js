// Finds and shows where a dragged tile would drop, in a hand that is laid out as a plan.

import { middleOf } from "./dom.js";

/** How far outside the hand a drop still counts. While planning, any does. */
const NEAR_PX = 14;

/** @type {Element | null} */
let shown = null;

/**
 * @param {import("./spots.js").Point | undefined} point
 * @param {string | undefined} dragged the tile
 * @returns {string} its group and any tile that it goes before, or "" away from the hand
 */
export function aimInHand(point, dragged) {
  shown?.removeAttribute("data-caret");
  const hand = /** @type {HTMLElement | null} */ (document.querySelector("#hand[data-plan]"));
  if (!hand || !point) return "";
  const { left, top, right } = hand.getBoundingClientRect();
  const isAway = Math.max(top - point.y, left - point.x, point.x - right) > NEAR_PX;
  if (isAway && hand.dataset.plan !== "planning") return "";
  const [run, spares] = /** @type {HTMLElement[]} */ ([...hand.children]);
  const reach = Number(hand.dataset.row) / 2;
  const down = Math.max(point.y, top + reach);
  const group = down < run.getBoundingClientRect().bottom ? run : spares;
  const tiles = /** @type {HTMLElement[]} */ ([...group.querySelectorAll(".tile")]).filter(
    (tile) => tile.dataset.tile !== dragged,
  );
  const next = tiles.find((tile) => {
    const { x, y } = middleOf(tile);
    return down < y - reach || (down <= y + reach && point.x < x);
  });
  shown = next ?? tiles[tiles.length - 1] ?? group;
  shown.setAttribute("data-caret", next ? "before" : "after");
  return `${group.dataset.group} ${next?.dataset.tile ?? ""}`;
}
