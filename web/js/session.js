// Carries events to Python one at a time, and acts on each reply.

import { prepareEffects } from "./effects.js";
import { installOffline } from "./offline.js";
import { fixture } from "./dom.js";
import { resetChoices } from "./patch.js";
import { measure, render, setPhase, showFailure } from "./render.js";
import { restore } from "./restore.js";
import { startRuntime } from "./runtime.js";
import { keepView, readStore, write } from "./storage.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Reply} Reply */

/** What the player is looking at. Input is stamped with it. */
export const shown = { stamp: "", keys: /** @type {string[]} */ ([]) };

/** @type {GameEvent[]} */
let queue = [];
/** Kept for a new worker, should this one die while storage is refusing writes. */
let unsaved = /** @type {import("./types.js").Write[]} */ ([]);
let timer = { id: "", handle: 0 };
let wake = () => {};

/** @type {import("./types.js").Send} */
export function send(event) {
  queue.push(event);
  showBusy(true);
  wake();
}

export async function start() {
  document.getElementById("failure")?.remove();
  document.body.dataset.phase = "loading";
  const runtime = startRuntime({
    onProgress: (fraction) => fixture("progress").setAttribute("value", String(fraction)),
    onFailure(cause, detail) {
      setTimer(null);
      wake = () => {};
      showFailure(cause, detail);
    },
  });
  await runtime.ready;

  const early = queue.filter(({ type }) => type === "action" || type === "key");
  const isHosted = document.documentElement.dataset.build === "site";
  const address = isHosted ? location.origin + location.pathname : null;
  const fragment = location.hash.slice(1);
  queue = [{ type: "start", store: readStore(), unsaved, fragment, address, early, ...measure() }];

  /** @type {import("./types.js").Tree} */
  let root = ["div", {}, []];
  for (let hasWork = false; ;) {
    if (!queue.length && !hasWork) await new Promise((resolve) => (wake = () => resolve(null)));
    const event = queue.shift() ?? { type: "work" };
    /** @type {Reply} */
    const reply = JSON.parse(await runtime.call(JSON.stringify(completed(event))));
    if (reply.view) root = reply.view.root = restore(reply.view.root, root);
    await act(reply);
    showBusy(queue.length > 0);
    hasWork = reply.hasWork;
    if (event.type === "start") installOffline();
  }
}

/**
 * A new view may answer an earlier event, so only this tells a test that its own has been answered.
 * @param {boolean} isBusy
 */
function showBusy(isBusy) {
  document.body.toggleAttribute("data-busy", isBusy);
}

/**
 * A key typed ahead acts from where the keys before it left the focus.
 * @param {GameEvent} event
 */
function completed(event) {
  const { action = "", value = "" } = /** @type {HTMLElement} */ (
    document.activeElement ?? document.body
  ).dataset;
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return { ...event, focused: [action, value], today: today.toISOString().slice(0, 10) };
}

/**
 * Storing comes first, so that a move that has been seen has also been saved.
 * @param {Reply} reply
 */
async function act({ view, keys = [], stamp = "", effects, writes, timer }) {
  if (writes.length) {
    const stored = await write(writes);
    unsaved = writes.slice(stored.count);
    queue.unshift(stored);
  }
  const runEffects = prepareEffects(effects, send);
  if (view) {
    Object.assign(shown, { stamp, keys });
    setPhase(view.phase);
    render(view, effects.focus);
    // This view knows nothing of a choice that is still queued, and every action gets a view.
    if (!queue.some(({ type }) => type === "action")) resetChoices(fixture("frame"));
    if (view.isKept && !unsaved.length) keepView({ view, keys, stamp });
  }
  runEffects();
  setTimer(timer);
}

/** @param {Reply["timer"]} wanted */
function setTimer(wanted) {
  if (wanted?.id === timer.id) return;
  clearTimeout(timer.handle);
  timer = { id: "", handle: 0 };
  if (!wanted) return;
  const { id, after } = wanted;
  timer = { id, handle: window.setTimeout(() => send({ type: "timer", id }), after) };
}
