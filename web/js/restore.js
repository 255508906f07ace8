// Puts back what chickenfoot/app/page/abridging.py has left out of a view.

/** @typedef {import("./types.js").Tree} Tree */
/** @typedef {[string, Tree[1], any[]]} Abridged its children are trees, texts or indexes */

/** @param {Abridged} node @param {Tree} old the last view's counterpart of it @returns {Tree} */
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
