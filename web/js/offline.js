// Makes the hosted site work without a network from its second visit on.

import { IS_SINGLE_FILE, downloads } from "./assets.js";
import { cacheName } from "./cache-name.js";

export function installOffline() {
  if (IS_SINGLE_FILE) return;
  // A private window, a full disk or plain HTTP rules it out, and the game plays on regardless.
  install().catch(() => {});
}

async function install() {
  // The service worker would otherwise download these again: a browser's own cache may turn
  // away files this large.
  const cache = await caches.open(cacheName(location.href));
  for (const [url, bytes] of downloads) {
    if (!(await cache.match(url))) await cache.put(url, new Response(bytes));
  }
  await navigator.serviceWorker.register("service-worker.js");
}
