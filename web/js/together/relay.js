// One relay, spoken to as NIP-01 says: what it holds for a table, and what it made of our events.

import { pauseAfter, trim } from "./carrier-limits.js";
import { RelayClock } from "./relay-clock.js";
import { Line } from "./relay-line.js";
import { ASIDE, LOG, isEvent } from "./seal.js";

/**
 * @typedef {import("./seal.js").NostrEvent} NostrEvent
 * @typedef {{message: string, time: number, event: Promise<NostrEvent>}} Draft
 * @typedef {object} Listener
 * @property {(event: NostrEvent, message: string) => void} received
 * @property {() => void} changed
 */

const LIVE = "table";
const PAGE_EVENTS = 500;
const MOST_PAGES = 20;
const MOST_AUTHORS = 64;
const NO_ASIDES_MS = 60_000;

export class Relay {
  clock = new RelayClock();
  hasFailed = false;
  #seal;
  #listener;
  #line;
  #visit = newVisit();
  #outgoing = Promise.resolve();
  #refusals = 0;
  #refusedAt = -Infinity;
  /** When an event that it refused may be tried again. */
  retryAt = 0;

  /**
   * @param {string} url
   * @param {import("./seal.js").Seal} seal
   * @param {Listener} listener
   */
  constructor(url, seal, listener) {
    this.#seal = seal;
    this.#listener = listener;
    this.#line = new Line(url, {
      opened: () => this.#ask(LIVE, { kinds: [LOG, ASIDE] }),
      heard: (frame) => this.#hear(frame),
      lost: () => {
        this.#visit = newVisit();
        this.hasFailed = true;
        listener.changed();
      },
    });
  }

  /** Whether it is connected, and has sent all that it stores. */
  get isReady() {
    return this.#visit.isReady;
  }

  get takesAsides() {
    return this.isReady && performance.now() - this.#refusedAt > NO_ASIDES_MS;
  }

  /** @param {string} message */
  holds(message) {
    return [...this.#visit.latest.values()].some((held) => held.message === message);
  }

  /** @param {string} message */
  isSending(message) {
    return this.#visit.sending?.message === message;
  }

  /** @param {Draft} draft */
  publish(draft) {
    const visit = this.#visit;
    visit.sending = draft;
    this.clock.noteSent(draft.time);
    this.#send(draft.event, (event) => {
      visit.unanswered.set(event.id, { draft, event });
      this.#line.expect(event.id);
    });
  }

  /** @param {Promise<NostrEvent>} event */
  passOn(event) {
    this.#send(event);
  }

  wake() {
    this.#line.wake();
  }

  close() {
    this.#visit = newVisit();
    this.#line.close();
  }

  /**
   * @param {Promise<NostrEvent>} signing
   * @param {(event: NostrEvent) => void} [sent]
   */
  #send(signing, sent) {
    const visit = this.#visit;
    this.#outgoing = this.#outgoing.then(async () => {
      const event = await signing;
      if (visit !== this.#visit) return;
      this.#line.send("EVENT", event);
      sent?.(event);
    });
  }

  /**
   * @param {string} name
   * @param {{kinds: number[], until?: number}} filter
   */
  #ask(name, filter) {
    const { until = Infinity } = filter;
    this.#visit.page = { name, until, oldest: until, hasJunk: false };
    this.#line.send("REQ", name, { ...filter, "#d": [this.#seal.topic], limit: PAGE_EVENTS });
    this.#line.expect(name);
  }

  /** @param {unknown[]} frame */
  async #hear([verb, name, body, reason]) {
    const { page } = this.#visit;
    const isAsked = name === LIVE || (page && name === page.name);
    if (verb === "OK") this.#answered(name, body === true, reason);
    else if (!isAsked) return;
    else if (verb === "EVENT" && isEvent(body)) await this.#receive(name, body);
    else if (verb === "CLOSED" && name === LIVE) this.#line.drop();
    else if ((verb === "EOSE" || verb === "CLOSED") && name === page?.name) this.#turnPage(page);
  }

  /**
   * Anybody who sees the topic can bury its events under newer junk, so look behind any.
   * @param {Page} page
   */
  #turnPage({ name, until, oldest, hasJunk }) {
    const visit = this.#visit;
    this.#line.settle(name);
    if (name !== LIVE) this.#line.send("CLOSE", name);
    const next = Math.min(oldest, until - 1);
    if (hasJunk && next > 0 && ++visit.pages < MOST_PAGES) {
      return this.#ask(`older-${visit.pages}`, { kinds: [LOG], until: next });
    }
    visit.page = undefined;
    visit.isReady = true;
    this.hasFailed = false;
    this.#listener.changed();
  }

  /**
   * @param {unknown} name
   * @param {NostrEvent} event
   */
  async #receive(name, event) {
    const visit = this.#visit;
    const page = name === visit.page?.name ? visit.page : undefined;
    if (page) page.oldest = Math.min(page.oldest, event.created_at);
    // strfry stores ephemeral events for some minutes.
    const isStale = event.kind === ASIDE ? Boolean(page) : this.#isRepeat(event);
    const message = isStale ? undefined : await this.#seal.open(event);
    if (visit !== this.#visit) return;
    if (message === undefined) {
      if (page && event.kind === LOG) page.hasJunk = true;
      return;
    }
    if (event.kind === LOG) this.#note(event, message);
    this.#listener.received(event, message);
  }

  /** @param {NostrEvent} event */
  #isRepeat({ pubkey, created_at, id }) {
    const held = this.#visit.latest.get(pubkey);
    return held !== undefined && (created_at < held.time || id === held.id);
  }

  /**
   * @param {NostrEvent} event
   * @param {string} message
   */
  #note({ pubkey, created_at: time, id }, message) {
    const { latest } = this.#visit;
    const held = latest.get(pubkey);
    // Of two in one second, as from two tabs, a relay keeps the lower id.
    if (held && (time < held.time || (time === held.time && id > held.id))) return;
    latest.delete(pubkey);
    trim(latest.set(pubkey, { time, id, message }), MOST_AUTHORS);
    if (pubkey === this.#seal.author) this.clock.noteHeld(time);
  }

  /**
   * @param {unknown} id
   * @param {boolean} isAccepted
   * @param {unknown} reason
   */
  #answered(id, isAccepted, reason) {
    if (!isAccepted) this.#refusedAt = performance.now();
    const visit = this.#visit;
    const sent = visit.unanswered.get(id);
    if (!sent) return;
    visit.unanswered.delete(id);
    this.#line.settle(id);
    const { draft, event } = sent;
    const isLatest = draft === visit.sending;
    if (isLatest) visit.sending = undefined;
    if (isAccepted) {
      this.#refusals = this.retryAt = 0;
      this.#note(event, draft.message);
    } else if (isLatest) {
      const isCorrected = typeof reason === "string" && this.clock.correct(draft.time, reason);
      if (!isCorrected) this.retryAt = performance.now() + pauseAfter(this.#refusals++);
    }
    this.#listener.changed();
  }
}

/** @typedef {{name: string, until: number, oldest: number, hasJunk: boolean}} Page */

/** What is known for as long as one socket lasts. The relay may have lost it all by the next. */
function newVisit() {
  return {
    isReady: false,
    /** @type {Page | undefined} */
    page: undefined,
    pages: 0,
    /** @type {Map<string, {time: number, id: string, message: string}>} */
    latest: new Map(),
    /** @type {Draft | undefined} */
    sending: undefined,
    /** @type {Map<unknown, {draft: Draft, event: NostrEvent}>} */
    unanswered: new Map(),
  };
}
