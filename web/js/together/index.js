// The asset for a table on several devices. shared-table.js is the page's side of it.

/* global BUILT -- see built.d.ts */

import { aside, close, post } from "./carrier.js";
import { codeSheet, drawCodes } from "./qr.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILT.styles);

/**
 * It may be asked for again: Retry starts another worker, and puts back only the page's own styles.
 * @param {import("../runtime.js").Runtime["give"]} give
 * @returns {Promise<import("../types.js").GameEvent>}
 */
export async function install(give) {
  await give("together.zip", await bytecode());
  document.adoptedStyleSheets = [...new Set([...document.adoptedStyleSheets, sheet, codeSheet])];
  return {
    type: "loaded",
    isDone: true,
    relays: BUILT.relays,
    release: BUILT.release,
    here: location.href.split("#")[0],
    // Browsers keep WebCrypto from a page that came over plain HTTP, unless from loopback.
    isSecure: Boolean(crypto.subtle),
  };
}

function bytecode() {
  const bytes = Uint8Array.from(atob(BUILT.bytecode), (character) => character.charCodeAt(0));
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @type {typeof import("../shared-table.js").meetTable} */
export function meet(view, effects, send) {
  if (effects.farewell) {
    post(effects.farewell, () => {});
    close();
  }
  if (effects.post) post(effects.post, send);
  if (effects.aside) aside(effects.aside);
  if (!view) return;
  if (!view.link) close();
  drawCodes();
}
