// The little that every page has for a table on several devices. The rest is in together/, which
// is fetched when Python first asks for it.

import { importAsset } from "./assets.js";
import { shellOf } from "./shell.js";

const PATIENCE_MS = 20_000;

/** @type {typeof import("./together/index.js") | undefined} */
let together;
/** A browser remembers a failed import by its address, and its cache may hold the bad answer. */
let query = "";

/**
 * @param {import("./runtime.js").Runtime["give"]} give
 * @param {import("./types.js").Send} send
 */
export async function loadTogether(give, send) {
  try {
    const stalled = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    const loaded = together || (await Promise.race([importAsset("together.js", query), stalled]));
    send(await (together ||= loaded).install(give));
  } catch {
    query = `?${Date.now()}`;
    send({ type: "loaded", isDone: false });
  }
}

/**
 * Call it with each reply, once its view is drawn.
 * @param {Pick<import("./types.js").View, "link" | "title"> | undefined} view
 * @param {import("./types.js").Effects} effects
 * @param {import("./types.js").Send} send
 */
export function meetTable(view, effects, send) {
  together?.meet(view, effects, send);
  if (!view) return;
  const title = view.title || String(shellOf(document.documentElement.lang).dataset.title);
  if (document.title !== title) document.title = title;
  if (view.link) document.body.dataset.link = view.link;
  else delete document.body.dataset.link;
}
