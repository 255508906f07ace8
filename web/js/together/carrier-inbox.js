// Opened messages on their way to Python: each once, and no faster than it can check them.

import { Allowance, trim } from "./carrier-limits.js";
import { LOG } from "./seal.js";

/** @typedef {import("./seal.js").NostrEvent} NostrEvent */

const BURST = 16;
const PER_SECOND = 20;
const MOST_WAITING = 256;
const LOGS_REMEMBERED = 128;
const EVENTS_REMEMBERED = 4096;

export class Inbox {
  /** @type {Map<string, {message: string, isLog: boolean}>} */
  #waiting = new Map();
  /** @type {Set<string>} */
  #logs = new Set();
  /** @type {Set<string>} */
  #events = new Set();
  #allowance = new Allowance(BURST, PER_SECOND);

  get isEmpty() {
    return this.#waiting.size === 0;
  }

  /**
   * A message takes the place of one that still waits from the same author and relay, so that
   * nobody can crowd out the others.
   * @param {string} url
   * @param {NostrEvent} event
   * @param {string} message
   */
  add(url, event, message) {
    const isLog = event.kind === LOG;
    if (this.#events.has(mark(event))) return;
    // The same reaction may be made twice, so an aside is known by its event and not by its bytes.
    if (!isLog) this.ignore(event);
    this.#waiting.set(`${url} ${event.kind} ${event.pubkey}`, { message, isLog });
    trim(this.#waiting, MOST_WAITING);
  }

  /** @param {NostrEvent} event */
  ignore(event) {
    trim(this.#events.add(mark(event)), EVENTS_REMEMBERED);
  }

  /** As many as may be handed over now. */
  take() {
    const messages = [];
    for (const [source, { message, isLog }] of this.#waiting) {
      if (!this.#logs.has(message)) {
        if (!this.#allowance.spend()) break;
        messages.push(message);
        if (isLog) trim(this.#logs.add(message), LOGS_REMEMBERED);
      }
      this.#waiting.delete(source);
    }
    return messages;
  }
}

/**
 * The random bytes that its content begins with. Unlike the id, they are proved by opening it.
 * @param {NostrEvent} event
 */
function mark(event) {
  return atob(event.content.slice(0, 16));
}
