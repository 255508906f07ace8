// Brings things into view, but never while a finger is down.

import { panTo } from "./camera.js";
import { clamp, closest, wantsMotion } from "./dom.js";

const MARGIN_PX = 12;

let isPressed = false;
/** @type {string[]} */
let waiting = [];

export function watchFingers() {
  addEventListener("pointerdown", () => (isPressed = true), true);
  for (const type of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(type, () => {
      isPressed = false;
      // After the click that this release is about to make.
      setTimeout(() => reveal(waiting.splice(0)));
    });
  }
}

/**
 * Shows the first of `ids` in each scrolling box, and as many more as fit with it.
 * @param {string[]} ids
 * @returns {number} how far the board has yet to scroll
 */
export function reveal(ids) {
  if (!ids.length) return 0;
  if (isPressed && document.body.dataset.dragging === undefined) {
    waiting = ids;
    return 0;
  }
  const elements = ids.flatMap((id) => document.getElementById(id) ?? []);
  let remaining = 0;
  for (const box of new Set(elements.map(boxAround))) {
    const inside = elements.filter((element) => boxAround(element) === box);
    if (box?.matches(".table")) panTo(inside[0]);
    else if (box) remaining += scrollTo(box, inside);
  }
  return remaining;
}

/** @param {HTMLElement} element */
function boxAround(element) {
  return closest(element, "#board, #hand, main");
}

/** @param {HTMLElement} box @param {HTMLElement[]} elements */
function scrollTo(box, elements) {
  const view = box.getBoundingClientRect();
  let { top, bottom } = elements[0].getBoundingClientRect();
  for (const other of elements.map((element) => element.getBoundingClientRect())) {
    const [higher, lower] = [Math.min(top, other.top), Math.max(bottom, other.bottom)];
    if (lower - higher + 2 * MARGIN_PX <= view.height) [top, bottom] = [higher, lower];
  }
  const wanted = Math.min(
    top - MARGIN_PX - view.top,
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
