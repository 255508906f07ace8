// Carries sealed messages between a table's devices, through Nostr relays. It reads none of them.

import { Table } from "./carrier-table.js";

/**
 * @typedef {object} Order
 * @property {string} id A new one connects afresh.
 * @property {number} number
 * @property {string} secret
 * @property {string} key
 * @property {string[]} relays
 * @property {string | null} message In base64, or null to only listen.
 * @property {boolean} isOwn
 */

/**
 * @typedef {object} Report
 * @property {"post"} type
 * @property {string} id
 * @property {number} number
 * @property {"sent" | "sending" | "offline"} link
 * @property {string[]} messages
 */

/** @type {Table | undefined} */
let table;
/** @type {Table[]} */
let finishing = [];

/**
 * @param {Order} order
 * @param {(report: Report) => void} send
 */
export function post(order, send) {
  if (table?.order.id !== order.id) {
    close();
    // Its older message would replace the one that is given now.
    for (const old of finishing) if (old.order.secret === order.secret) old.close();
    table = new Table(order);
  }
  table.post(order, send);
}

/** @param {string} message in base64 */
export function aside(message) {
  table?.aside(message);
}

export function close() {
  if (!table) return;
  table.finish();
  finishing = [...finishing, table].filter((old) => !old.isClosed);
  table = undefined;
}
