// localStorage. A write is made only over the text that it expects, so a tab that is behind
// yields. Chromium tells tabs of each other's writes a moment late, even under the lock, so two
// that write within that moment both succeed: the later write stands, and both tabs follow it.

import { keepCopies } from "./copies.js";
import { beforeLeaving } from "./frames.js";

/** @typedef {import("./types.js").Store} Store */
/** @typedef {import("./types.js").Write} Write */

const PREFIX = "chickenfoot:";
const LAST_VIEW = "chickenfoot-view";
/** Counts the batches of writes. A killed browser loses it together with the last of them. */
const SERIAL = "chickenfoot-serial";
const OWN_TAB = "chickenfoot-tab";
/** A frozen tab can hold the lock for good. A write is still compared without it. */
const LOCK_PATIENCE_MS = 1000;
const IDLE_MS = 1500;

/** @type {{ shown: Shown, store: () => void, timer: number } | null} */
let unkept = null;
let keptTab = "";

/** @returns {Store | null} null when the browser denies storage */
export function readStore() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
  } catch {
    return null;
  }
}

/**
 * Puts back what never reached the disk. With no count, storage is new, has been cleared or was
 * left by a release that kept none. What it holds then stands, unless the copies began from it.
 * @param {import("./copies.js").Copy[]} copies
 */
export function catchUp(copies) {
  try {
    const count = localStorage.getItem(SERIAL);
    // Its length is enough to know it by, and keeps nothing that the player may later clear.
    const found = count ?? `${JSON.stringify(readStore()).length}`;
    const isKnown = count || copies.some(({ text }) => text === found);
    if (!isKnown) keepCopies([{ key: SERIAL, text: found }]);
    const lost = copies.filter(
      ({ key, serial = 0 }) => serial > Number(count) && (isKnown || !(key in localStorage)),
    );
    for (const { key, text } of lost) put(key, text);
    const latest = Math.max(Number(count) || 0, ...copies.map(({ serial = 0 }) => serial));
    if (count !== String(latest)) put(SERIAL, String(latest));
  } catch {
    // Storage is denied or full, which the first write will tell.
  }
}

/** @param {Write[]} writes that localStorage has just taken */
function copy(writes) {
  const serial = (Number(localStorage.getItem(SERIAL)) || 0) + 1;
  keepCopies(writes.map(({ key, text }) => ({ key, text, serial })));
  try {
    put(SERIAL, String(serial));
  } catch {
    // The next start takes the copies, which are the same.
  }
}

/** Whether no other tab has written what these would replace. @param {Write[]} writes */
export function isUpToDate(writes) {
  try {
    return writes.every(({ key, replaces }) => localStorage.getItem(key) === replaces);
  } catch {
    return false;
  }
}

/**
 * From now on the writes are owed: a page that is left makes them without waiting for the lock.
 * @param {Write[]} writes
 */
export function toWrite(writes) {
  const now = beforeLeaving(() => writeNow(writes));
  return async () => {
    try {
      const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
      return await navigator.locks.request("chickenfoot", { signal }, now);
    } catch {
      return now();
    }
  };
}

/**
 * All of them or none, so that a finished game and its result cannot part.
 * @param {Write[]} writes
 * @returns {import("./types.js").Stored}
 */
function writeNow(writes) {
  /** @type {Write[]} */
  const done = [];
  try {
    if (writes.some(({ key, replaces }) => localStorage.getItem(key) !== replaces)) {
      return { type: "stored", outcome: "conflict", store: readStore() };
    }
    // Those that free room go first, so that whatever fits in the end fits on the way.
    for (const one of [...writes].sort((a, b) => growth(a) - growth(b))) {
      put(one.key, one.text);
      done.push(one);
    }
  } catch {
    for (const { key, replaces } of done.reverse()) put(key, replaces);
    return { type: "stored", outcome: "failed" };
  }
  copy(writes);
  return { type: "stored", outcome: "saved" };
}

/** @param {Write} write */
function growth({ text, replaces }) {
  return text.length - (replaces?.length ?? 0);
}

/** @param {string} key @param {string | null} text */
function put(key, text) {
  if (text === null) return localStorage.removeItem(key);
  try {
    localStorage.setItem(key, text);
  } catch {
    // The last view is only a convenience, and its room may be enough.
    localStorage.removeItem(LAST_VIEW);
    localStorage.setItem(key, text);
  }
}

/** @param {() => void} listener called when another tab may have written */
export function watchStore(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && listener());
  // A page that was frozen or in the back-forward cache has missed its storage events.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

/** @param {import("./types.js").View["tab"]} tab */
export function keepOwnTab(tab) {
  try {
    const text = JSON.stringify(tab);
    if (text !== keptTab) sessionStorage.setItem(OWN_TAB, text);
    keptTab = text;
  } catch {
    // A reload comes back to where any tab last was.
  }
}

/** @returns {Partial<import("./types.js").View["tab"]>} */
export function ownTab() {
  try {
    const { game, link } = JSON.parse(sessionStorage.getItem(OWN_TAB) ?? "");
    return { game: String(game), link: String(link) };
  } catch {
    return {};
  }
}

/** @typedef {Required<Pick<import("./types.js").Reply, "view" | "keys" | "stamp">>} Shown */

/** A view suits only the styles, the script and the Python that it was made for. */
const { release } = document.documentElement.dataset;

/** Stores it once play has paused, or as the page is left. @param {Shown} shown */
export function keepView(shown) {
  clearTimeout(unkept?.timer);
  const store = unkept?.store ?? beforeLeaving(storeView);
  unkept = { shown, store, timer: window.setTimeout(store, IDLE_MS) };
}

function storeView() {
  try {
    localStorage.setItem(LAST_VIEW, JSON.stringify({ ...unkept?.shown, release }));
  } catch {
    // The next start shows the start screen while it loads.
  }
  unkept = null;
}

/** @returns {Shown} Throws if there is none, or it is damaged or not this tab's. */
export function lastView() {
  const shown = JSON.parse(localStorage.getItem(LAST_VIEW) ?? "");
  if (shown.view.root[1].id !== "frame" || !Array.isArray(shown.keys)) throw new Error("no view");
  if (shown.release !== release) throw new Error("another release's view");
  if (shown.view.language !== document.documentElement.lang) throw new Error("another language");
  const { game } = ownTab();
  if (game && game !== shown.view.tab.game) throw new Error("another tab's view");
  return shown;
}
