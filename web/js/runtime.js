// Starts Python in a worker, carries calls to it, and notices every way in which that can fail.
// `licenseText()` gives the licence notices in both builds, offline too.

import {
  HOSTED,
  IS_SINGLE_FILE,
  download,
  embedded,
  inflated,
  releaseIsGone,
  scriptAddress,
  wrongScriptType,
} from "./assets.js";

/** @typedef {"download" | "stalled" | "old-browser" | "no-wasm" | "script-type" | "disk"
 *   | "crashed"} Cause */
/**
 * @typedef {object} Runtime
 * @property {Promise<void>} ready
 * @property {(text: string) => Promise<string>} call answered in order, once Python is ready
 * @property {(name: string, bytes: ArrayBuffer) => Promise<void>} give a file that the start did
 *   without, which any later call can count on
 * @property {(code: string) => Promise<ArrayBuffer>} catalog once Python is ready. That of the
 *   page's first language has come by then.
 * @property {() => void} stop
 */

const PACKED = ["python.wasm", "rest.wasm", "glue.js", "library.zip", "game.zip"];
const FILES = [...PACKED.map((name) => `${name}.xz`), "loader.js"];
const STYLES = "later.css";
/** @param {string} code */
const catalogName = (code) => `${code}.mo.xz`;

/** Seconds without a sign of life before giving up, by what is being waited for. */
const PATIENCE = { download: 20, boot: 60, answer: 10 };

/** The share of the progress bar that the files fill. Starting Python is the rest. */
const FILES_SHARE = 0.9;

/**
 * After a failure or `stop`, no callback fires and no promise settles.
 * @param {object} listeners
 * @param {(fraction: number) => void} listeners.onProgress
 * @param {(cause: Cause, detail: string) => void} listeners.onFailure
 * @returns {Runtime}
 */
export function startRuntime({ onProgress, onFailure }) {
  /** Python's, and then those that unpack its files. @type {Worker[]} */
  const workers = [];
  /** @type {AbortController | undefined} */
  let transfers;
  /** @type {keyof typeof PATIENCE | "stopped"} */
  let awaiting = "download";
  /** @type {((text: string) => void)[]} */
  const unanswered = [];
  let silence = 0;
  let unpacker = "";
  /** @type {Promise<ArrayBuffer>[]} */
  let firstCatalogs = [];
  let onReady = () => {};
  /** @type {Promise<void>} */
  const ready = new Promise((resolve) => (onReady = resolve));

  // In bytes as they are downloaded, or from the single file, in files as they are unpacked.
  const { lang } = document.documentElement;
  const catalogs = lang === "en" ? [] : [catalogName(lang)];
  const sizes = [STYLES, ...catalogs, ...FILES].map((name) => (IS_SINGLE_FILE ? 1 : HOSTED[name].size));
  const total = sizes.reduce((sum, size) => sum + size);
  let loaded = 0;

  // Ticks are counted, and not time: a tab that was suspended has missed no ticks.
  const watchdog = setInterval(() => {
    const idle = awaiting === "answer" && unanswered.length === 0;
    silence = idle || document.hidden ? 0 : silence + 1;
    if (awaiting === "stopped" || silence <= PATIENCE[awaiting]) return;
    const detail = `no ${awaiting} after ${PATIENCE[awaiting]} seconds`;
    fail(awaiting === "download" ? "stalled" : "crashed", detail);
  }, 1000);

  function stop() {
    awaiting = "stopped";
    clearInterval(watchdog);
    transfers?.abort();
    workers.forEach((worker) => worker.terminate());
  }

  /** @param {Cause} cause @param {unknown} detail */
  function fail(cause, detail) {
    if (awaiting === "stopped") return;
    stop();
    onFailure(cause, String(detail));
  }

  /** @param {number} amount */
  function advance(amount) {
    if (awaiting !== "download") return;
    silence = 0;
    loaded += amount;
    if (loaded === total) awaiting = "boot";
    onProgress((FILES_SHARE * loaded) / total);
  }

  /** @param {import("./protocol.js").FromWorker} message */
  function receive(message) {
    if (awaiting === "stopped") return;
    silence = 0;
    if (message.type === "answer") unanswered.shift()?.(message.text);
    else if (message.type === "failed") fail(message.cause, message.detail);
    else {
      awaiting = "answer";
      onProgress(1);
      onReady();
    }
  }

  /** @param {import("./protocol.js").ToWorker} message @param {ArrayBuffer[]} given */
  function send(message, given = []) {
    workers[0].postMessage(message, given);
  }

  async function start() {
    // Every browser that can run this script has it, unless it has been turned off.
    if (typeof WebAssembly !== "object") return fail("no-wasm", "no WebAssembly");
    const missing = missingFeature();
    if (missing) return fail("old-browser", `no ${missing}`);
    if (!IS_SINGLE_FILE && location.protocol === "file:") return fail("disk", location.href);
    if (!IS_SINGLE_FILE && (await releaseIsGone())) return location.reload();
    const scripts = await Promise.all(["worker.js", "unpacker.js"].map(scriptAddress));
    if (awaiting === "stopped") return;
    unpacker = scripts[1];
    transfers = new AbortController();
    spawn("worker.js", scripts[0]).onmessage = ({ data }) => receive(data);
    send({ type: "device", maxTouchPoints: navigator.maxTouchPoints });
    firstCatalogs = catalogs.map((name) => obtain(name));
    const styled = Promise.all([obtain(STYLES).then(addStyles), ...firstCatalogs]);
    const sent = FILES.map(async (name) => {
      const bytes = await obtain(name);
      await styled; // So that Python can show no screen before its styles and words have come.
      send({ type: "file", name: name.replace(".xz", ""), bytes }, [bytes]);
    });
    await Promise.all([styled, ...sent]);
  }

  /** @param {string} name */
  async function obtain(name, signal = transfers?.signal) {
    const isXz = name.endsWith(".xz");
    const openUnpacker = () => unpack(name, spawn("unpacker.js", unpacker));
    if (IS_SINGLE_FILE) {
      const bytes = isXz
        ? await unpackEmbedded(name, openUnpacker())
        : await (await inflated(name)).arrayBuffer();
      advance(1);
      return bytes;
    }
    return download(HOSTED[name], signal, advance, isXz ? openUnpacker : undefined);
  }

  /** @param {string} name of its script @param {string} url */
  function spawn(name, url) {
    const worker = new Worker(url, { type: "module" });
    workers.push(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      // Once Python is up, an unpacker is for a catalog, and the game can go on without that.
      if (awaiting === "answer" && worker !== workers[0]) {
        return worker.dispatchEvent(new MessageEvent("message", { data: "no unpacker" }));
      }
      // A script that could not be fetched, or came as the wrong type, gives a bare event.
      if (event.message) return fail("crashed", event.message);
      wrongScriptType(HOSTED[name]).then((type) => {
        if (type === null) fail("download", `${name} could not be loaded`);
        else fail("script-type", `${name} came as "${type}"`);
      });
    };
    return worker;
  }

  // Not at once, so that the caller holds the runtime before any callback fires.
  Promise.resolve()
    .then(start)
    .catch((error) => fail("download", error));

  return {
    ready,
    stop,
    give: (name, bytes) => ready.then(() => send({ type: "file", name, bytes })),
    catalog: (code) =>
      (code === lang && firstCatalogs[0]) ||
      obtain(catalogName(code), AbortSignal.timeout(PATIENCE.download * 1000)),
    async call(text) {
      await ready;
      return new Promise((resolve) => {
        unanswered.push(resolve);
        send({ type: "call", text });
      });
    },
  };
}

/**
 * @param {string} name
 * @param {Worker} unpacker
 * @returns {import("./assets.js").Sink}
 */
function unpack(name, unpacker) {
  /** @type {Promise<MessageEvent<ArrayBuffer | string>>} */
  const answer = new Promise((resolve) => (unpacker.onmessage = resolve));
  return {
    add: (part) => unpacker.postMessage(part),
    async end() {
      unpacker.postMessage(null);
      const { data } = await answer;
      unpacker.terminate();
      if (typeof data === "string") throw new Error(`${name} is damaged: ${data}`);
      return data;
    },
  };
}

/** @param {string} name @param {import("./assets.js").Sink} sink */
async function unpackEmbedded(name, sink) {
  sink.add(await embedded(name));
  return sink.end();
}

/** @param {ArrayBuffer} bytes */
function addStyles(bytes) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(bytes));
  document.adoptedStyleSheets = [sheet];
}

/** The first thing that Pyodide needs and this browser lacks, if any. */
function missingFeature() {
  if (!("Tag" in WebAssembly)) return "WebAssembly exceptions";
  if (typeof DecompressionStream !== "function") return "DecompressionStream";
  if (typeof Worker !== "function") return "workers";
  return hasModuleWorkers() ? null : "module workers";
}

/** Only a browser that has them reads the `type` option. */
function hasModuleWorkers() {
  let asked = false;
  try {
    new Worker("about:blank", {
      /** @returns {never} */
      get type() {
        asked = true;
        throw new Error("no worker is wanted");
      },
    }).terminate();
  } catch {
    // Either way, `asked` holds the answer.
  }
  return asked;
}

export async function licenseText() {
  if (IS_SINGLE_FILE) return (await inflated("licenses.txt")).text();
  const response = await fetch("licenses.txt");
  if (!response.ok) throw new Error(`licenses.txt: HTTP ${response.status}`);
  return response.text();
}
