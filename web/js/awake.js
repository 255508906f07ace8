// Keeps the screen on for a view that asks. A browser without the lock, or short of power, lets it
// sleep as usual.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;
let isWanted = false;

export function watchAwake() {
  // A lock is let go whenever the page is hidden.
  document.addEventListener("visibilitychange", () => keepAwake(isWanted));
}

/**
 * Call it with every view: Safari refuses the first lock unless a tap has just been made.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  isWanted = wanted;
  held = Promise.resolve(held)
    .then(async (lock) => {
      if (!wanted) return void (await lock?.release());
      return lock?.released === false ? lock : navigator.wakeLock.request("screen");
    })
    .catch(() => undefined);
}
