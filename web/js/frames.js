// Puts work off until the player has seen the answer to their tap.

/** A window that is covered over may paint nothing. */
const PATIENCE_MS = 100;

/**
 * Settles just after the next frame has been painted, which is when an observer first reports.
 * A hidden tab paints nothing, and would put even the shortest timer off for a second.
 * @returns {Promise<void>}
 */
export function painted() {
  return new Promise((resolve) => {
    if (document.hidden) return resolve();
    const observer = new IntersectionObserver(done);
    const timer = setTimeout(done, PATIENCE_MS);
    function done() {
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    }
    observer.observe(document.body);
  });
}

/** @type {Set<() => void>} */
const owed = new Set();

export function watchLeaving() {
  const settle = () => owed.forEach((job) => job());
  addEventListener("pagehide", settle);
  document.addEventListener("visibilitychange", () => document.hidden && settle());
}

/**
 * Wraps work that may wait, but not past the page's being left or hidden. It is done only once.
 * @template T
 * @param {() => T} work
 * @returns {() => T}
 */
export function beforeLeaving(work) {
  /** @type {T} */
  let result;
  const job = () => (owed.delete(job) ? (result = work()) : result);
  owed.add(job);
  return job;
}
