// Turns taps, keys and form changes into events for Python.

import { closest, fixture } from "./dom.js";
import { download, readFile } from "./files.js";
import { licenseText } from "./runtime.js";
import { send, shown, start } from "./session.js";

const QUICK_MS = 400;
const SAME_SPOT_PX = 32;

let last = { what: "", x: 0, y: 0, time: -Infinity };
/** The view when the finger came down, which is the one that it was aiming at. */
let stampAtPress = "";
/** @type {EventTarget | null} */
let pressed = null;

export function watchInput() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", keepFocus);
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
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
  document.body.dataset.input = event.pointerType;
}

/**
 * After a click on Faces, say, Enter should still play a tile and not press Faces again.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  if (closest(event.target, "#buttons button:not([aria-haspopup])")) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isBackdrop = pressed === event.target && pressed === document.querySelector("#frame dialog");
  if (isBackdrop && !isQuick("tap", event, event)) act("close");
  const control = closest(event.target, "[data-action], [data-browser]");
  if (!control) return;
  const { action, value, early, browser } = control.dataset;
  const isLoading = document.body.dataset.phase === "loading";
  if (browser === "licenses") {
    licenseText().then((text) => download({ name: "chickenfoot-licenses.txt", text }));
  } else if (action === "retry") {
    start();
  } else if (isLoading && early) {
    /** @type {HTMLDialogElement} */ (fixture(early)).showModal();
  } else if (action) {
    if (isLoading) document.body.dataset.queued = "";
    const isPointer = event.detail > 0;
    act(action, value, {
      stamp: isPointer ? stampAtPress : shown.stamp,
      isQuick: isPointer ? isQuick("tap", event, event) : isQuick("Enter", event),
      isDoubleClick: event.detail === 2 && document.body.dataset.input === "mouse",
    });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = closest(event.target, "input[type=text], select, #early-help");
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || !event.key) return;
  document.body.dataset.input = "keys";
  const isArrow = event.key.startsWith("Arrow");
  // A held Enter would otherwise press whichever button gets the focus next.
  if (event.repeat && event.key === "Enter") event.preventDefault();

  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const key = isArrow && event.shiftKey ? `Shift+${name}` : name;
  const isOwnControl = closest(event.target, "button:not([data-tile], [data-line]), a, summary");
  const isScrolling =
    /^Arrow|Home|End/.test(key) && event.target === document.querySelector(".list");
  const hasFailed = document.body.dataset.phase === "failed";
  if (!shown.keys.includes(key) || isScrolling || hasFailed) return;
  if (key === "Enter" && isOwnControl) return;
  event.preventDefault();
  if (event.repeat && !isArrow) return;
  send({ type: "key", key, stamp: shown.stamp, isQuick: isQuick(key, event) });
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
    act(action, `${field.name}=${field.type === "checkbox" ? toggled : field.value}`);
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.submit) return;
  event.preventDefault();
  act(form.dataset.submit, form.querySelector("input")?.value);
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

/**
 * Whether this input follows closely on the same one.
 * @param {string} what
 * @param {Event} event
 */
function isQuick(
  what,
  { timeStamp: time },
  { clientX: x, clientY: y } = { clientX: 0, clientY: 0 },
) {
  const isNear = Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  const isRepeat = what === last.what && isNear && time - last.time < QUICK_MS;
  last = { what, x, y, time };
  return isRepeat;
}
