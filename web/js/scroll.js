// Brings things into view, but never while a finger is down.

import { panTo } from "./camera.js";
import { clamp, closest, fixture, wantsMotion } from "./dom.js";
import { isPressed, onPressEnd } from "./pointers.js";

const MARGIN_PX = 4;
/** In heights of the box. */
const KEY_STEPS = /** @type {Record<string, number>} */ ({
  ArrowUp: -0.15,
  ArrowDown: 0.15,
  PageUp: -0.85,
  PageDown: 0.85,
  Home: -1000,
  End: 1000,
});

/** @type {string[]} */
let waiting = [];

export function watchFingers() {
  // After the click that this release is about to make.
  onPressEnd(() => setTimeout(() => reveal(waiting.splice(0))));
}

/**
 * A browser scrolls only what holds the focus, and that is often on a button beside the text.
 * @param {KeyboardEvent} event
 */
export function scrollByKey(event) {
  const box = ["dialog[open] .body", ".sheet", "#game .list"]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
  const step = KEY_STEPS[event.key];
  if (!box || !step || event.shiftKey || closest(event.target, "input")) return;
  event.preventDefault();
  box.scrollBy(0, step * box.clientHeight);
}

/**
 * Shows the first of `ids` in each scrolling box, and as many more as fit with it.
 * @param {string[]} ids
 * @returns {number} how far the board has yet to scroll
 */
export function reveal(ids) {
  if (!ids.length) return 0;
  if (isPressed() && document.body.dataset.dragging === undefined) {
    waiting = ids;
    return 0;
  }
  // With both views up, a line is in each.
  const elements = [...ids, ...ids.map((id) => id.replace(/^line-/, "badge-"))].flatMap(
    (id) => document.getElementById(id) ?? [],
  );
  let remaining = 0;
  for (const box of new Set(elements.map(boxAround))) {
    const inside = elements.filter((element) => boxAround(element) === box);
    if (box?.matches(".table")) panTo(inside[0]);
    else if (box?.id === "hand") showRowOf(box, inside[0]);
    else if (box) remaining += scrollTo(box, inside);
  }
  return remaining;
}

/** The next rows of a hand that scrolls, or after the last of them, the first. */
export function showMoreTiles() {
  const hand = fixture("hand");
  const isAtEnd = hand.scrollTop + hand.clientHeight >= hand.scrollHeight - 2;
  hand.scrollTop = isAtEnd ? 0 : hand.scrollTop + hand.clientHeight;
}

/** By whole rows, so that no tile is cut through. @param {HTMLElement} hand @param {HTMLElement} tile */
function showRowOf(hand, tile) {
  if (hand.dataset.scrolls === undefined) return;
  const row = Number(hand.dataset.row);
  const top = row * Math.floor(tile.offsetTop / row);
  hand.scrollTop = clamp(hand.scrollTop, top + row - hand.clientHeight, top);
}

/** @param {HTMLElement} element */
function boxAround(element) {
  return closest(element, "#board, #picture, #hand, main");
}

/** @param {HTMLElement} box @param {HTMLElement[]} elements */
function scrollTo(box, elements) {
  const view = box.getBoundingClientRect();
  // A row that is pinned is always in sight, and the others have the rest of the box.
  const pinned = box.querySelector(".pinned .row");
  const covered = pinned?.clientHeight ?? 0;
  elements = elements.filter((element) => element !== pinned);
  if (!elements.length) return 0;
  let { top, bottom } = elements[0].getBoundingClientRect();
  for (const other of elements.map((element) => element.getBoundingClientRect())) {
    const [higher, lower] = [Math.min(top, other.top), Math.max(bottom, other.bottom)];
    if (lower - higher + 2 * MARGIN_PX <= view.height - covered) [top, bottom] = [higher, lower];
  }
  const wanted = Math.min(
    top - MARGIN_PX - view.top - covered,
    Math.max(0, bottom + MARGIN_PX - view.bottom),
  );
  const distance = clamp(
    wanted,
    -box.scrollTop,
    box.scrollHeight - box.clientHeight - box.scrollTop,
  );
  // Only while the player is watching: on their turn, a target must not be moving.
  const glides = box.id === "board" && document.body.dataset.phase === "wait" && wantsMotion();
  box.scrollTo({ top: box.scrollTop + distance, behavior: glides ? "smooth" : "auto" });
  return glides ? distance : 0;
}
