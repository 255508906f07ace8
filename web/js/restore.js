// Puts back what chickenfoot/app/page/changes.py has left out of a view, and of a save.

/** @typedef {import("./types.js").Tree} Tree */
/** @typedef {[string, Tree[1], any[]]} Changes its children are trees, texts or indexes */

/** @param {Changes} node @param {Tree} old the last view's counterpart of it @returns {Tree} */
export function restore([tag, attributes, children], old) {
  /** @type {Map<string | number, Tree>} */
  const olds = new Map();
  old[2].forEach((child, place) => {
    if (typeof child !== "string") olds.set(child[1].id ?? place, child);
  });
  const whole = children.map((child, place) => {
    if (typeof child === "number") return old[2][child];
    const counterpart = typeof child !== "string" && olds.get(child[1].id ?? place);
    return counterpart ? restore(child, counterpart) : child;
  });
  return [tag, attributes, whole];
}

/**
 * @param {any} write its texts are lists of parts
 * @param {Map<string, string>} texts the last that was written to each key
 * @returns {import("./types.js").Write}
 */
export function restoreWrite(write, texts) {
  const old = (texts.get(write.key) ?? "").split(",");
  /** @param {(string | 0)[]} parts */
  const whole = (parts) => parts.map((part, place) => (part === 0 ? old[place] : part)).join(",");
  const text = whole(write.text);
  texts.set(write.key, text);
  return { ...write, text, replaces: write.replaces && whole(write.replaces) };
}
