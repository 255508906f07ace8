const CHECK_MS = 30_000;

/** The local date, as in 2026-12-25. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Not one timer set for midnight: timers stand still while a device sleeps.
 * @param {() => void} listener
 */
export function watchDate(listener) {
  let last = today();
  setInterval(() => {
    if (today() === last) return;
    last = today();
    listener();
  }, CHECK_MS);
}
