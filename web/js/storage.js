// localStorage, with compare-and-swap so that tabs cannot overwrite each other.

/** @typedef {import("./types.js").Store} Store */
/** @typedef {import("./types.js").Write} Write */

const PREFIX = "chickenfoot:";
const LAST_VIEW = "chickenfoot-view";
/** A frozen tab can hold the lock for good. The comparison still protects a write without it. */
const LOCK_PATIENCE_MS = 1000;

/** @returns {Store | null} null when the browser denies storage */
export function readStore() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
  } catch {
    return null;
  }
}

/** @param {Write[]} writes */
export async function write(writes) {
  try {
    const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
    return await navigator.locks.request("chickenfoot", { signal }, () => writeNow(writes));
  } catch {
    return writeNow(writes);
  }
}

/**
 * @param {Write[]} writes
 * @returns {Extract<import("./types.js").GameEvent, { type: "stored" }>}
 */
function writeNow(writes) {
  let count = 0;
  try {
    if (writes.some(({ key, replaces }) => localStorage.getItem(key) !== replaces)) {
      return { type: "stored", outcome: "conflict", count, store: readStore() ?? {} };
    }
    for (const { key, text } of writes) {
      try {
        localStorage.setItem(key, text);
      } catch {
        // The last view is only a convenience, and its room may be enough.
        localStorage.removeItem(LAST_VIEW);
        localStorage.setItem(key, text);
      }
      count++;
    }
    return { type: "stored", outcome: "saved", count };
  } catch {
    return { type: "stored", outcome: "failed", count };
  }
}

/** @param {(store: Store) => void} listener called when another tab may have written */
export function watchStore(listener) {
  const look = () => {
    const store = readStore();
    if (store) listener(store);
  };
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && look());
  // A page that was frozen or in the back-forward cache has missed its storage events.
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

/** @typedef {Required<Pick<import("./types.js").Reply, "view" | "keys" | "stamp">>} Shown */

/** @param {Shown} shown */
export function keepView(shown) {
  try {
    localStorage.setItem(LAST_VIEW, JSON.stringify(shown));
  } catch {
    // The next start shows the start screen while it loads.
  }
}

/** @returns {Shown} Throws if there is none, or it is damaged. */
export function lastView() {
  const shown = JSON.parse(localStorage.getItem(LAST_VIEW) ?? "");
  if (shown.view.root[1].id !== "frame" || !Array.isArray(shown.keys)) throw new Error("no view");
  return shown;
}
