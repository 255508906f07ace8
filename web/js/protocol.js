// The messages between the page and its worker. Types only.

/**
 * A finished download, or gzip in base64 from the single file.
 * @typedef {{ bytes: ArrayBuffer } | { packed: string }} Source
 */

/**
 * @typedef {{ type: "device", maxTouchPoints: number }
 *   | { type: "file", name: string, source: Source }
 *   | { type: "call", text: string }} ToWorker
 */

/**
 * @typedef {{ type: "unpacked" }
 *   | { type: "ready" }
 *   | { type: "answer", text: string }
 *   | { type: "failed", cause: "download" | "old-browser" | "crashed", detail: string }} FromWorker
 */

export {};
