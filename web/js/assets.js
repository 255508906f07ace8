// Where Python's files come from: downloads on the hosted site, the page itself in the single file.

import { scriptUrl } from "./script-url.js";

export const IS_SINGLE_FILE = document.documentElement.dataset.build === "single";

/** @typedef {{ url: string, size: number }} Asset */

/** The hosted site's files by name. @type {Record<string, Asset>} */
export const HOSTED = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");

/**
 * Takes the parts of a file in order, and then gives its content.
 * @typedef {{ add: (part: Uint8Array<ArrayBuffer>) => void, end: () => Promise<ArrayBuffer> }} Sink
 */

/** Marks a file that offline.js has stored ready for use, whatever its name says. */
export const UNPACKED = "Chickenfoot-Unpacked";

/**
 * The content of each download by URL, for a retry and until it is in the offline copy.
 * @type {Map<string, ArrayBuffer>}
 */
export const downloads = new Map();

/** What a failed download may have left in the browser's cache. @type {Set<string>} */
const suspect = new Set();

/** The last file that the host said it does not have. */
let notFound = "";

/**
 * A file's content, in a buffer that the caller may give away.
 * Progress is counted against the size that the build recorded. Content-Length would not do: a
 * host that compresses gives the size on the wire.
 * @param {Asset} asset
 * @param {AbortSignal | undefined} signal
 * @param {(bytes: number) => void} onBytes
 * @param {() => Sink} openSink
 */
export async function download({ url, size }, signal, onBytes, openSink = gather) {
  let content = downloads.get(url);
  if (content) {
    onBytes(size);
    return content.slice(0);
  }
  const cache = suspect.has(url) ? "reload" : "default";
  suspect.add(url);
  // The service worker would give the same, but later.
  const stored = navigator.serviceWorker?.controller && (await caches.match(url).catch(() => {}));
  const response = stored || (await fetch(url, { signal, cache }));
  if (response.status === 404) notFound = url;
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  if (response.headers.has(UNPACKED)) return response.arrayBuffer().finally(() => onBytes(size));
  const [reader, sink] = [response.body.getReader(), openSink()];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    received += read.value.length;
    if (received > size) throw new Error(`${url}: over ${size} bytes`);
    sink.add(read.value);
    onBytes(read.value.length);
  }
  if (received < size) throw new Error(`${url}: only ${received} of ${size} bytes`);
  downloads.set(url, (content = await sink.end()));
  return content.slice(0);
}

/** @returns {Sink} */
function gather() {
  /** @type {BlobPart[]} */
  const parts = [];
  return { add: (part) => parts.push(part), end: () => new Blob(parts).arrayBuffer() };
}

/**
 * After a failure the browser's cache may hold the bad answer, so that is replaced first.
 * @param {string} name
 */
export async function scriptAddress(name) {
  if (IS_SINGLE_FILE) return scriptUrl(name, await (await inflated(name)).text());
  const { url } = HOSTED[name];
  if (suspect.delete(url)) await (await fetch(url, { cache: "reload" })).arrayBuffer();
  return url;
}

/** @param {string} name of a module that the start does without @param {string} query */
export async function importAsset(name, query = "") {
  return import(new URL(await scriptAddress(name), location.href) + query);
}

/**
 * Why a script did not load: the type that it came as, if it came whole but not as a script.
 * @param {Asset} asset
 * @returns {Promise<string | null>}
 */
export async function wrongScriptType(asset) {
  try {
    for (const { url } of Object.values(HOSTED)) if (url.endsWith(".js")) suspect.add(url);
    const response = await fetch(asset.url);
    const type = response.headers.get("Content-Type") ?? "";
    const isWhole = response.ok && (await response.arrayBuffer()).byteLength === asset.size;
    return isWhole && !/(java|ecma)script/i.test(type) ? type : null;
  } catch {
    return null;
  }
}

/** Whether this page is a stale copy, asking for a file that a newer release has replaced. */
export async function releaseIsGone() {
  if (!notFound) return false;
  const response = await fetch(location.pathname, { cache: "reload" });
  return response.ok && !(await response.text()).includes(notFound);
}

/**
 * One of the single file's assets, as it is packed. They follow the script, so that the start
 * screen need not wait for them.
 * @param {string} name
 */
export async function embedded(name) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const element = document.getElementById(`asset-${name}`);
  const text = element?.textContent ?? "";
  if (text.length !== Number(element?.dataset.length)) {
    throw new Error(`this file is cut short, at ${name}`);
  }
  return fromBase64(text);
}

/** One that is too small to be worth an unpacker is in gzip. @param {string} name */
export async function inflated(name) {
  const packed = /** @type {ReadableStream} */ (new Response(await embedded(name)).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Older browsers lack `fromBase64`. Fetching a data: URL would do, but takes many times as long.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
