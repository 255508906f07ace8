// Boots Pyodide from the files that the page sends, then answers each call with Python's reply.

import { info } from "pyodide/pyodide-lock.json";
import { joined } from "./joined.js";
import { scriptUrl } from "./script-url.js";

const GAME_PATH = "/game.zip";
const TOGETHER_PATH = "/together.zip";
// Pyodide insists on an address for its files. This one is answered from memory.
const INDEX_URL = "memory://pyodide/";

/** @type {Map<string, (bytes: ArrayBuffer) => void>} */
const expected = new Map();
/** @type {(text: string) => string} */
let handle;

/** @param {import("./protocol.js").FromWorker} message */
function send(message) {
  self.postMessage(message);
}

/** @param {"old-browser" | "crashed"} cause @param {unknown} error */
function fail(cause, error) {
  send({ type: "failed", cause, detail: String(error) });
  return /** @type {Promise<never>} */ (new Promise(() => {}));
}

/**
 * A file's bytes, once the page has sent it.
 * @param {string} name
 */
async function receive(name) {
  /** @type {ArrayBuffer} */
  const bytes = await new Promise((resolve) => expected.set(name, resolve));
  return new Uint8Array(bytes);
}

/** @param {string} name */
async function importScript(name) {
  const bytes = await receive(name);
  const url =
    location.protocol === "data:"
      ? scriptUrl(name, new TextDecoder().decode(bytes))
      : URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return import(url).catch(cannotRun);
}

/** The file arrived whole, so if it does not parse, the browser is too old. @param {Error} error */
function cannotRun(error) {
  const unparsed = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  return fail(unparsed ? "old-browser" : "crashed", error);
}

async function boot() {
  const loader = importScript("loader.js");
  const glue = importScript("glue.js");
  const compiled = Promise.all(["python.wasm", "rest.wasm"].map(receive))
    .then((halves) => WebAssembly.compile(joined(halves)))
    .catch(cannotRun);
  const library = receive("library.zip");
  const game = receive("game.zip");

  // Pyodide has no option for files that are already here, and if it cannot instantiate the wasm
  // it only logs a warning and hangs. So these two stand in for the functions that it calls.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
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
  handle = pyodide.pyimport("chickenfoot.app.page.worker").handle;
  send({ type: "ready" });

  // It comes only if somebody chooses a table on several devices.
  pyodide.FS.writeFile(TOGETHER_PATH, await receive("together.zip"));
  pyodide.pyimport("sitecustomize").add_archive(TOGETHER_PATH);
}

/** @param {MessageEvent<import("./protocol.js").ToWorker>} event */
self.onmessage = ({ data }) => {
  // Pyodide tells an iPad from a Mac by this, which workers lack, to avoid a crash on iOS 18.
  if (data.type === "device") {
    return void Object.defineProperty(navigator, "maxTouchPoints", { value: data.maxTouchPoints });
  }
  if (data.type === "file") return expected.get(data.name)?.(data.bytes);
  try {
    send({ type: "answer", text: handle(data.text) });
  } catch (error) {
    fail("crashed", error);
  }
};

self.onunhandledrejection = (event) => fail("crashed", event.reason);

boot().catch((error) => fail("crashed", error));
