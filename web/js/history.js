// Keeps one history entry for each level that the view is below the start screen, so that Back
// goes up one. They are added on the way down: Chromium skips any that are added after a Back.

import { endRun } from "./presses.js";

const PATIENCE_MS = 2000;

/** Tells this run of entries from those before a link was typed or pasted. */
let stack = 0;
let fragment = "";
/** @type {((hasArrived: boolean) => void) | null} */
let onArrival = null;

/** @param {import("./types.js").Send} send */
export function watchHistory(send) {
  adopt();
  addEventListener("popstate", () => {
    if (history.state?.stack !== stack) {
      endRun();
      adopt();
      send({ type: "link", fragment });
    } else if (!onArrival) {
      send({ type: "back", depth: depth() });
    }
    onArrival?.(true);
  });
}

/** @param {string} link the address's new fragment, from the next `alignHistory` on */
export function setFragment(link) {
  fragment = link;
}

/**
 * WebKit throws after 100 calls in ten seconds. The game goes on, and a later view catches up.
 * @param {number} viewDepth
 */
export function alignHistory(viewDepth) {
  return align(viewDepth).catch(() => {});
}

/** @param {number} wanted */
async function align(wanted) {
  if (depth() > wanted && !(await travel(wanted - depth()))) startStack();
  const url = location.href.split("#")[0] + (fragment && `#${fragment}`);
  if (location.hash.slice(1) !== fragment) history.replaceState(history.state, "", url);
  // WebKit's Back skips, for good, an entry that was added before the first tap or key.
  if (navigator.userActivation?.hasBeenActive === false) return;
  for (let next = depth() + 1; next <= wanted; next++) {
    history.pushState({ stack, depth: next }, "", url);
  }
}

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

function adopt() {
  fragment = location.hash.slice(1);
  if (history.state?.stack) stack = history.state.stack;
  else startStack();
}

function startStack() {
  stack = Math.random() + 1;
  try {
    history.replaceState({ stack, depth: 0 }, "");
  } catch {
    // Coming back to this entry then counts as following its link.
  }
}

/**
 * A browser that has dropped the older entries does nothing, and says nothing.
 * @param {number} steps
 */
async function travel(steps) {
  let timer = 0;
  const hasArrived = await new Promise((resolve) => {
    history.go(steps);
    onArrival = resolve;
    timer = window.setTimeout(resolve, PATIENCE_MS, false);
  });
  clearTimeout(timer);
  onArrival = null;
  return hasArrived;
}
