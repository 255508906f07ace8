// Copies of the games in IndexedDB. Chromium can hold localStorage back from the disk for a
// minute, and loses all of that if it is killed. Nothing depends on them: any step may fail.

const NAME = "chickenfoot";
const GAMES = "games";

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @param {IDBTransactionMode} mode */
async function games(mode) {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "key" });
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
  try {
    return (await opened).transaction(GAMES, mode).objectStore(GAMES);
  } catch (error) {
    // Clearing a site's data closes the connection, and so can a phone that puts the tab to sleep.
    opened = undefined;
    throw error;
  }
}

/** @param {import("./types.js").Write[]} writes that localStorage has taken */
export function keepCopies(writes) {
  const copied = writes.filter(({ isCopied }) => isCopied);
  if (!copied.length) return;
  games("readwrite")
    .then((store) => copied.forEach(({ key, text }) => store.put({ key, text })))
    .catch(() => {});
}

/** @returns {Promise<import("./types.js").Store>} */
export async function readCopies() {
  try {
    const request = (await games("readonly")).getAll();
    await new Promise((resolve) => (request.onsuccess = request.onerror = resolve));
    return Object.fromEntries(request.result.map(({ key, text }) => [key, String(text)]));
  } catch {
    return {};
  }
}
