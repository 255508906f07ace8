// A WebSocket to one relay, which is opened again whenever it fails, falls silent or floods.
// The relay class of nostr-tools would parse frames of any size, and check every signature.

import { Allowance, pauseAfter } from "./carrier-limits.js";

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(frame: unknown[]) => Promise<void>} heard The next frame waits for it.
 * @property {() => void} lost
 */

const LONGEST_FRAME = 65_536;
// A frame costs one, and one more for each 4 KB.
const COST_CHARACTERS = 4096;
const BURST = 10_000;
const PER_SECOND = 500;
const ANSWER_MS = 10_000;
const ANSWER_ON_WAKING_MS = 4000;
const QUIET_MS = 30_000;
// A relay that hangs up sooner is still failing, so its pauses go on growing.
const STEADY_MS = 20_000;
const PROBE = "probe";
const NO_EVENT = { ids: ["0".repeat(64)] };

export class Line {
  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #openedAt = Infinity;
  #failures = 0;
  /** @type {Map<unknown, number>} */
  #deadlines = new Map();
  /** For the next probe, or without a socket for the next try. */
  #timer = 0;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#open();
  }

  /** @param {unknown[]} frame */
  send(...frame) {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(frame));
  }

  /**
   * The socket is taken for dead unless `settle` is called in time.
   * @param {string} name
   */
  expect(name, limit = ANSWER_MS) {
    this.settle(name);
    const deadline = setTimeout(() => this.drop(), limit);
    this.#deadlines.set(name, deadline);
  }

  /** @param {unknown} name */
  settle(name) {
    clearTimeout(this.#deadlines.get(name));
    return this.#deadlines.delete(name);
  }

  /** Checks the socket now, or opens it now. */
  wake() {
    if (this.#isOpen) return this.#probe(ANSWER_ON_WAKING_MS);
    const isClosing = this.#openedAt < Infinity;
    if (isClosing) this.drop();
    this.#open();
  }

  drop() {
    if (performance.now() - this.#openedAt > STEADY_MS) this.#failures = 0;
    this.close();
    this.#timer = setTimeout(() => this.#open(), pauseAfter(this.#failures++));
    this.#listener.lost();
  }

  close() {
    clearTimeout(this.#timer);
    for (const name of this.#deadlines.keys()) this.settle(name);
    const socket = this.#socket;
    this.#socket = undefined;
    this.#openedAt = Infinity;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #open() {
    this.close();
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // Some browsers throw for an address that the page may not reach.
      return this.expect("open", 0);
    }
    this.expect("open");
    this.#socket.onopen = () => {
      this.settle("open");
      this.#openedAt = performance.now();
      this.#listener.opened();
    };
    this.#socket.onmessage = this.#reader(this.#socket);
    this.#socket.onclose = () => this.drop();
  }

  /** @param {WebSocket} socket */
  #reader(socket) {
    const allowance = new Allowance(BURST, PER_SECOND);
    let reading = Promise.resolve();
    return (/** @type {MessageEvent} */ { data }) => {
      const size = data.length ?? data.size;
      // What is stored comes again with the next socket, so this loses nothing.
      if (!allowance.spend(1 + size / COST_CHARACTERS)) return this.drop();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#probe(ANSWER_MS), QUIET_MS);
      if (typeof data !== "string" || size > LONGEST_FRAME) return;
      reading = reading.then(() => (socket === this.#socket ? this.#read(data) : undefined));
    };
  }

  /** @param {string} text */
  #read(text) {
    const frame = parse(text);
    if (!Array.isArray(frame)) return;
    if (frame[1] !== PROBE) return this.#listener.heard(frame);
    if (this.settle(PROBE)) this.send("CLOSE", PROBE);
  }

  /** @param {number} limit */
  #probe(limit) {
    // A page cannot send a ping, and an event would count against the relay's limit.
    this.send("REQ", PROBE, NO_EVENT);
    this.expect(PROBE, limit);
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
