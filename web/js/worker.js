// Boots Pyodide from the files that the page sends, then answers each call with Python's reply.

import { info } from "pyodide/pyodide-lock.json";
import { inflate, scriptUrl } from "./inflate.js";

const GAME_PATH = "/game.zip";
// Pyodide insists on an address for its files. This one is answered from memory.
const INDEX_URL = "memory://pyodide/";

/** @type {Map<string, (source: import("./protocol.js").Source) => void>} */
const expected = new Map();
/** @type {(text: string) => string} */
let handle;

/** @param {import("./protocol.js").FromWorker} message */
function send(message) {
  self.postMessage(message);
}

/** @param {"download" | "old-browser" | "crashed"} cause @param {unknown} error */
function fail(cause, error) {
  send({ type: "failed", cause, detail: String(error) });
  return /** @type {Promise<never>} */ (new Promise(() => {}));
}

/**
 * A module's exports or a binary's bytes, once the page has sent it.
 * @param {string} name
 * @returns {Promise<any>}
 */
async function load(name) {
  /** @type {import("./protocol.js").Source} */
  const source = await new Promise((resolve) => expected.set(name, resolve));
  try {
    const content = await open(name, source);
    send({ type: "loaded", name });
    return content;
  } catch (error) {
    return fail("download", `${name}: ${String(error).slice(0, 200)}`);
  }
}

/** @param {string} name @param {import("./protocol.js").Source} source */
async function open(name, source) {
  if ("url" in source) return import(source.url);
  if ("bytes" in source) return source.bytes;
  if (name.endsWith(".js")) return import(await scriptUrl(name, source.packed));
  return new Uint8Array(await inflate(source.packed).arrayBuffer());
}

async function boot() {
  const [loader, glue, wasm, library, game] = [
    load("loader.js"),
    load("glue.js"),
    load("python.wasm"),
    load("library.zip"),
    load("game.zip"),
  ];
  const compiled = wasm
    .then(WebAssembly.compile)
    .catch((error) => fail(error instanceof RangeError ? "crashed" : "old-browser", error));

  // Pyodide has no option for files that are already here, and if it cannot instantiate the wasm
  // it only logs a warning and hangs. So these two stand in for the functions that it calls.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports);
    return { module, instance: await instance.catch((error) => fail("crashed", error)) };
  };

  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await loader;
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    createPyodideModule: (await glue).default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: GAME_PATH },
    fsInit: async (files) => files.writeFile(GAME_PATH, await game),
  });
  handle = pyodide.pyimport("chickenfoot.app.worker").handle;
  send({ type: "ready" });
}

/** @param {MessageEvent<import("./protocol.js").ToWorker>} event */
self.onmessage = ({ data }) => {
  if (data.type === "file") return expected.get(data.name)?.(data.source);
  try {
    send({ type: "answer", text: handle(data.text) });
  } catch (error) {
    fail("crashed", error);
  }
};

self.onunhandledrejection = (event) => fail("crashed", event.reason);

boot().catch((error) => fail("crashed", error));
