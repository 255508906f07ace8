// Speaks through a screen reader. A browser reports nodes that come together in any order, so all
// that is to be said within a moment goes into one.

import { fixture } from "./dom.js";
import { painted } from "./frames.js";

/** Longer than Chromium gathers changes for. */
const APART_MS = 250;
const KEPT = 40;

/** @type {string[]} */
const waiting = [];
let timer = 0;

/** @param {import("./types.js").Effects} effects */
export function announce({ forget, announce = [], travel }) {
  if (forget) {
    waiting.length = 0;
    fixture("announcer").replaceChildren();
  }
  waiting.push(...announce);
  // A tile's view is the slowest to draw, and these words would be laid out with it.
  if (travel) painted().then(() => timer || speak());
  else if (!timer) speak();
}

function speak() {
  timer = 0;
  if (!waiting.length) return;
  const log = fixture("announcer");
  const sentences = waiting.splice(0).map((text) => text.replace(/[^.!?…]$/, "$&."));
  // Behind a dialog nothing is heard, and all of it comes together when that closes.
  const unheard = document.querySelector("dialog[open]") && log.lastElementChild;
  if (unheard) unheard.append(` ${sentences.join(" ")}`);
  else log.appendChild(document.createElement("p")).append(sentences.join(" "));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
  timer = window.setTimeout(speak, APART_MS);
}
