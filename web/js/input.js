// Turns taps and form changes into events for Python.

import { targetNear } from "./aiming.js";
import { closest } from "./dom.js";
import { readFile, saveGame, saveLicenses } from "./files.js";
import { serveTap, share } from "./gestures.js";
import { timeEnter } from "./keys.js";
import { showPressed } from "./pressed.js";
import { endRun, isDouble, isStray, timeMiss, timePress } from "./presses.js";
import { showMoreTiles } from "./scroll.js";
import { send, shown, start } from "./session.js";
import { stillBefore } from "./stillness.js";

/** The view when the finger came down, which is the one that it was aiming at. */
let stampAtPress = "";
/** @type {EventTarget | null} */
let pressed = null;

export function watchInput() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", keepFocus);
  addEventListener("click", onClick);
  addEventListener("input", onInput);
  addEventListener("change", onChange);
  addEventListener("submit", onSubmit);
  addEventListener("cancel", onCancel, true);
  addEventListener("close", onCancel, true);
}

/** @param {string} action @param {string} [value] @param {object} [gesture] */
export function act(action, value = "", gesture = {}) {
  send({ type: "action", action, value, stamp: shown.stamp, ...gesture });
}

/** @param {PointerEvent} event */
function onPress(event) {
  stampAtPress = shown.stamp;
  pressed = event.target;
  if (!event.button) showPressed(closest(pressed, "#hand [data-playable], .button"));
}

/**
 * After a click on Faces or on the felt, the keys should still be with the hand. After one on a
 * tile or a line, the view that answers it places the focus. A keypad leaves them with its box.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  const takesFocus = closest(event.target, ".sheet, [aria-haspopup]");
  if (isStray(event) || (closest(event.target, "#game, #keypad") && !takesFocus)) {
    event.preventDefault();
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  // Python judges its own controls. A radio button or a link would answer without asking it.
  if (isStray(event) && !closest(event.target, "[data-action]")) return event.preventDefault();
  if (pressed === event.target && pressed === document.querySelector("#frame dialog")) {
    return act("backdrop", "", gestureOf(event, event.target));
  }
  const control =
    closest(event.target, "[data-action], [data-browser]") ??
    (event.detail ? targetNear({ x: event.clientX, y: event.clientY }) : null);
  // A button need not take the focus, and a box reports its text only when it loses that.
  if (control || closest(event.target, "button")) {
    closest(document.activeElement, "[type=text][data-change]")?.blur();
  }
  if (!isStray(event) && share(event.target, send)) return;
  if (!isStray(event)) serveTap(event.target, send);
  if (!control) return timeMiss(event);
  const { action, value, browser } = control.dataset;
  const isLoading = document.body.dataset.phase === "loading";
  if (browser === "more") {
    showMoreTiles();
  } else if (browser) {
    event.preventDefault();
    const saving = browser === "licenses" ? saveLicenses() : saveGame(control);
    saving.catch(() => send({ type: "report", effect: "download", isDone: false }));
  } else if (action === "retry") {
    start();
  } else if (action) {
    if (isLoading) document.body.dataset.queued = "";
    act(action, value, gestureOf(event, control));
  }
}

/**
 * A click that no pointer made is Enter or the space bar if it is on the control with the focus.
 * @param {MouseEvent} event
 * @param {EventTarget | null} control
 */
function gestureOf(event, control) {
  const still = stillBefore(event);
  if (!event.detail && control === document.activeElement) return { still, ...timeEnter(event) };
  if (!event.detail) {
    endRun();
    return { still };
  }
  const isDoubleClick = event.detail === 2 && document.body.dataset.input === "mouse";
  const kind = { isDouble: isDouble(event), isDoubleClick };
  return { stamp: stampAtPress, gap: timePress("tap", event), still, ...kind };
}

/** @param {Event} event */
function onInput({ target }) {
  const { dataset, value } = /** @type {HTMLInputElement} */ (target);
  if (dataset.live) act(dataset.live, value);
}

/**
 * A box that `data-clears` is emptied at once, so that what is typed next is not run into it.
 * @param {HTMLInputElement} box
 */
function taken(box) {
  const { value } = box;
  if ("clears" in box.dataset) box.value = "";
  return value;
}

/** @param {Event} event */
async function onChange({ target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  const action = field.dataset.change;
  const file = field.files?.[0];
  if (file) {
    send({ type: "import", content: await readFile(file), size: file.size });
    field.value = "";
  } else if (action && action !== "import") {
    const toggled = field.checked ? "on" : "off";
    act(action, `${field.name}=${field.type === "checkbox" ? toggled : taken(field)}`);
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.submit) return;
  event.preventDefault();
  act(form.dataset.submit, taken(/** @type {HTMLInputElement} */ (form.querySelector("input"))));
}

/**
 * Python closes its own dialogs. A browser may insist, and then it sends "close".
 * @param {Event} event
 */
function onCancel(event) {
  const dialog = event.target;
  if (!(dialog instanceof HTMLDialogElement) || !closest(dialog, "#frame")) return;
  event.preventDefault();
  if (event.cancelable || event.type === "close") act("close");
}
