// Times how long the whole device has been still, whatever was pressed and wherever. A control
// that `data-waits` so many milliseconds shows the wait, and can be held down through it.
// app/page/guard.py judges.

import { closest } from "./dom.js";
import { markGesture, onPressEnd } from "./pointers.js";

const WAITING = "[data-waits]";

/** When a key or a finger last came down or went up, or the game then moved on. */
let stirred = -Infinity;
/** How long it had been still when the last press came down. */
let before = 0;
/** Whether that press was on the control and in good time, so that there is no wait to show. */
let isTaken = false;
/** @type {(() => void) | undefined} */
let whenHeld;
let timer = 0;
/** @type {Animation | undefined} */
let filling;

/** @param {(action: string, value: string, gesture: object) => void} act */
export function watchStillness(act) {
  /** @param {Event} event @param {HTMLElement | null} control */
  function onDown(event, control) {
    const still = Number(control?.dataset.waits);
    before = event.timeStamp - stirred;
    isTaken = before >= still;
    stir(event.timeStamp, () => {
      if (!control?.isConnected) return;
      markGesture(); // The release is no tap on whatever has come up under the finger.
      act(control.dataset.action ?? "", "", { still });
    });
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isPress = event.key === "Enter" || event.key === " ";
    if (!event.repeat) onDown(event, isPress ? closest(event.target, WAITING) : null);
  }
  addEventListener("pointerdown", (event) => onDown(event, closest(event.target, WAITING)), true);
  addEventListener("keydown", onKey, true);
  addEventListener("keyup", (event) => stir(event.timeStamp), true);
  onPressEnd(() => stir(performance.now()));
}

/**
 * A click that a screen reader makes may have no press of its own, and a script's is no press.
 * @param {Event} event a click, or a key's coming down
 */
export function stillBefore({ isTrusted, timeStamp }) {
  const still = Math.max(before, timeStamp - stirred);
  before = 0;
  return isTrusted && Number.isFinite(still) ? still : undefined;
}

/**
 * Call it with each view. A finger may be on its way to what the last position showed.
 * @param {boolean} hasMovedOn
 */
export function meetView(hasMovedOn) {
  isTaken = false;
  if (!hasMovedOn || stirred < 0) return showWait();
  before = 0;
  stir(performance.now());
}

/** @param {number} time @param {() => void} [ifHeld] */
function stir(time, ifHeld) {
  stirred = time;
  whenHeld = ifHeld;
  showWait();
}

function showWait() {
  clearTimeout(timer);
  filling?.cancel();
  const control = /** @type {HTMLElement | null} */ (document.querySelector(WAITING));
  if (!control) return;
  const [duration, waited] = [Number(control.dataset.waits), performance.now() - stirred];
  const end = () => {
    control.removeAttribute("aria-disabled");
    whenHeld?.();
    whenHeld = undefined;
  };
  if (waited >= duration) return end();
  timer = window.setTimeout(end, Math.ceil(duration - waited));
  if (isTaken) return;
  control.setAttribute("aria-disabled", "true");
  const timing = { duration, delay: -waited, pseudoElement: "::before" };
  filling = control.animate({ width: ["0%", "100%"] }, timing);
}
