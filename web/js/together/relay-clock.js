// The times that this device's events must carry for one relay to take them.

// By default strfry and nostream refuse what is over 900 s ahead.
const MOST_AHEAD = 600;
const STILL_FRESH = 60;
const HOUR = 3600;
const MOST_GUESSES = 16;
// The words of strfry, nostream, khatru and nostr-rs-relay, which refuses only the future.
const TOO_OLD = /too early|in the past|too old/;
const TOO_NEW = /too late|in the future|created_at field is out of/;

export class RelayClock {
  /** Seconds to add to this device's clock, which may be wrong. */
  skew = 0;
  #held = 0;
  #sent = 0;
  #sentAt = -Infinity;
  #search = newSearch();

  now() {
    return Math.floor(Date.now() / 1000) + this.skew;
  }

  /** A relay replaces an event only with one of a later second. */
  next() {
    return Math.max(this.now(), this.#held + 1, this.#sent + 1);
  }

  /** @param {number} time of an event that is signed already */
  suits(time) {
    return time > this.#held && time >= this.#sent && time > this.now() - STILL_FRESH;
  }

  /** When to send next. Once far ahead, one event a second gets no further ahead. */
  get freeAt() {
    return this.next() > this.now() + MOST_AHEAD ? this.#sentAt + 1000 : 0;
  }

  /** @param {number} time */
  noteSent(time) {
    this.#sent = time;
    this.#sentAt = performance.now();
  }

  /** @param {number} time */
  noteHeld(time) {
    if (time <= this.#held) return;
    this.#held = time;
    this.#search = newSearch();
  }

  /**
   * Learns from a refusal, and says whether another time is worth trying at once. No relay tells
   * its own time, so the steps double until it has complained both ways, and then halve.
   * @param {number} time
   * @param {string} reason
   */
  correct(time, reason) {
    const search = this.#search;
    const canBeEarlier = time > this.#held + 1;
    if (TOO_OLD.test(reason)) search.low = this.skew;
    else if (TOO_NEW.test(reason) && canBeEarlier) search.high = this.skew;
    else return false;
    this.#sent = 0;
    if (search.guesses === MOST_GUESSES) {
      this.skew = 0;
      this.#search = newSearch();
      return false;
    }
    const step = HOUR * 2 ** search.guesses++;
    if (search.low === -Infinity) this.skew -= step;
    else if (search.high === Infinity) this.skew += step;
    else this.skew = Math.round((search.low + search.high) / 2);
    return true;
  }
}

function newSearch() {
  return { low: -Infinity, high: Infinity, guesses: 0 };
}
