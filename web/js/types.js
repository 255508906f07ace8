// What the page and chickenfoot/app/controller.py say to each other.

/** @typedef {[tag: string, attributes: Record<string, string>, children: Child[]]} Tree */
/** @typedef {[string, Record<string, string>, any[]] | string} Child */
/** @typedef {Record<string, string>} Store every localStorage entry that Python looks after */

/**
 * @typedef {object} View
 * @property {Tree} root arrives abridged: see restore.js
 * @property {string} phase
 * @property {string} focus the id of the element where the keyboard belongs
 * @property {boolean} isKept whether to show it at the next start, while Python loads
 */

/** @typedef {{ key: string, replaces: string | null, text: string }} Write */

/**
 * @typedef {object} Effects
 * @property {string[]} [announce]
 * @property {boolean} [forget] earlier announcements
 * @property {"always" | "turn" | `#${string}`} [focus] "turn" leaves the keyboard alone if it is on
 *   a button, and "#id" sends it to that element in place of the view's own choice
 * @property {string[]} [reveal] ids to scroll to, the most wanted first
 * @property {{ tile: string, from: string }} [travel]
 * @property {"foot" | "out" | "win"} [moment]
 * @property {string} [sound]
 * @property {string} [camera]
 * @property {string} [link] the address's new fragment
 * @property {string} [copy]
 * @property {{ name: string, text: string }} [download]
 * @property {"quietly" | "aloud"} [persist] "aloud" reports the browser's answer
 */

/**
 * @typedef {object} Reply
 * @property {View} [view] absent when nothing on screen has changed
 * @property {string[]} [keys] the keys to take from the browser
 * @property {string} [stamp] names the game's state in this view
 * @property {Effects} effects
 * @property {Write[]} writes
 * @property {{ id: string, after: number } | null} timer the one timer that should be running
 * @property {boolean} hasWork whether to send "work" whenever nothing else is waiting
 */

/**
 * @typedef {object} Gesture
 * @property {string} stamp of the view that the player was looking at
 * @property {boolean} [isQuick] the same spot or key again, as in a double tap
 * @property {boolean} [isDoubleClick]
 */
/** @typedef {{ boardWidth: number, isCompact: boolean, shape: number }} Measures */

/**
 * @typedef {({ type: "action", action: string, value: string } & Gesture)
 *   | ({ type: "key", key: string, focused?: string[] } & Gesture)
 *   | ({ type: "measure" } & Measures)
 *   | ({ type: "start", store: Store | null, unsaved: Write[], fragment: string,
 *        address: string | null, early: object[] } & Measures)
 *   | { type: "link", fragment: string }
 *   | { type: "timer", id: string }
 *   | { type: "work" }
 *   | { type: "storage", store: Store }
 *   | { type: "stored", outcome: "saved" | "conflict" | "failed", count: number, store?: Store }
 *   | { type: "import", content: string | null, size: number }
 *   | { type: "report", effect: "copy" | "persist", isDone: boolean }} GameEvent
 */

/** @typedef {(event: GameEvent) => void} Send */

export {};
