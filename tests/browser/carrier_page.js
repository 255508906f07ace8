// The carrier alone in a page, which records what it does and knows when it is waiting for nothing.

import * as carrier from "../../web/js/together/carrier.js";

const record = { reports: [], sent: [], sockets: [], timers: new Set(), decrypted: 0 };
let working = 0;

for (const name of ["importKey", "deriveBits", "deriveKey", "encrypt", "decrypt"]) {
  const work = crypto.subtle[name].bind(crypto.subtle);
  crypto.subtle[name] = (...values) => {
    working++;
    if (name === "decrypt") record.decrypted++;
    return work(...values).finally(() => working--);
  };
}

const { setTimeout: start, clearTimeout: stop } = window;
window.setTimeout = (run, delay) => {
  const timer = start(() => record.timers.delete(timer) && run(), delay);
  record.timers.add(timer);
  return timer;
};
window.clearTimeout = (timer) => record.timers.delete(timer) && stop(timer);

window.WebSocket = class extends WebSocket {
  awaited = new Set();

  constructor(url) {
    super(url);
    Object.assign(this, { address: url, at: performance.now() });
    record.sockets.push(this);
    this.addEventListener("close", () => (this.isOver = true));
    this.addEventListener("message", ({ data }) => {
      this.awaited.delete(/^\["(?:OK|EOSE|CLOSED)", ?"(.*?)"/.exec(data)?.[1]);
    });
  }

  send(text) {
    const frame = JSON.parse(text);
    record.sent.push({ to: this.address, at: performance.now(), frame });
    if (frame[0] !== "CLOSE") this.awaited.add(frame[1].id ?? frame[1]);
    super.send(text);
  }

  close() {
    this.isOver = true;
    super.close();
  }
};

async function settle(silent) {
  const isQuiet = ({ isOver, address, readyState, awaited }) =>
    isOver || (readyState === WebSocket.OPEN && (silent.includes(address) || awaited.size === 0));
  await until(() => working === 0 && record.sockets.every(isQuiet));
}

// It goes by tasks, since the clock that timers go by is stopped.
async function until(isDone) {
  const limit = AbortSignal.timeout(20_000);
  await scheduler.postTask(() => {});
  while (!isDone()) {
    limit.throwIfAborted();
    await scheduler.postTask(() => {}, { delay: 1 });
  }
}

Object.assign(window, {
  carrier,
  record,
  settle,
  until,
  post: (order) => carrier.post(order, (report) => record.reports.push(report)),
  messages: () => record.reports.flatMap((report) => report.messages),
});
