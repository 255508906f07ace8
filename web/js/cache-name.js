/**
 * Projects on one GitHub Pages account share an origin, and so could two copies of this game.
 * @param {string} address the page's or the service worker's
 */
export function cacheName(address) {
  return `chickenfoot:${new URL("./", address).pathname}`;
}
