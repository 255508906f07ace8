// Fits the table view to the screen, and zooms and pans it.

import { placeBadges } from "./badges.js";
import { clamp, closest } from "./dom.js";
import { markGesture, onPressEnd, preventFling } from "./pointers.js";

/** Half a tile, in pixels: as the world is laid out, and at most when fitted or zoomed. */
const UNIT = { drawn: 40, fitted: 46, closest: 90 };
const MARGIN_PX = 14;
const ZOOM_STEP = 1.4;
const PAN_STEP_PX = 80;
const DRAG_PX = 8;
/** The buttons that table.css hides on a fitted table. */
const ONLY_WHEN_ZOOMED = ".pan, .zoom > :not(:last-child)";

/** The point of the world that is in the middle of the board, and the size of a unit there. */
const camera = { x: 0, y: 0, unit: 0, isFitted: true };
/** @type {Map<number, { x: number, y: number }>} */
const fingers = new Map();
let hasDragged = false;
/** @type {HTMLElement | null} */
let board = null;
const resizing = window.ResizeObserver && new ResizeObserver(() => aimCamera());

export function watchCamera() {
  addEventListener("pointerdown", (event) => {
    if (!board || !closest(event.target, "#board.table") || event.button) return;
    preventFling(board);
    if (!fingers.size) hasDragged = false;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  addEventListener("pointermove", onMove);
  onPressEnd(onEnd);
}

/** Call after each view is drawn. */
export function aimCamera() {
  const found = /** @type {HTMLElement | null} */ (document.querySelector("#board.table"));
  if (found !== board) {
    if (board) resizing.unobserve(board);
    board?.removeEventListener("wheel", onWheel);
    board = found;
    if (board) resizing.observe(board);
    board?.addEventListener("wheel", onWheel, { passive: false });
    camera.isFitted = true;
  }
  if (!board) return;
  const [left, top, right, bottom] = (board.dataset.bounds ?? "").split(" ").map(Number);
  const { clientWidth: width, clientHeight: height } = board;
  const across = (width - 2 * MARGIN_PX) / (right - left);
  const fit = clamp(Math.min(across, (height - 2 * MARGIN_PX) / (bottom - top)), 1, UNIT.fitted);
  if (camera.isFitted || camera.unit <= fit) {
    Object.assign(camera, {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      unit: fit,
      isFitted: true,
    });
  }
  if (camera.isFitted && closest(document.activeElement, ONLY_WHEN_ZOOMED)) board.focus();
  document.body.toggleAttribute("data-zoomed", !camera.isFitted);
  camera.x = clamp(camera.x, left, right);
  camera.y = clamp(camera.y, top, bottom);
  /** @param {number} x @param {number} y */
  const project = (x, y) => ({
    x: width / 2 + (x - camera.x) * camera.unit,
    y: height / 2 + (y - camera.y) * camera.unit,
  });
  const origin = project(0, 0);
  const world = /** @type {HTMLElement} */ (board.firstElementChild);
  const scale = camera.unit / UNIT.drawn;
  world.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${scale})`;
  placeBadges(board, project, camera);
}

/** @param {string} way "in", "out", "fit", or a direction to look in */
export function moveCamera(way) {
  const steps = { left: [1, 0], right: [-1, 0], up: [0, 1], down: [0, -1] };
  const step = steps[/** @type {keyof typeof steps} */ (way)];
  if (step) pan(step[0] * PAN_STEP_PX, step[1] * PAN_STEP_PX);
  else if (way === "fit") camera.isFitted = true;
  else zoom(way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
  aimCamera();
}

/**
 * Looks toward a badge or tile that a zoomed table has left out of sight.
 * @param {HTMLElement} element
 */
export function panTo(element) {
  if (!board || camera.isFitted || !element.dataset.at) return;
  const [x, y] = element.dataset.at.split(" ").map(Number);
  const across = Math.max(0, board.clientWidth / 2 / camera.unit - 1.5);
  const down = Math.max(0, board.clientHeight / 2 / camera.unit - 1.5);
  camera.x = clamp(camera.x, x - across, x + across);
  camera.y = clamp(camera.y, y - down, y + down);
  aimCamera();
}

/**
 * Where a tile on the table will be once the camera has settled.
 * @param {HTMLElement} tile
 */
export function landingOf(tile) {
  if (!board?.contains(tile)) return null;
  const read = (/** @type {string} */ name) => parseFloat(tile.style.getPropertyValue(name));
  const { left, top, width, height } = board.getBoundingClientRect();
  return {
    x: left + width / 2 + (read("--x") - camera.x) * camera.unit,
    y: top + height / 2 + (read("--y") - camera.y) * camera.unit,
    unit: camera.unit,
    turn: read("--turn"),
  };
}

/** @param {number} dx @param {number} dy in pixels */
function pan(dx, dy) {
  camera.x -= dx / camera.unit;
  camera.y -= dy / camera.unit;
  // Just enough above the fit that it is not fitted again.
  if (camera.isFitted) zoom(1.001);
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
  aimCamera();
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
  aimCamera();
}

/** @param {number} pointerId */
function onEnd(pointerId) {
  if (fingers.delete(pointerId) && !fingers.size) delete document.body.dataset.panning;
}
