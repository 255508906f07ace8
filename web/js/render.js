// Draws a view, and keeps the keyboard's focus somewhere useful.

import { aimCamera } from "./camera.js";
import { closest, fixture } from "./dom.js";
import { painted } from "./frames.js";
import { controlOf } from "./gestures.js";
import { finishPatch, patch } from "./patch.js";

/** @type {Element | null} */
let opener = null;
/** @type {Element | null} */
let placed = null;
let hasLeftDialog = false;
let revision = 0;

/** @param {import("./types.js").View} view @param {import("./types.js").Effects["focus"]} [ask] */
export function render(view, ask) {
  const frame = fixture("frame");
  const focused = document.activeElement;
  const hadDialog = frame.querySelector("dialog") !== null;
  patch(frame, view.root);
  document.body.dataset.game = view.game;
  aimCamera();
  moveFocus(view, ask, hadDialog, focused);
  finishPatch();
  placed = document.activeElement;
  hasLeftDialog = hadDialog && !frame.querySelector("dialog");
}

/**
 * Call it after `render`. Orca often misses the focus's move out of a dialog that is gone, and then
 * keeps the table's keys for itself. It hears a second move.
 */
export async function returnToTable() {
  const control = closest(document.activeElement, "#game *");
  const rest = document.getElementById("rest");
  if (!hasLeftDialog || !control || !rest || !isUsingKeys()) return;
  rest.focus({ preventScroll: true });
  await painted();
  if (document.activeElement === rest) control.focus({ preventScroll: true });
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
  if (hadDialog && opener instanceof HTMLElement) giveBack(opener);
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
 * Chromium can drop the focus again in the frame that takes the dialog away.
 * @param {HTMLElement} control
 */
async function giveBack(control) {
  control.focus({ preventScroll: true });
  await painted();
  if (document.activeElement === document.body) control.focus({ preventScroll: true });
}

/** @param {string} phase */
export function setPhase(phase) {
  document.body.dataset.phase = phase;
  document.body.dataset.revision = String(++revision);
}

/** @param {string} cause @param {string} detail */
export function showFailure(cause, detail) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const template = /** @type {HTMLTemplateElement} */ (fixture(`failure-${cause}`));
  document.body.append(template.content.cloneNode(true));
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
