// A tile or a button gives under the finger before Python has heard of it.

import { onPressEnd } from "./pointers.js";

/** A press that is over by then is answered by its view, which a frame spent here would delay. */
const SHOW_MS = 16;
/** From the release. A view that changes the control lets it go sooner. */
const LINGER_MS = 150;

/** @type {HTMLElement | null} */
let control = null;
let timer = 0;

export function watchPressed() {
  onPressEnd((_, release) => {
    const held = control;
    clearTimeout(timer);
    setTimeout(() => held?.removeAttribute("data-pressed"), release ? LINGER_MS : 0);
  });
}

/** @param {HTMLElement | null} pressed */
export function showPressed(pressed) {
  clearTimeout(timer);
  control?.removeAttribute("data-pressed");
  control = pressed;
  timer = window.setTimeout(() => pressed?.toggleAttribute("data-pressed", true), SHOW_MS);
}
