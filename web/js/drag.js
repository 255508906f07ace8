// Dragging a tile. To a line, it is picking the tile up and then picking the line. Within a hand
// that is laid out as a plan, it is one drop.

import { targetNear } from "./aiming.js";
import { aimInHand } from "./arranging.js";
import { closest } from "./dom.js";
import { act } from "./input.js";
import { at, ghostOf } from "./motion.js";
import { markGesture, onPressEnd, preventFling } from "./pointers.js";

const START_PX = 16;

/** @type {{ tile: HTMLElement, press: PointerEvent, ghost?: HTMLElement, isLifted?: boolean } | null} */
let drag = null;

export function watchDrags() {
  addEventListener("pointerdown", (press) => {
    const tile = closest(press.target, "#hand [data-playable], [data-plan] .tile");
    if (!drag?.ghost) drag = tile && press.button === 0 ? { tile, press } : null;
    if (tile) preventFling(tile);
  });
  addEventListener("pointermove", onMove);
  onPressEnd(onEnd);
}

/** @param {PointerEvent} event */
function onMove({ pointerId, pointerType, clientX: x, clientY: y }) {
  if (drag?.press.pointerId !== pointerId) return;
  if (!drag.ghost) {
    const [across, down] = [Math.abs(x - drag.press.clientX), Math.abs(y - drag.press.clientY)];
    if (Math.hypot(across, down) < START_PX) return;
    if (pointerType === "touch" && down > across && closest(drag.tile, "[data-scrolls]")) {
      drag = null; // An upright swipe scrolls the hand.
      return;
    }
    drag.ghost = ghostOf(drag.tile, Math.min(drag.tile.offsetWidth, drag.tile.offsetHeight));
    drag.ghost.classList.add("dragged");
    document.body.dataset.dragging = "";
    markGesture();
  }
  const { value } = drag.tile.dataset;
  if (!aimInHand({ x, y }, value) && !drag.isLifted) {
    drag.isLifted = true;
    act("drag", value);
  }
  drag.ghost.style.transform = at({ x, y });
}

/** @param {import("./spots.js").Point} point */
function landingAt(point) {
  const under = document.elementFromPoint(point.x, point.y);
  return targetNear(point) ?? closest(under, "[data-action=line], [data-action=end]");
}

/** @type {import("./pointers.js").OnEnd} */
function onEnd(pointerId, release) {
  if (drag?.press.pointerId !== pointerId) return;
  const { ghost, tile } = drag;
  drag = null;
  if (!ghost) return;
  delete document.body.dataset.dragging;
  const point = release && { x: release.clientX, y: release.clientY };
  const place = aimInHand(point, tile.dataset.value);
  aimInHand(undefined, "");
  const line = point && !place && tile.matches("[data-playable]") ? landingAt(point) : null;
  // Dropped anywhere else the tile stays lifted, and a tap on a line finishes the play.
  if (place) act("drop", `${tile.dataset.value} ${place}`);
  else if (line?.dataset.action) act(line.dataset.action, line.dataset.value);
  // The flight to the line starts from the ghost, so it outlasts the drop by a moment.
  ghost.animate({ opacity: [1, 0] }, 120).onfinish = () => ghost.remove();
}
