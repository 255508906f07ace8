// Unpacks what the single file embeds. Both the page and the worker use it.

/** @param {string} text gzip in base64 */
export function inflate(text) {
  const packed = /** @type {ReadableStream} */ (new Response(fromBase64(text)).body);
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

/**
 * From disk, a data: URL is the only kind of script that every browser lets a worker load.
 * @param {string} name what stack traces call it, in place of the whole URL
 * @param {string} script
 */
export function scriptUrl(name, script) {
  const source = `${script}\n//# sourceURL=${name}`;
  return `data:text/javascript;charset=utf-8,${source.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
}
