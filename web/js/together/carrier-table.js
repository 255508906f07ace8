// Sees to it that every relay holds a table's current message, and tells Python what they hold.

import { Inbox } from "./carrier-inbox.js";
import { Relay } from "./relay.js";
import { ASIDE, LOG, Seal } from "./seal.js";

/**
 * @typedef {import("./carrier.js").Order} Order
 * @typedef {import("./carrier.js").Report} Report
 * @typedef {import("./relay.js").Draft} Draft
 */

/**
 * How one relay stands with the current message.
 * @typedef {object} Errand
 * @property {boolean} isUrgent It is this device's news, and the relay has yet to take it.
 * @property {boolean} isTried
 * @property {boolean} isShown The relay has had it since it last connected.
 * @property {number} [lackingSince]
 */

const PATIENCE_MS = 6000;
// Time for Python to take in a newer message, or for the author's own event to arrive.
const GRACE_MS = 1000;
const BRIDGING_MS = 5000;
const JITTER_MS = 3000;
const BATCH_MS = 200;
const FINISHING_MS = 30_000;

export class Table {
  order;
  /** @type {((report: Report) => void) | undefined} */
  #send;
  /** @type {Seal | undefined} */
  #seal;
  /** @type {Map<Relay, Errand>} */
  #errands = new Map();
  /** @type {Map<number, Draft>} The latest event, for each skew that a relay needs. */
  #drafts = new Map();
  #inbox = new Inbox();
  /** Whether the message has news of this device's that no relay has taken. */
  #isOwed = false;
  #jitter = Math.random() * JITTER_MS;
  #offlineAt = performance.now() + PATIENCE_MS;
  #closeAt = Infinity;
  #reported = "";
  #timer = 0;
  #closing = new AbortController();

  /** @param {Order} order */
  constructor(order) {
    this.order = order;
    Seal.derive(order.secret, order.key).then((seal) => this.#connect(seal));
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  /**
   * @param {Order} order
   * @param {(report: Report) => void} send
   */
  post(order, send) {
    const isNew = order.message !== this.order.message;
    this.order = order;
    this.#send = send;
    this.#isOwed ||= order.isOwn;
    if (isNew) for (const relay of this.#errands.keys()) this.#errands.set(relay, this.#errand());
    else for (const errand of this.#errands.values()) errand.isUrgent ||= order.isOwn;
    queueMicrotask(() => this.#update());
  }

  /** @param {string} message */
  aside(message) {
    // Later than a post of the same moment, which has the first claim on a relay's limit.
    queueMicrotask(() => {
      /** @type {Map<number, Promise<import("./seal.js").NostrEvent>>} */
      const events = new Map();
      for (const relay of this.#relays.filter((relay) => relay.takesAsides)) {
        const { clock } = relay;
        const event = events.get(clock.skew) ?? this.#wrap(ASIDE, clock.now(), message);
        events.set(clock.skew, event);
        relay.passOn(event);
      }
    });
  }

  /** Tells Python no more, and closes once this device's news is out. */
  finish() {
    this.#send = undefined;
    this.#closeAt = performance.now() + FINISHING_MS;
    if (!this.#isOwed) return this.close();
    for (const relay of this.#relays) if (!relay.isReady) relay.wake();
    this.#update();
  }

  close() {
    this.#closing.abort();
    clearTimeout(this.#timer);
    for (const relay of this.#relays) relay.close();
  }

  get #relays() {
    return [...this.#errands.keys()];
  }

  /** @returns {Errand} */
  #errand() {
    return { isUrgent: this.order.isOwn, isTried: false, isShown: false };
  }

  /** @param {Seal} seal */
  #connect(seal) {
    if (this.isClosed) return;
    this.#seal = seal;
    const changed = () => this.#update();
    for (const url of this.order.relays) {
      /** @type {import("./relay.js").Listener["received"]} */
      const received = (event, message) => {
        this.#inbox.add(url, event, message);
        changed();
      };
      this.#errands.set(new Relay(url, seal, { received, changed }), this.#errand());
    }
    const wake = () => this.#relays.forEach((relay) => relay.wake());
    const { signal } = this.#closing;
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    // The first signature is the slowest, so it is made while the sockets open.
    seal.wrap(ASIDE, 0, "");
    changed();
  }

  #update() {
    if (this.isClosed || !this.#seal) return;
    const now = performance.now();
    const times = [this.#closeAt, ...this.#deliver(now)];
    if (!this.#send && (!this.#isOwed || now >= this.#closeAt)) return this.close();
    const messages = this.#inbox.take();
    if (!this.#inbox.isEmpty) times.push(now + BATCH_MS);
    if (now < this.#offlineAt) times.push(this.#offlineAt);
    clearTimeout(this.#timer);
    const next = Math.min(...times);
    if (next < Infinity) this.#timer = setTimeout(() => this.#update(), Math.ceil(next - now));
    this.#report(messages, this.#link(now));
  }

  /**
   * Publishes wherever that is due, and gives the times at which more will be.
   * @param {number} now
   */
  #deliver(now) {
    const { message } = this.order;
    const isHeld = message === null || this.#relays.some((relay) => relay.holds(message));
    if (isHeld) this.#isOwed = false;
    const grace = isHeld ? BRIDGING_MS + this.#jitter : GRACE_MS;
    const times = [];
    for (const [relay, errand] of this.#errands) {
      if (!relay.isReady) {
        Object.assign(errand, { isShown: false, lackingSince: undefined });
      } else if (message === null || relay.holds(message)) {
        Object.assign(errand, { isShown: true, isUrgent: false, lackingSince: undefined });
      } else if (!relay.isSending(message)) {
        errand.lackingSince ??= now;
        const due = Math.max(
          errand.isUrgent ? 0 : errand.lackingSince + grace,
          errand.isUrgent && !errand.isTried ? 0 : relay.retryAt,
          relay.clock.freeAt,
        );
        if (due > now) {
          times.push(due);
        } else {
          errand.isTried = true;
          relay.publish(this.#draftFor(relay, message));
        }
      }
    }
    return times;
  }

  /**
   * One event serves every relay, except those that disagree about the time.
   * @param {Relay} relay
   * @param {string} message
   */
  #draftFor({ clock }, message) {
    const signed = this.#drafts.get(clock.skew);
    if (signed?.message === message && clock.suits(signed.time)) return signed;
    const clocks = this.#relays.map((relay) => relay.clock);
    const alike = clocks.filter(({ skew }) => skew === clock.skew);
    const time = Math.max(...alike.map((other) => other.next()));
    const draft = { message, time, event: this.#wrap(LOG, time, message) };
    for (const skew of this.#drafts.keys()) {
      if (!clocks.some((other) => other.skew === skew)) this.#drafts.delete(skew);
    }
    this.#drafts.set(clock.skew, draft);
    return draft;
  }

  /**
   * @param {number} kind
   * @param {number} time
   * @param {string} message
   */
  async #wrap(kind, time, message) {
    const event = await /** @type {Seal} */ (this.#seal).wrap(kind, time, message);
    this.#inbox.ignore(event);
    return event;
  }

  /**
   * @param {number} now
   * @returns {Report["link"]}
   */
  #link(now) {
    const relays = this.#relays;
    if (!relays.some((relay) => relay.isReady)) {
      const isOffline = now >= this.#offlineAt || relays.every((relay) => relay.hasFailed);
      return isOffline ? "offline" : "sending";
    }
    // A listener takes "sent" to mean that it has been given all there is.
    if (this.order.message === null && !this.#inbox.isEmpty) return "sending";
    return [...this.#errands.values()].some((errand) => errand.isShown) ? "sent" : "sending";
  }

  /**
   * @param {string[]} messages
   * @param {Report["link"]} link
   */
  #report(messages, link) {
    const { id, number } = this.order;
    const state = `${number} ${link}`;
    if (messages.length === 0 && state === this.#reported) return;
    this.#reported = state;
    this.#send?.({ type: "post", id, number, link, messages });
  }
}
