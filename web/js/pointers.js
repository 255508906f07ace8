// Tells when a press ends, even one whose release the browser never reports.

/** @typedef {(pointerId: number, release?: PointerEvent) => void} OnEnd */

/** @type {Set<number>} */
const down = new Set();
/** @type {OnEnd[]} */
const listeners = [];
let isGesture = false;

export function watchPointers() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointermove", ({ pointerId, buttons }) => buttons || end(pointerId), true);
  addEventListener("pointerup", (event) => end(event.pointerId, event), true);
  addEventListener("pointercancel", ({ pointerId }) => end(pointerId), true);
  // A menu takes the mouse's release with it. A finger that opens none is only resting.
  addEventListener("contextmenu", () => document.body.dataset.input === "touch" || endAll());
  addEventListener("blur", endAll);
  addEventListener("click", onClick, true);
}

/** @param {OnEnd} listener gets no `release` if the press was cancelled or lost */
export function onPressEnd(listener) {
  listeners.push(listener);
}

export function isPressed() {
  return down.size > 0;
}

/** This press is a drag, so the click that may end it is not a tap. */
export function markGesture() {
  isGesture = true;
}

/**
 * Chromium makes a fling of a quick swipe even where nothing scrolls, and then spends the next
 * tap on stopping it. A swipe whose moves are cancelled makes none.
 * @param {HTMLElement} target of the press. A touch keeps it, even once it has left the page.
 */
export function preventFling(target) {
  target.addEventListener("touchmove", cancelGestureMove, { passive: false });
}

/** @param {Event} move */
function cancelGestureMove(move) {
  if (isGesture && move.cancelable) move.preventDefault();
}

/** @param {PointerEvent} event */
function onPress({ pointerId, pointerType, isPrimary }) {
  if (isPrimary) {
    endAll();
    isGesture = false;
  }
  down.add(pointerId);
  if (document.body.dataset.input !== pointerType) document.body.dataset.input = pointerType;
}

/** @param {MouseEvent} click */
function onClick(click) {
  if (isGesture && click.detail) click.stopPropagation();
  isGesture = false;
}

/** @param {number} pointerId @param {PointerEvent} [release] */
function end(pointerId, release) {
  if (down.delete(pointerId)) listeners.forEach((listener) => listener(pointerId, release));
}

function endAll() {
  for (const pointerId of down) end(pointerId);
}
