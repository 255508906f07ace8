// Makes the DOM match a tree, reusing nodes so that focus, scrolling and transitions survive.

import { place } from "./spots.js";

/** @typedef {import("./types.js").Tree} Tree */

const SVG = "http://www.w3.org/2000/svg";
/** The browser and the camera set these, and a tree that lacks them does not remove them. */
const NOT_OURS = new Set(["open", "style"]);
/** @type {WeakMap<Element, Tree>} */
const drawn = new WeakMap();
/** @type {(() => void) | null} */
let unfinished = null;

/** @param {Element} element @param {Tree} tree */
export function patch(element, tree) {
  if (drawn.get(element) === tree) return;
  drawn.set(element, tree);
  patchAttributes(element, tree[1]);
  patchChildren(element, tree[2]);
}

/**
 * @param {Tree | string} tree
 * @param {string} id of a control, which is never inside a button or a tile
 * @returns {boolean}
 */
export function holds(tree, id) {
  if (typeof tree === "string") return false;
  const [tag, attributes, children] = tree;
  if (attributes.id === id) return true;
  return tag !== "button" && !attributes["data-tile"] && children.some((child) => holds(child, id));
}

/** Chromium lays the page out when the focused element's tabindex is set, so that comes last. */
export function finishPatch() {
  unfinished?.();
  unfinished = null;
}

/**
 * The player changes these too, so they can differ from a tree that has not changed.
 * @param {Element} root
 */
export function resetChoices(root) {
  for (const input of root.querySelectorAll("input")) input.checked = input.defaultChecked;
  for (const option of root.querySelectorAll("option")) {
    if (option.defaultSelected) option.selected = true;
  }
}

/** @param {Element} element @param {Tree[1]} attributes */
function patchAttributes(element, attributes) {
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes) && !NOT_OURS.has(name)) element.removeAttribute(name);
  }
  for (const name in attributes) {
    const value = attributes[name];
    if (name === "style") {
      place(/** @type {HTMLElement} */ (element), value);
    } else if (name === "tabindex" && element === document.activeElement) {
      unfinished = () => element.getAttribute(name) === value || element.setAttribute(name, value);
    } else if (element.getAttribute(name) !== value) {
      element.setAttribute(name, value);
      if (name === "value" && element instanceof HTMLInputElement) element.value = value;
    }
  }
}

/**
 * A child with an id is matched by it, and any other by its place.
 * @param {Element} parent
 * @param {Tree[2]} children
 */
function patchChildren(parent, children) {
  const ids = new Set(children.map((child) => typeof child !== "string" && child[1].id));
  // Removing first means that the nodes that stay need not move, which would drop their focus.
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();

  /** @type {ChildNode | null} */
  let next = parent.firstChild;
  for (const child of children) {
    const node = reusable(parent, next, child) ?? create(parent, child);
    if (typeof child !== "string") patch(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    while (typeof child !== "string" && node.parentNode && next && next !== node && !hasId(next)) {
      next = removed(next);
    }
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  while (next) next = removed(next);
}

/** @param {Element} parent @param {ChildNode | null} next @param {Tree | string} child */
function reusable(parent, next, child) {
  if (typeof child === "string") return next instanceof Text ? next : null;
  const [tag, { id = "" }] = child;
  const old = id ? document.getElementById(id) : next;
  const isMatch = old instanceof Element && old.localName === tag && old.id === id;
  return isMatch && old.parentNode === parent ? old : null;
}

/** @param {Element} parent @param {Tree | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text(child);
  const isSvg = child[0] === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child[0]) : document.createElement(child[0]);
}

/** @param {ChildNode} node */
function hasId(node) {
  return node instanceof Element && node.id !== "";
}

/** @param {ChildNode} node @returns {ChildNode | null} the node that followed it */
function removed(node) {
  const { nextSibling } = node;
  node.remove();
  return nextSibling;
}
