// Carries events to Python one at a time, and acts on each reply.

import { keepAwake } from "./awake.js";
import { readCopies } from "./copies.js";
import { prepareEffects } from "./effects.js";
import { readFile } from "./files.js";
import { painted } from "./frames.js";
import { alignHistory, setFragment } from "./history.js";
import { meetLanguage, offer } from "./language.js";
import { installOffline } from "./offline.js";
import { fixture } from "./dom.js";
import { resetChoices } from "./patch.js";
import { answersFrom } from "./prepared.js";
import { measure, refocus, render, setPhase, showFailure } from "./render.js";
import { restore, restoreWrite } from "./restore.js";
import { startRuntime } from "./runtime.js";
import { loadTogether, meetTable } from "./shared-table.js";
import { meetView } from "./stillness.js";
import { catchUp, isUpToDate, keepOwnTab, keepView, ownTab, readStore, toWrite } from "./storage.js";
import { today } from "./today.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Reply} Reply */

/** Once Python is up. IndexedDB can fail to answer at all. */
const COPIES_PATIENCE_MS = 1500;

/** What the player is looking at. Input is stamped with it, and `since` is the stamp's start. */
export const shown = { stamp: "", since: -Infinity, keys: /** @type {string[]} */ ([]) };

/** @type {GameEvent[]} */
let queue = [];
/** Kept for a new worker, should this one die while storage is refusing writes. */
let unsaved = /** @type {import("./types.js").Write[]} */ ([]);
let timer = { id: "", handle: 0 };
let wake = () => {};
/** Retry replaces it. @type {import("./runtime.js").Runtime} */
let runtime;

/** @type {import("./types.js").Send} */
export function send(event) {
  queue.push(event);
  showBusy(true);
  wake();
}

export async function start() {
  document.getElementById("failure")?.remove();
  document.body.dataset.phase = "loading";
  fixture("loading").hidden = false;
  /** @param {import("./runtime.js").Cause} cause @param {string} detail */
  function onFailure(cause, detail) {
    setTimer(null);
    wake = () => {};
    meetTable({ link: "", title: "" }, {}, send);
    showFailure(cause, detail);
  }
  runtime = startRuntime({
    onProgress: (fraction) => fixture("progress").setAttribute("value", String(fraction)),
    onFailure,
  });
  try {
    await converse();
  } catch (error) {
    runtime.stop();
    onFailure("crashed", String(error));
  }
}

async function converse() {
  const reading = readCopies();
  await runtime.ready;
  const givingUp = new Promise((resolve) => setTimeout(resolve, COPIES_PATIENCE_MS, []));
  catchUp(await Promise.race([reading, givingUp]));
  const { lang } = document.documentElement;
  const catalog = lang === "en" ? null : await catalogOf(lang);
  queue = [startEvent(catalog)];

  /** @type {import("./types.js").Tree} */
  let root = ["div", {}, []];
  const texts = new Map();
  const answers = answersFrom(runtime);
  for (let hasWork = false; ;) {
    if (!queue.length && !hasWork) await new Promise((resolve) => (wake = () => resolve(null)));
    const event = queue.shift() ?? { type: "work" };
    wake = () => answers.makeWayFor(completed(queue[0]));
    const reply = await answers.to(completed(event));
    if (!reply) continue;
    if (reply.view) root = reply.view.root = restore(reply.view.root, root);
    reply.writes = reply.writes.map((write) => restoreWrite(write, texts));
    const isAwaited = event.type === "action" || event.type === "key";
    await act(reply, isAwaited);
    showBusy(queue.length > 0);
    hasWork = reply.hasWork;
    if (event.type === "start") installOffline((isReady) => send({ type: "offline", isReady }));
    // Python's next work would take a core from the frame. Further input does not wait for it.
    if (isAwaited && !queue.length) {
      await new Promise((resolve) => painted().then((wake = () => resolve(null))));
    }
  }
}

/** @param {string} code @returns {Promise<string | null>} in base64, or null on failure */
function catalogOf(code) {
  return runtime.catalog(code).then(
    (bytes) => readFile(new Blob([bytes])),
    () => null,
  );
}

/** @param {string | null} catalog @returns {GameEvent} */
function startEvent(catalog) {
  const isHosted = document.documentElement.dataset.build === "site";
  return {
    type: "start",
    store: readStore(),
    unsaved,
    languages: offer(catalog),
    tab: ownTab(),
    fragment: location.hash.slice(1),
    address: isHosted ? location.origin + location.pathname : null,
    canShare: "share" in navigator,
    agent: navigator.userAgent,
    isInstalled: matchMedia("(display-mode: standalone)").matches,
    early: queue.filter(({ type }) => ["action", "key", "report"].includes(type)).map(completed),
    room: measure(),
    memo: document.querySelector("[data-memo]")?.getAttribute("data-memo") ?? "",
  };
}

/**
 * A new view may answer an earlier event, so only this tells a test that its own has been answered.
 * @param {boolean} isBusy
 */
function showBusy(isBusy) {
  document.body.toggleAttribute("data-busy", isBusy);
}

/**
 * Adds what is true as an event leaves the queue. A key typed ahead acts from where the keys
 * before it left the focus, and storage has whatever this tab has written meanwhile.
 * @param {GameEvent} event
 */
function completed(event) {
  const { action = "", value = "" } = /** @type {HTMLElement} */ (
    document.activeElement ?? document.body
  ).dataset;
  const store = event.type === "storage" ? { store: readStore() } : {};
  return { ...event, ...store, focused: [action, value], today: today() };
}

/**
 * The answer to a tap is drawn first, and stored straight after that frame or as the page is left.
 * Any other is stored first, as is one that storage may yet overrule.
 * @param {Reply} reply
 * @param {boolean} isAwaited
 */
async function act(reply, isAwaited) {
  const { writes, mustBeStored } = reply;
  const write = writes.length ? toWrite(writes) : null;
  if (write && isAwaited && !mustBeStored && !unsaved.length && isUpToDate(writes)) {
    await show(reply);
    await painted();
    if (!stands(reply, await write())) return setTimer(null);
  } else {
    if (write && !stands(reply, await write())) return setTimer(null);
    await show(reply);
  }
  const { view, keys = [], stamp = "", timer } = reply;
  if (view?.isKept && !unsaved.length) keepView({ view, keys, stamp });
  setTimer(timer);
}

/**
 * Tells Python. If this is false, its answer takes the place of the reply.
 * @param {Reply} reply
 * @param {import("./types.js").Stored} stored
 */
function stands({ writes, mustBeStored }, stored) {
  queue.unshift(stored);
  const isSaved = stored.outcome === "saved";
  if (stored.outcome === "conflict" || (mustBeStored && !isSaved)) return false;
  unsaved = isSaved ? [] : writes;
  return true;
}

/** @param {Reply} reply */
async function show({ view, keys = [], stamp = "", effects }) {
  if (effects.link !== undefined) setFragment(effects.link);
  // A view that has yet to hear of a Back would undo it.
  if (view && !queue.some(({ type }) => type === "back" || type === "link")) {
    await alignHistory(view.depth);
  }
  const runEffects = prepareEffects(effects, send);
  let hasLeftDialog = false;
  if (view) {
    const hasMovedOn = stamp !== shown.stamp;
    if (hasMovedOn) shown.since = performance.now();
    Object.assign(shown, { stamp, keys });
    meetLanguage(view.language);
    setPhase(view.phase);
    hasLeftDialog = render(view, effects.focus);
    meetView(hasMovedOn);
    // This view knows nothing of a choice that is still queued, and every action gets a view.
    if (!queue.some(({ type }) => type === "action")) resetChoices(fixture("frame"));
    keepOwnTab(view.tab);
    keepAwake(view.keepsAwake);
  }
  runEffects();
  meetTable(view, effects, send);
  if (effects.load) loadTogether((name, bytes) => runtime.give(name, bytes), send);
  const code = effects.catalog;
  if (code) catalogOf(code).then((catalog) => send({ type: "catalog", code, catalog }));
  if (hasLeftDialog) await refocus();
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
