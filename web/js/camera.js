// Fits the picture to its space, and zooms and pans it.

import { placeBadges, ZOOM_PX } from "./badges.js";
import { clamp, closest, wantsMotion } from "./dom.js";
import { painted } from "./frames.js";
import { markGesture, onPressEnd, preventFling } from "./pointers.js";
import { distanceToTile, makeMoves, spotOf, tilesOn } from "./spots.js";

/** Half a tile, in pixels: as the world is laid out, and at most when zoomed. */
const UNIT = { drawn: 40, closest: 120 };
/** A fitted picture's is at most this, or on a large board this share of its shorter side. */
const FITTED = { most: 56, share: 0.1 };
const MARGIN_PX = 4;
/** A fitted picture is left as it is while it all shows, unless it could be this much larger. */
const SLACK = 1.06;
const GLIDE_MS = 300;
const ZOOM_STEP = 1.4;
const PAN_STEP_PX = 80;
const DRAG_PX = 8;
/** The buttons that table.css hides on a fitted table. */
const ONLY_WHEN_ZOOMED = ".pan, .zoom > :not(:last-child)";

/** The point of the world that is in the middle of the board, and the size of a unit there. */
const camera = { x: 0, y: 0, unit: 0, isFitted: true };
/** The board's, as last observed, so that drawing a view never has to wait for layout. */
const size = { width: 0, height: 0 };
/** @type {{ x: number, y: number, unit: number } | null} the world's origin, as it was last drawn */
let drawn = null;
/** @type {Map<number, { x: number, y: number }>} */
const fingers = new Map();
/** @type {Animation | undefined} */
let glide;
let hasDragged = false;
let isResized = false;
/** Whether the camera will be aimed as soon as this frame has been painted. */
let isAiming = false;
/** @type {HTMLElement | null} */
let board = null;
const resizing =
  window.ResizeObserver &&
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === size.width && contentRect.height === size.height) return;
    Object.assign(size, { width: contentRect.width, height: contentRect.height });
    isResized = true;
    if (!isAiming) aim();
  });

export function watchCamera() {
  addEventListener("pointerdown", (event) => {
    if (!board || !closest(event.target, ".table") || event.button) return;
    preventFling(board);
    if (!fingers.size) hasDragged = false;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  addEventListener("pointermove", onMove);
  onPressEnd(onEnd);
}

/** Call after each view is drawn. */
export function aimCamera() {
  const found = /** @type {HTMLElement | null} */ (document.querySelector(".table"));
  if (found !== board) {
    if (board) resizing.unobserve(board);
    board?.removeEventListener("wheel", onWheel);
    board = found;
    if (board) resizing.observe(board);
    board?.addEventListener("wheel", onWheel, { passive: false });
    Object.assign(size, { width: board?.clientWidth ?? 0, height: board?.clientHeight ?? 0 });
    camera.isFitted = true;
    drawn = null;
  }
  if (!board || !drawn || !wantsMotion()) return aim({ isAfresh: !drawn });
  // The answer to a tap is painted with the table still. Any glide starts with the next frame.
  // What a lifted tile would score is part of that answer, so its tags are placed now.
  if (board.querySelector(".gain-tag")) draw(board, false);
  isAiming = true;
  painted().then(() => aim());
}

function aim({ isAfresh = isResized, glides = true } = {}) {
  isAiming = isResized = false;
  makeMoves();
  if (!board) return;
  const [left, top, right, bottom] = (board.dataset.bounds ?? "").split(" ").map(Number);
  const [across, down] = [size.width - 2 * MARGIN_PX, size.height - 2 * MARGIN_PX];
  const most = Math.max(FITTED.most, FITTED.share * Math.min(across, down));
  const [whole, ...inset] = [[0, 0], [ZOOM_PX, 0], [0, ZOOM_PX]].map(([dx, dy]) => {
    const unit = clamp(Math.min((across - dx) / (right - left), (down - dy) / (bottom - top)), 1, most);
    return { x: (left + right + dx / unit) / 2, y: (top + bottom + dy / unit) / 2, unit };
  });
  const tiles = tilesOn(board);
  /** Whether no tile is under the zoom button. @param {typeof whole} view */
  const isClear = ({ x, y, unit }) => {
    const [dx, dy] = [size.width, size.height].map((side) => (side - ZOOM_PX) / 2 / unit);
    return tiles.every((tile) => distanceToTile({ x: x + dx, y: y + dy }, tile, 1) * unit > ZOOM_PX / 2);
  };
  const fit = isClear(whole) ? whole : inset[+(inset[1].unit > inset[0].unit)];
  const isWhole =
    2 * Math.max(camera.x - left, right - camera.x) * camera.unit <= across + 1 &&
    2 * Math.max(camera.y - top, bottom - camera.y) * camera.unit <= down + 1;
  const isStill = camera.isFitted && !isAfresh && isWhole && fit.unit <= camera.unit * SLACK;
  if (!(isStill && isClear(camera)) && (camera.isFitted || camera.unit <= fit.unit)) {
    Object.assign(camera, fit, { isFitted: true });
  }
  if (camera.isFitted && closest(document.activeElement, ONLY_WHEN_ZOOMED)) {
    /** @type {HTMLElement} */ (document.querySelector(".zoom > :last-child")).focus();
  }
  document.body.toggleAttribute("data-zoomed", !camera.isFitted);
  camera.x = clamp(camera.x, left, right);
  camera.y = clamp(camera.y, top, bottom);
  draw(board, glides);
}

/**
 * Everything is put in its new place at once, and one layer around it all glides there.
 * @param {HTMLElement} board
 * @param {boolean} glides
 */
function draw(board, glides) {
  const [before, now] = [drawn, { ...project({ x: 0, y: 0 }), unit: camera.unit }];
  const lens = /** @type {HTMLElement} */ (board.firstElementChild);
  const world = /** @type {HTMLElement} */ (lens.firstElementChild);
  drawn = now;
  placeBadges(board, { ...size, ...camera, project });
  if (before?.x === now.x && before.y === now.y && before.unit === now.unit) return;
  world.style.transform = `translate(${now.x}px, ${now.y}px) scale(${now.unit / UNIT.drawn})`;
  if (!before || !glides || !wantsMotion()) return;
  const scale = before.unit / now.unit;
  const from = `translate(${before.x - scale * now.x}px, ${before.y - scale * now.y}px)`;
  const transform = [`${from} scale(${scale})`, "none"];
  glide?.cancel();
  glide = lens.animate({ transform }, { duration: GLIDE_MS, easing: "ease-out" });
}

/** From the table to the board's pixels. @param {import("./spots.js").Point} point */
function project({ x, y }) {
  return {
    x: size.width / 2 + (x - camera.x) * camera.unit,
    y: size.height / 2 + (y - camera.y) * camera.unit,
  };
}

/** @param {string} way "in", "out", "fit", or a direction to look in */
export function moveCamera(way) {
  const steps = { left: [1, 0], right: [-1, 0], up: [0, 1], down: [0, -1] };
  const step = steps[/** @type {keyof typeof steps} */ (way)];
  if (step) pan(step[0] * PAN_STEP_PX, step[1] * PAN_STEP_PX);
  else if (way === "fit") camera.isFitted = true;
  else zoom(way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
  aim({ isAfresh: true });
}

/**
 * Looks toward a badge or tile that a zoomed table has left out of sight.
 * @param {HTMLElement} element
 */
export function panTo(element) {
  if (camera.isFitted || !element.dataset.at) return;
  const { x, y } = spotOf(element);
  const across = Math.max(0, size.width / 2 / camera.unit - 1.5);
  const down = Math.max(0, size.height / 2 / camera.unit - 1.5);
  camera.x = clamp(camera.x, x - across, x + across);
  camera.y = clamp(camera.y, y - down, y + down);
  aim();
}

/**
 * Where a spot on the table is in the window, once the camera has settled.
 * @param {import("./spots.js").Spot} spot
 */
export function onScreen(spot) {
  const { left = 0, top = 0 } = board?.getBoundingClientRect() ?? {};
  const { x, y } = project(spot);
  return { ...spot, x: left + x, y: top + y, unit: camera.unit };
}

/** @param {number} dx @param {number} dy in pixels */
function pan(dx, dy) {
  // It is all in sight, and a tap that slips should not bring up the buttons.
  if (camera.isFitted) return;
  camera.x -= dx / camera.unit;
  camera.y -= dy / camera.unit;
}

/** @param {number} factor @param {{ x: number, y: number }} [around] a point that stays put */
function zoom(factor, around) {
  const unit = Math.min(camera.unit * factor, UNIT.closest);
  if (around && board) {
    const { left, top, width, height } = board.getBoundingClientRect();
    const change = 1 / camera.unit - 1 / unit;
    camera.x += (around.x - left - width / 2) * change;
    camera.y += (around.y - top - height / 2) * change;
  }
  Object.assign(camera, { unit, isFitted: false });
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
  zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event);
  aim({ glides: false });
}

/** @param {PointerEvent} event */
function onMove({ pointerId, clientX: x, clientY: y }) {
  const from = fingers.get(pointerId);
  if (!from || (!hasDragged && Math.hypot(x - from.x, y - from.y) < DRAG_PX)) return;
  hasDragged = true;
  markGesture();
  document.body.dataset.panning = "";
  const other = [...fingers.values()].find((finger) => finger !== from);
  if (other) {
    const before = Math.hypot(from.x - other.x, from.y - other.y);
    zoom(Math.hypot(x - other.x, y - other.y) / (before || 1), other);
  } else {
    pan(x - from.x, y - from.y);
  }
  fingers.set(pointerId, { x, y });
  aim({ glides: false });
}

/** @param {number} pointerId */
function onEnd(pointerId) {
  if (fingers.delete(pointerId) && !fingers.size) delete document.body.dataset.panning;
}
