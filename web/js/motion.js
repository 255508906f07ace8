// Tiles in flight, and small celebrations. Both are copies above the page, which take no input.

import { landingOf } from "./camera.js";
import { fixture, middleOf, wantsMotion } from "./dom.js";

/** @typedef {{ x: number, y: number }} Point */

const FLIGHT_MS = 320;
const BURSTS = {
  cheer: { count: 6, reach: 70, ms: 800 },
  out: { count: 12, reach: 150, ms: 1100 },
  win: { count: 36, reach: 420, ms: 2000 },
};

/** @param {HTMLElement} tile @param {number} unit the length of half of it, in pixels */
export function ghostOf(tile, unit) {
  const ghost = fixture("flights").appendChild(document.createElement("span"));
  ghost.className = `tile ghost${tile.matches(".upright") ? " upright" : ""}`;
  ghost.dataset.faces = fixture("frame").dataset.faces;
  ghost.style.fontSize = `${unit}px`;
  ghost.append(...[...tile.querySelectorAll(".half")].map((half) => half.cloneNode(true)));
  return ghost;
}

/** @param {Point} point */
export function at({ x, y }) {
  return `translate(${x}px, ${y}px) translate(-50%, -50%)`;
}

/**
 * @param {{ tile: string, from: string }} travel
 * @returns {(scrolled: number) => Point | undefined} starts the flight once the view is drawn
 */
export function prepareFlight({ tile, from }) {
  const source =
    wantsMotion() && (document.querySelector(".dragged") ?? document.getElementById(from));
  if (!source) return () => undefined;
  const start = middleOf(source);
  const startTurn = source.matches(".upright") && from !== "boneyard" ? 90 : 0;
  return (scrolled) => {
    const target =
      document.getElementById(`laid-${tile}`) ?? document.getElementById(`hand-${tile}`);
    if (!target) return undefined;
    const end = landingOf(target) ?? {
      ...middleOf(target),
      unit: parseFloat(getComputedStyle(target).fontSize),
      turn: 0,
    };
    end.y -= scrolled;
    const ghost = ghostOf(target, end.unit);
    const transform = [
      `${at(start)} rotate(${startTurn}deg) scale(1.15)`,
      `${at(end)} rotate(${end.turn}deg) scale(1)`,
    ];
    run(ghost, { transform }, { duration: FLIGHT_MS, easing: "cubic-bezier(.3,.7,.3,1)" });
    target.animate({ opacity: [0, 0] }, FLIGHT_MS);
    return end;
  };
}

/**
 * Scatters chicken tracks.
 * @param {keyof typeof BURSTS} moment
 * @param {Point} [landing]
 */
export function celebrate(moment, landing) {
  if (!wantsMotion()) return;
  const { count, reach, ms } = BURSTS[moment];
  const origin = (moment !== "win" && landing) || { x: innerWidth / 2, y: innerHeight / 3 };
  for (let number = 0; number < count; number++) {
    const track = fixture("flights").appendChild(document.createElement("span"));
    track.className = "track";
    const angle = (2 * Math.PI * number) / count;
    const distance = reach * (number % 2 ? 1 : 0.65);
    const end = {
      x: origin.x + distance * Math.sin(angle),
      y: origin.y - distance * Math.cos(angle),
    };
    const transform = [origin, end].map((point) => `${at(point)} rotate(${angle}rad)`);
    const timing = { duration: ms, delay: FLIGHT_MS, easing: "ease-out" };
    run(track, { transform, opacity: [1, 1, 0] }, timing);
  }
}

/**
 * @param {Element} copy
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function run(copy, frames, timing) {
  const animation = copy.animate(frames, timing);
  animation.onfinish = animation.oncancel = () => copy.remove();
}
