// Times each press against the last of its key or on its spot. app/page/guard.py judges.

/** @typedef {{ what: string, x: number, y: number, time: number }} Press */

const SAME_SPOT_PX = 32;
/** As in guard.py. Here it only decides whether a tap on nothing belongs to a run. */
const RUN_MS = 900;

/** @type {Press | null} */
let last = null;

/**
 * @param {string} what a key, or "tap"
 * @param {Event & { clientX?: number, clientY?: number }} event
 * @returns {number | undefined} the milliseconds since the last press, if that was the same one
 */
export function timePress(what, { timeStamp: time, clientX = 0, clientY = 0 }) {
  const [x, y] = what === "tap" ? [clientX, clientY] : [0, 0];
  const before = last;
  last = { what, x, y, time };
  const isSame = before?.what === what && Math.hypot(x - before.x, y - before.y) < SAME_SPOT_PX;
  return isSame ? time - before.time : undefined;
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
