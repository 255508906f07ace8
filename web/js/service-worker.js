// Keeps one whole release for use offline. Every file is stored under a name that holds its
// hash, so releases share what has not changed, and cannot be mixed up. The page replaces an
// xz file with its content, when it has first unpacked it.

/* global RELEASE -- see release.d.ts */

import { cacheName } from "./cache-name.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL("./", location.href).href;
const CACHE = cacheName(location.href);

/** @param {string} path */
const isAsset = (path) => path.startsWith("assets/");

/** @param {string} path */
const keyOf = (path) => HOME + (isAsset(path) ? path : `${path}?${RELEASE[path]}`);

/** If any file is missing or is another release's, this fails and the old release stays. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(RELEASE).map(async (path) => {
      if (!(await cache.match(keyOf(path)))) await cache.put(keyOf(path), await fetchExact(path));
    }),
  );
  // Open tabs carry on with the files that they began with, which stay until they close.
  await scope.skipWaiting();
}

/** @param {string} path */
async function fetchExact(path) {
  // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
  const url = HOME + (path === "index.html" ? "" : path);
  const integrity = RELEASE[path];
  const fresh = () => fetch(url, { integrity, cache: "reload" });
  return isAsset(path) ? fetch(url, { integrity, cache: "force-cache" }).catch(fresh) : fresh();
}

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  const stored = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  return stored ?? fetch(request);
}

/** @param {string} newTab the id of the one tab that is known to run this release */
async function dropOldReleases(newTab) {
  const tabs = await scope.clients.matchAll({ type: "window" });
  const { installing, waiting } = scope.registration;
  if (installing || waiting || tabs.some((tab) => tab.id !== newTab)) return;
  const current = new Set(Object.keys(RELEASE).map(keyOf));
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

scope.addEventListener("install", (event) => event.waitUntil(install()));

scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(HOME)) return;
  const path = (origin + pathname).slice(HOME.length) || "index.html";
  if (!isAsset(path) && !Object.hasOwn(RELEASE, path)) return;
  event.respondWith(answer(event.request, path));
  if (path === "index.html") {
    // The new tab comes into being only once the tab that it replaces has gone.
    const opened = scope.clients.get(event.resultingClientId);
    event.waitUntil(opened.then(() => dropOldReleases(event.resultingClientId)));
  }
});
