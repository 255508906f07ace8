// What the page and chickenfoot/app/page/controller.py say to each other.

/** @typedef {[tag: string, attributes: Record<string, string>, children: Child[]]} Tree */
/** @typedef {[string, Record<string, string>, any[]] | string} Child */
/** @typedef {Record<string, string>} Store every localStorage entry that Python looks after */

/**
 * @typedef {object} View
 * @property {Tree} root arrives as its changes: see restore.js
 * @property {string} phase
 * @property {string} game
 * @property {string} language
 * @property {string} focus the id of the element where the keyboard belongs
 * @property {number} depth how many levels it is below the start screen
 * @property {{ game: string, link: string }} tab handed back at this tab's next start
 * @property {boolean} isKept whether to show it at the next start, while Python loads
 * @property {boolean} keepsAwake whether the screen stays on
 * @property {Report["link"] | ""} link "" when no shared table is open, which closes its connections
 * @property {string} title the tab's, or "" for the usual one
 */

/** @typedef {import("./together/carrier.js").Order} Order what this device holds at a shared table */
/** @typedef {import("./together/carrier.js").Report} Report what the relays hold, and how it fares */

/** @typedef {{ key: string, replaces: string | null, text: string }} Write */

/**
 * @typedef {object} Effects
 * @property {string[]} [announce]
 * @property {boolean} [forget] earlier announcements
 * @property {"always" | "turn" | `#${string}`} [focus] "turn" leaves the keyboard alone if it is on
 *   a button, and "#id" sends it to that element in place of the view's own choice
 * @property {string[]} [reveal] ids to scroll to, the most wanted first
 * @property {{ tile: string, from: string }} [travel]
 * @property {string} [drawn] the id of the seat that has drawn a tile
 * @property {string} [points] what the travelling tile scores
 * @property {"deal" | "sprout" | "cheer" | "out" | "caught" | "win"} [moment]
 * @property {string} [sound]
 * @property {string} [camera]
 * @property {string} [link] the address's new fragment
 * @property {{ id: string, text: string }} [fill] for a text box whose view gives it no value
 * @property {string} [follow] the id of a box that must stay in view, if it is being typed in
 * @property {string} [copy]
 * @property {{ name: string, text: string }} [download]
 * @property {"quietly" | "aloud"} [persist] "aloud" reports the browser's answer
 * @property {string} [catalog] the code of a language to fetch. The event "catalog" answers it.
 * @property {true} [load] what a shared table needs. The event "loaded" answers it.
 * @property {Order} [post] once that has loaded. Reports answer it.
 * @property {Order} [farewell] a last post, to a table that this device has left
 * @property {string} [aside] in base64, for the devices that are listening at this moment
 */

/**
 * @typedef {object} Reply
 * @property {View} [view] absent when nothing on screen has changed
 * @property {string[]} [keys] the keys to take from the browser
 * @property {string} [stamp] names the game's state in this view
 * @property {Effects} effects
 * @property {Write[]} writes arrive as their changes too
 * @property {boolean} mustBeStored whether the reply is void unless its writes succeed
 * @property {{ id: string, after: number } | null} timer the one timer that should be running
 * @property {boolean} hasWork whether to send "work" whenever nothing else is waiting
 */

/**
 * The answer to "work" may be `{ prepared }` in place of a reply. It holds until the next view, or
 * the next event of another type. Once it is used, the next event has its number as `taken`.
 * @typedef {object} Prepared
 * @property {number} number
 * @property {Record<string, unknown>} event what the one that it answers must have
 * @property {Record<string, number>} least the times that its gesture must reach
 * @property {Reply} reply
 */

/**
 * @typedef {object} Gesture
 * @property {string} stamp of the view that the player was looking at
 * @property {number} [gap] milliseconds since the last press, if it was this key or on this spot
 * @property {number} [age] milliseconds since the stamp changed, for an Enter that was not aimed
 * @property {number} [still] milliseconds for which the whole device was still, before or during it
 * @property {boolean} [isDouble] the second of two taps on one spot
 * @property {boolean} [isDoubleClick]
 */
/**
 * @typedef {object} Offer the languages of this build
 * @property {Record<string, string>} names by code
 * @property {string} usual the browser's choice among them
 * @property {string} shown the one that the page has begun in
 * @property {string | null} catalog its .mo file in base64, unless it is English
 */
/** @typedef {[width: number, height: number, rem: number]} Room in CSS pixels */

/**
 * @typedef {({ type: "action", action: string, value: string } & Gesture)
 *   | ({ type: "key", key: string, place: string, focused?: string[] } & Gesture)
 *   | { type: "measure", room: Room }
 *   | { type: "start", store: Store | null, unsaved: Write[], languages: Offer,
 *        tab: Partial<View["tab"]>, fragment: string, address: string | null, agent: string,
 *        isInstalled: boolean, canShare: boolean, early: object[], room: Room, memo: string }
 *   | { type: "link", fragment: string }
 *   | { type: "timer", id: string }
 *   | { type: "work" }
 *   | { type: "back", depth: number }
 *   | { type: "day" }
 *   | { type: "catalog", code: string, catalog: string | null }
 *   | { type: "offline", isReady: boolean }
 *   | { type: "loaded", isDone: false }
 *   | { type: "loaded", isDone: true, relays: string[], release: string, here: string,
 *        isSecure: boolean }
 *   | Report
 *   | { type: "storage", store?: Store | null }
 *   | { type: "stored", outcome: "saved" | "failed" | "conflict", store?: Store | null }
 *   | { type: "import", content: string | null, size: number }
 *   | { type: "report", effect: "copy" | "share" | "persist" | "download", isDone: boolean }} GameEvent
 */

/** @typedef {Extract<GameEvent, { type: "stored" }>} Stored */
/** @typedef {(event: GameEvent) => void} Send */

export {};
