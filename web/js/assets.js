// Where Python's files come from: downloads on the hosted site, the page itself in the single file.

export const IS_SINGLE_FILE = document.documentElement.dataset.build === "single";

/** @typedef {{ url: string, size: number }} Asset */

/** The hosted site's files by name. @type {Record<string, Asset>} */
export const HOSTED = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");

/**
 * Finished downloads by URL, in the parts that they came in, for a retry and for the offline copy.
 * @type {Map<string, Uint8Array<ArrayBuffer>[]>}
 */
export const downloads = new Map();

/** What a failed download may have left in the browser's cache. @type {Set<string>} */
const suspect = new Set();

/** The last file that the host said it does not have. */
let notFound = "";

/**
 * A file's bytes, in a buffer that the caller may give away.
 * Progress is counted against the size that the build recorded. Content-Length would not do: a
 * host that compresses gives the size on the wire.
 * @param {Asset} asset
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
export async function download({ url, size }, signal, onBytes) {
  const kept = downloads.get(url);
  if (kept) {
    onBytes(size);
    return new Blob(kept).arrayBuffer();
  }
  const cache = suspect.has(url) ? "reload" : "default";
  suspect.add(url);
  const response = await fetch(url, { signal, cache });
  if (response.status === 404) notFound = url;
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const bytes = new Uint8Array(size);
  const parts = [];
  const reader = response.body.getReader();
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (received + read.value.length > size) throw new Error(`${url}: over ${size} bytes`);
    bytes.set(read.value, received);
    parts.push(read.value);
    received += read.value.length;
    onBytes(read.value.length);
  }
  if (received < size) throw new Error(`${url}: only ${received} of ${size} bytes`);
  downloads.set(url, parts);
  return bytes.buffer;
}

/**
 * After a failure the browser's cache may hold the bad answer, so that is replaced first.
 * @param {Asset} asset
 */
export async function scriptAddress({ url }) {
  if (suspect.delete(url)) await (await fetch(url, { cache: "reload" })).arrayBuffer();
  return url;
}

/**
 * Why a script did not load: the type that it came as, if it came whole but not as a script.
 * @param {Asset} asset
 * @returns {Promise<string | null>}
 */
export async function wrongScriptType(asset) {
  try {
    suspect.add(asset.url);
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
 * One of the single file's assets, as gzip in base64. They follow the script, so that the start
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
  return text;
}
