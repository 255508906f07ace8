// Times each press against the last of its key or on its spot. app/page/guard.py judges.

import { closest, fixture } from "./dom.js";

/** @typedef {{ what: string, x: number, y: number, time: number, layer: Element | null }} Press */
/** @typedef {Event & { clientX?: number, clientY?: number }} PressEvent */

const SAME_SPOT_PX = 32;
/** As in guard.py. Here they tell a double tap, and whether a tap on nothing is part of a run. */
const RUN_MS = 900;
const DOUBLE_TAP_MS = 400;

/** @type {Press | null} */
let last = null;

/**
 * @param {string} what a key, or "tap"
 * @param {PressEvent} event
 * @returns {number | undefined} the milliseconds since the last press, if that was the same one
 */
export function timePress(what, event) {
  const press = pressOf(what, event);
  const gap = gapTo(press);
  last = press;
  return gap;
}

/**
 * Whether this is a double tap's second. At the instant pace a program may click as fast as it
 * likes, so there a mouse needs the system's word for it.
 * @param {MouseEvent} event
 */
export function isDouble(event) {
  const isTimed = document.body.dataset.input !== "mouse" || fixture("frame").dataset.pace !== "instant";
  return (isTimed || event.detail > 1) && (gapTo(pressOf("tap", event)) ?? RUN_MS) < DOUBLE_TAP_MS;
}

/**
 * And whether it is on a screen or a dialog that its first brought up.
 * @param {MouseEvent} event
 */
export function isStray(event) {
  return isDouble(event) && pressOf("tap", event).layer !== last?.layer;
}

/** @param {string} what @param {PressEvent} event @returns {Press} */
function pressOf(what, { timeStamp: time, target, clientX = 0, clientY = 0 }) {
  const [x, y] = what === "tap" ? [clientX, clientY] : [0, 0];
  return { what, x, y, time, layer: closest(target, "dialog, main") };
}

/** @param {Press} press */
function gapTo({ what, x, y, time }) {
  if (last?.what !== what || Math.hypot(x - last.x, y - last.y) >= SAME_SPOT_PX) return undefined;
  return time - last.time;
}

/**
 * A tap on no control carries a run on, but starts none: the next is a better aim.
 * @param {MouseEvent} event
 */
export function timeMiss(event) {
  if ((timePress("tap", event) ?? RUN_MS) >= RUN_MS) endRun();
}

export function endRun() {
  last = null;
}
