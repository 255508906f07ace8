// Draws a view, and keeps the keyboard's focus somewhere useful.

import { aimCamera } from "./camera.js";
import { closest, fixture } from "./dom.js";
import { painted } from "./frames.js";
import { controlOf } from "./gestures.js";
import { finishPatch, holds, patch } from "./patch.js";

/** @type {Element | null} */
let opener = null;
/** @type {Element | null} */
let placed = null;
let revision = 0;

/**
 * @param {import("./types.js").View} view
 * @param {import("./types.js").Effects["focus"]} [ask]
 * @returns {boolean} whether a dialog has gone
 */
export function render(view, ask) {
  const frame = fixture("frame");
  const focused = document.activeElement;
  const hadDialog = frame.querySelector("dialog") !== null;
  // Chromium lays the page out in the middle of a patch that removes the focused element.
  if (focused?.id && frame.contains(focused) && !holds(view.root, focused.id)) {
    /** @type {HTMLElement} */ (focused).blur();
  }
  patch(frame, view.root);
  document.body.dataset.game = view.game;
  aimCamera();
  moveFocus(view, ask, hadDialog, focused);
  finishPatch();
  placed = document.activeElement;
  return hadDialog && !frame.querySelector("dialog");
}

/**
 * Places the focus a second time, after a dialog has gone. Chromium can drop it in that frame, and
 * Orca often misses the first move, and then keeps the table's keys for itself.
 */
export async function refocus() {
  const control = /** @type {HTMLElement} */ (document.activeElement);
  const rest = isUsingKeys() && closest(control, "#game *") && document.getElementById("rest");
  if (rest) rest.focus({ preventScroll: true });
  await painted();
  const now = document.activeElement;
  if (now === rest || now === document.body) control.focus({ preventScroll: true });
}

/** Whether the focus is where the last view left it. */
export function isFocusPlaced() {
  return document.activeElement === placed;
}

/**
 * @param {import("./types.js").View} view
 * @param {import("./types.js").Effects["focus"]} ask
 * @param {boolean} hadDialog
 * @param {Element | null} focused before the view was drawn
 */
function moveFocus(view, ask, hadDialog, focused) {
  const dialog = fixture("frame").querySelector("dialog");
  if (dialog) {
    if (!hadDialog) opener = controlOf(focused);
    if (!dialog.open) dialog.showModal();
    else if (ask?.startsWith("#")) document.getElementById(ask.slice(1))?.focus();
    return;
  }
  if (hadDialog && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  const now = document.activeElement;
  const isLost = !now || now === document.body || closest(now, "[inert], #stand-in");
  const isOnTurn = closest(now, "#hand, #board [data-line], #rest, #draw, #boneyard");
  if (ask?.startsWith("#")) {
    document.getElementById(ask.slice(1))?.focus();
  } else if (isLost || ask === "always" || (ask === "turn" && (isOnTurn || !isUsingKeys()))) {
    document.getElementById(view.focus)?.focus({ preventScroll: true });
  }
}

/**
 * No style goes by the phase, or each tap would send the browser through the whole page.
 * @param {string} phase
 */
export function setPhase(phase) {
  fixture("loading").toggleAttribute("hidden", true);
  document.body.dataset.phase = phase;
  document.body.dataset.revision = String(++revision);
}

/** @param {string} cause @param {string} detail */
export function showFailure(cause, detail) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const template = /** @type {HTMLTemplateElement} */ (fixture(`failure-${cause}`));
  document.body.prepend(template.content.cloneNode(true));
  fixture("failure-detail").textContent = detail;
  setPhase("failed");
  /** @type {HTMLElement} */ (fixture("failure").querySelector("a, button")).focus();
}

/**
 * The ruler is a square with the size of the player's text.
 * @returns {import("./types.js").Room}
 */
export function measure() {
  const { clientWidth, clientHeight } = fixture("frame");
  const rem = fixture("ruler").getBoundingClientRect().height;
  // The frame is hidden behind a failure.
  return rem ? [clientWidth, clientHeight, rem] : [innerWidth, innerHeight, 16];
}

function isUsingKeys() {
  return document.body.dataset.input === "keys";
}
