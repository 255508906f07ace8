// Makes the hosted site work without a network from its second visit on.

import { IS_SINGLE_FILE, UNPACKED, downloads } from "./assets.js";
import { cacheName } from "./cache-name.js";

/** @param {(isReady: boolean) => void} report */
export function installOffline(report) {
  if (IS_SINGLE_FILE) return;
  // A private window, a full disk or plain HTTP rules it out, and the game plays on regardless.
  install().then(report, () => report(false));
}

async function install() {
  // The service worker would otherwise download these again, since a browser's own cache may turn
  // away files this large. And each visit would unpack them again.
  const cache = await caches.open(cacheName(location.href));
  for (const [url, content] of downloads) {
    await cache.put(url, new Response(content, { headers: { [UNPACKED]: "yes" } }));
    downloads.delete(url);
  }
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  // It becomes active only once it holds every file.
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker?.state === "activated";
}
