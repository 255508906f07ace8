// Copies of everything stored, in IndexedDB. Chromium can hold localStorage back from the disk for
// a minute, and loses all of that if it is killed. Nothing depends on them: any step may fail.

/** @typedef {{ key: string, text: string, serial?: number }} Copy `serial` is storage.js's count */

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
    return (await opened).transaction(GAMES, mode, { durability: "strict" }).objectStore(GAMES);
  } catch (error) {
    // Clearing a site's data closes the connection, and so can a phone that puts the tab to sleep.
    opened = undefined;
    throw error;
  }
}

/** @param {Copy[]} copies all are kept, or none */
export function keepCopies(copies) {
  games("readwrite")
    .then((store) => copies.forEach((copy) => store.put(copy)))
    .catch(() => {});
}

/** @returns {Promise<Copy[]>} */
export async function readCopies() {
  try {
    const request = (await games("readonly")).getAll();
    await new Promise((resolve) => (request.onsuccess = request.onerror = resolve));
    return request.result ?? [];
  } catch {
    return [];
  }
}
