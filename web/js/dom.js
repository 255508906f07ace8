/** @type {WeakMap<Element, string>} */
const styles = new WeakMap();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * An element that every view has.
 * @param {string} id
 */
export function fixture(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Element} element */
export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** In a hidden tab no animation ends, so tiles in flight would pile up until it was shown. */
export function wantsMotion() {
  const isInstant = fixture("frame").dataset.pace === "instant";
  return !isInstant && !stillness.matches && !document.hidden;
}

/**
 * Through the CSSOM, since the Content-Security-Policy refuses the attribute.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setStyle(element, text) {
  if (styles.get(element) !== text) element.style.cssText = text;
  styles.set(element, text);
}

/** As it was last set. @param {Element} element */
export function styleOf(element) {
  return styles.get(element);
}
