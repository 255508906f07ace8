// Bounds on how often and how much.

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/**
 * How long to wait before trying again. The jitter keeps a family's devices out of step.
 * @param {number} failures in a row, before this one
 */
export function pauseAfter(failures) {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (1 - Math.random() / 4);
}

/** A budget that refills at a steady rate. */
export class Allowance {
  #most;
  #perSecond;
  #left;
  #countedAt = performance.now();

  /**
   * @param {number} most
   * @param {number} perSecond
   */
  constructor(most, perSecond) {
    this.#most = this.#left = most;
    this.#perSecond = perSecond;
  }

  /** Whether there was that much to spend. */
  spend(cost = 1) {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#perSecond;
    this.#left = Math.min(this.#most, this.#left + earned);
    this.#countedAt = now;
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}

/**
 * Forgets the oldest entry of a collection that has just outgrown its limit.
 * @param {Set<string> | Map<string, unknown>} collection
 * @param {number} most
 */
export function trim(collection, most) {
  const [oldest] = collection.keys();
  if (collection.size > most) collection.delete(oldest);
}
