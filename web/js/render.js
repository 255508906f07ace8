// Draws a view, and keeps the keyboard's focus somewhere useful.

import { aimCamera } from "./camera.js";
import { closest, fixture } from "./dom.js";
import { patch } from "./patch.js";

/** @type {Element | null} */
let opener = null;
/** @type {Element | null} */
let placed = null;
let revision = 0;

/** @param {import("./types.js").View} view @param {import("./types.js").Effects["focus"]} [ask] */
export function render(view, ask) {
  const frame = fixture("frame");
  const focused = document.activeElement;
  const hadDialog = frame.querySelector("dialog") !== null;
  patch(frame, view.root);
  if (view.game) document.body.dataset.game = view.game;
  aimCamera();
  const hand = document.getElementById("hand");
  document.body.toggleAttribute(
    "data-hand-scrolls",
    !!hand && hand.scrollHeight > hand.clientHeight,
  );
  moveFocus(view, ask, hadDialog, focused);
  placed = document.activeElement;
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
    if (!hadDialog) opener = focused;
    if (!dialog.open) dialog.showModal();
    return;
  }
  if (hadDialog && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  const now = document.activeElement;
  const isLost = !now || now === document.body || closest(now, "[inert]");
  const isOnTurn = closest(now, "#hand, #board [data-line], #status, #draw");
  if (ask?.startsWith("#")) {
    document.getElementById(ask.slice(1))?.focus();
  } else if (isLost || ask === "always" || (ask === "turn" && (isOnTurn || !isUsingKeys()))) {
    document.getElementById(view.focus)?.focus({ preventScroll: true });
  }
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
 * The ruler is as wide as the board and half a tile high.
 * @returns {import("./types.js").Measures}
 */
export function measure() {
  const ruler = fixture("ruler");
  const { width, height } = ruler.getBoundingClientRect();
  return {
    boardWidth: Math.floor((10 * width) / (height || 1)) / 10,
    isCompact: getComputedStyle(ruler).getPropertyValue("--compact").trim() === "1",
    shape: Math.round((10 * innerWidth) / innerHeight) / 10,
  };
}

function isUsingKeys() {
  return document.body.dataset.input === "keys";
}
