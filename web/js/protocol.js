// The messages between the page and its worker. Types only.

/**
 * @typedef {{ type: "device", maxTouchPoints: number }
 *   | { type: "file", name: string, bytes: ArrayBuffer }
 *   | { type: "call", text: string }} ToWorker
 */

/**
 * @typedef {{ type: "ready" }
 *   | { type: "answer", text: string }
 *   | { type: "failed", cause: "old-browser" | "crashed", detail: string }} FromWorker
 */

export {};
