// The keyboard: the game's keys on any layout, and the keys that scroll.

import { closest } from "./dom.js";
import { endRun, timePress } from "./presses.js";
import { isFocusPlaced } from "./render.js";
import { scrollByKey } from "./scroll.js";
import { send, shown } from "./session.js";
import { stillBefore } from "./stillness.js";

/** What a US keyboard has in these places, besides its letters and digits. */
const SIGNS = /** @type {Record<string, string>} */ ({
  Minus: "-",
  Equal: "=",
  Slash: "?",
  Comma: ",",
  Period: ".",
});

export function watchKeys() {
  addEventListener("keydown", onKey);
}

/**
 * Enter goes wherever the page has put the focus, unless the player has moved it since.
 * @param {Event} event
 */
export function timeEnter(event) {
  if (!isFocusPlaced()) {
    endRun();
    return { gap: timePress("Enter", event) };
  }
  return { gap: timePress("Enter", event), age: event.timeStamp - shown.since };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = closest(event.target, "input[type=text], select");
  // Some layouts type their signs with AltGr, which Windows reports as Ctrl and Alt.
  const isSign = /^[?+=-]$/.test(event.key) && event.getModifierState("AltGraph");
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !isSign);
  if (isShortcut || isTyping || !event.key) return;
  document.body.dataset.input = "keys";
  const isArrow = event.key.startsWith("Arrow");
  // A held Enter would otherwise press whichever button gets the focus next.
  if (event.repeat && event.key === "Enter") event.preventDefault();

  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const key = isArrow && event.shiftKey ? `Shift+${name}` : name;
  const place = placeOf(event);
  const isOwnControl = closest(event.target, "button:not([data-tile], [data-line]), a, summary");
  if (key === " " || (key === "Enter" && isOwnControl)) return;
  const isScrolling = /^(ArrowUp|ArrowDown|Home|End)$/.test(key) && isList(event.target);
  const isAway = document.body.dataset.phase === "failed";
  if (isScrolling || isAway || ![key, place].some((one) => shown.keys.includes(one))) {
    endRun();
    if (!isScrolling) scrollByKey(event);
    return;
  }
  event.preventDefault();
  if (event.repeat && !isArrow) return;
  const times = key === "Enter" ? timeEnter(event) : { gap: timePress(key, event) };
  send({ type: "key", key, place, stamp: shown.stamp, still: stillBefore(event), ...times });
}

/** @param {EventTarget | null} target */
function isList(target) {
  return target === document.querySelector(".list");
}

/**
 * The key's name on a US keyboard, where its own layout gives it none that the game could know:
 * any key of another script, and a top row that needs Shift for its digits.
 * @param {KeyboardEvent} event
 */
function placeOf({ key, code, shiftKey }) {
  const isCharacter = [...key].length === 1 || key === "Process" || key === "Dead";
  if (!isCharacter) return "";
  if (code.startsWith("Digit")) return shiftKey ? "" : code.slice(-1);
  // A Latin layout moves its letters about, and each is still wanted by its own name.
  const isLatin = key.length === 1 && (key < "\u0250" || /[\u1e00-\u1eff]/.test(key));
  if (isLatin || (code === "Slash" && !shiftKey)) return "";
  return /^(?:Key|Numpad)(\w)$/.exec(code)?.[1].toLowerCase() ?? SIGNS[code] ?? "";
}
