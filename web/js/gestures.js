// What Safari allows only inside the tap itself, which a trip to the worker would lose. The view
// says beforehand what each button needs.

import { closest, fixture } from "./dom.js";

/** What the last tap has copied. @type {string | undefined} */
let copied;
/** The control that `standIn` has the focus for. @type {HTMLElement | null} */
let typedFor = null;

/** @param {EventTarget | null} target of a click @param {import("./types.js").Send} send */
export function serveTap(target, send) {
  const control = closest(target, "[data-copy], [data-prints], [data-types]");
  const { copy: text, prints, types } = control?.dataset ?? {};
  copied = undefined;
  if (text) copy(text, send);
  if (prints !== undefined) print();
  if (!control || types === undefined) return;
  typedFor = control;
  // A keyboard that is up stays up, when the box that it is for takes the focus from this one.
  (document.getElementById(types) ?? fixture("stand-in")).focus();
}

/**
 * @param {EventTarget | null} target of a click
 * @param {import("./types.js").Send} send
 * @returns {boolean} whether it has opened the device's share sheet
 */
export function share(target, send) {
  const text = closest(target, "[data-share]")?.dataset.share;
  if (!text) return false;
  navigator.share({ text }).catch(({ name }) => {
    // The person closed it, or it is open already.
    if (name === "AbortError" || name === "InvalidStateError") return;
    send({ type: "report", effect: "share", isDone: false });
  });
  return true;
}

/**
 * Python's answer to the tap has the last word, in case the view was behind with what was typed.
 * @param {string} text
 * @param {import("./types.js").Send} send
 */
export async function copy(text, send) {
  if (text === copied) return;
  copied = text;
  const isDone = await attempt(() => navigator.clipboard.writeText(text));
  send({ type: "report", effect: "copy", isDone });
}

/** @param {Element | null} focused @returns {Element | null} the control that it stands for */
export function controlOf(focused) {
  return focused?.id === "stand-in" ? typedFor : focused;
}

/** @param {() => Promise<boolean | void>} request to a browser that may lack it or refuse it */
export async function attempt(request) {
  try {
    return (await request()) !== false;
  } catch {
    return false;
  }
}
