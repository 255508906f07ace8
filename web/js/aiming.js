// Finds the glowing end that a tap or a drop was meant for, when it was only near one.

import { onScreen } from "./camera.js";
import { closest } from "./dom.js";
import { distanceToTile, spotOf } from "./spots.js";

const NEAR_PX = 22;

/** @param {import("./spots.js").Point} point @returns {HTMLElement | undefined} */
export function targetNear(point) {
  const board = closest(document.elementFromPoint(point.x, point.y), ".table, .list");
  const targets = /** @type {HTMLElement[]} */ ([
    ...(board?.querySelectorAll("[data-target][data-action]") ?? []),
  ]);
  const distances = targets.map((target) => distanceTo(target, point));
  const least = Math.min(...distances);
  return least <= NEAR_PX ? targets[distances.indexOf(least)] : undefined;
}

/**
 * In the picture an end is its badge, its outline, and the tile that it grows from.
 * @param {HTMLElement} target
 * @param {import("./spots.js").Point} point
 */
function distanceTo(target, point) {
  const { left, top, right, bottom } = target.getBoundingClientRect();
  const { x, y } = point;
  const toBox = Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));
  if (!target.dataset.at) return toBox;
  const last = document.getElementById(target.dataset.after ?? "");
  const parts = (last ? [target, last] : [target]).map((part) => onScreen(spotOf(part)));
  return Math.min(toBox, ...parts.map((part) => distanceToTile(point, part, part.unit)));
}
