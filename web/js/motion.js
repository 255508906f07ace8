// Tiles in flight, and small celebrations. They are copies above the page, which take no input.

import { onScreen } from "./camera.js";
import { closest, fixture, middleOf } from "./dom.js";
import { spotOf } from "./spots.js";

/** @typedef {import("./spots.js").Point} Point */

/** By pace. pacing.py leaves a tile longer than this to land before the next one moves. */
const FLIGHT_MS = /** @type {Record<string, number>} */ ({ slow: 420, normal: 240, fast: 140 });
export const flightMs = () => FLIGHT_MS[fixture("frame").dataset.pace ?? ""] ?? 0;
const flight = () => ({ duration: flightMs(), easing: "cubic-bezier(.3,.6,.4,1)" });
const DEAL = { stepMs: 30, mostMs: 450, backsEach: 5 };
const BACK_PX = 18;
const GHOST_PX = 40;
const BURSTS = {
  cheer: { count: 6, reach: 70, ms: 700, delay: FLIGHT_MS.normal },
  win: { count: 44, reach: 460, ms: 1900, delay: 2000 },
};

/** @type {Set<Animation>} */
const running = new Set();

/** A tap or a key takes every moment to its end. */
export function watchImpatience() {
  const finish = () => running.forEach((animation) => animation.finish());
  addEventListener("click", finish, true);
  addEventListener("keydown", finish, true);
}

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 * @param {() => void} [then]
 */
export function play(element, frames, timing, then) {
  const animation = element.animate(frames, { fill: "backwards", ...timing });
  running.add(animation);
  animation.onfinish = animation.oncancel = () => {
    running.delete(animation);
    then?.();
  };
  return animation;
}

/** @param {HTMLElement | null} tile none for a back @param {number} unit its width in pixels */
export function ghostOf(tile, unit) {
  const ghost = fixture("flights").appendChild(document.createElement("span"));
  ghost.className = `tile ${tile ? "" : "back"} ${tile?.matches(".upright") ? "upright" : ""}`;
  ghost.dataset.faces = fixture("frame").dataset.faces;
  ghost.style.fontSize = `${unit}px`;
  ghost.append(...[...(tile?.querySelectorAll(".half") ?? [])].map((half) => half.cloneNode(true)));
  return ghost;
}

/** @param {Point} point */
export function at({ x, y }) {
  return `translate(${x}px, ${y}px) translate(-50%, -50%)`;
}

/**
 * Call it before the view is drawn, while the tile is still in its old place.
 * @param {string} from the id of that place
 */
export function takeOff(from) {
  const source = document.querySelector(".dragged") ?? document.getElementById(from);
  return source && { ...middleOf(source), turn: source.matches(".upright") ? 90 : 0 };
}

/**
 * Call it once the view is drawn. The tile and its end's badge are unseen until it lands.
 * @param {string} tile
 * @param {Point & { turn: number }} start
 * @returns {(scrolled: number) => Point | undefined} starts the flight, and says where it ends
 */
export function prepareFlight(tile, start) {
  const [target] = ["pictured", "laid", "hand"].flatMap(
    (place) => document.getElementById(`${place}-${tile}`) ?? [],
  );
  if (!target) return () => undefined;
  const unseen = [target, ...document.querySelectorAll(`[data-after="${target.id}"]`)];
  unseen.forEach((part) => part.toggleAttribute("data-unseen", true));
  return (scrolled) => {
    const end = closest(target, ".table") ? onScreen(spotOf(target)) : restingPlace(target);
    if (closest(target, ".list")) end.y -= scrolled;
    const ghost = ghostOf(target, GHOST_PX);
    const transform = [
      `${at(start)} rotate(${start.turn}deg) scale(1)`,
      `${at(end)} rotate(${end.turn}deg) scale(${end.unit / GHOST_PX})`,
    ];
    play(ghost, { transform }, { ...flight(), fill: "both" }, () => {
      ghost.remove();
      unseen.forEach((part) => part.removeAttribute("data-unseen"));
    });
    return end;
  };
}

/** @param {HTMLElement} tile */
function restingPlace(tile) {
  return { ...middleOf(tile), unit: Math.min(tile.offsetWidth, tile.offsetHeight), turn: 0 };
}

/** A tile goes face down from the boneyard to a seat. @param {string} seat @param {number} delay */
export function flyBack(seat, delay = 0, from = "boneyard") {
  const [source, target] = [from, seat].map((id) => document.getElementById(id));
  if (!source || !target) return;
  const transform = [at(middleOf(source)), `${at(middleOf(target))} rotate(90deg) scale(.6)`];
  const ghost = ghostOf(null, BACK_PX);
  play(ghost, { transform }, { ...flight(), delay }, () => ghost.remove());
}

/** The hand's own buttons never move, so a tile can be tapped before it has landed. */
export function deal() {
  const stage = document.getElementById("stage");
  if (!stage) return;
  const start = middleOf(stage);
  const tiles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#hand .tile")]);
  const step = Math.min(DEAL.stepMs, DEAL.mostMs / tiles.length);
  tiles.map(restingPlace).forEach((end, index) => {
    const [ghost, delay] = [ghostOf(null, end.unit), index * step];
    const turn = tiles[index].matches(".upright") ? 90 : 180;
    const transform = [`${at(start)} rotate(0deg) scale(.5)`, `${at(end)} rotate(${turn}deg) scale(1)`];
    play(ghost, { transform }, { ...flight(), delay }, () => ghost.remove());
    play(tiles[index], { opacity: [0, 0] }, { duration: flightMs() + delay });
  });
  for (const { id } of document.querySelectorAll("[id^=seat-]")) {
    for (let count = 0; count < DEAL.backsEach; count++) {
      flyBack(id, (count * DEAL.mostMs) / DEAL.backsEach, "stage");
    }
  }
}

/** The empty toes grow out of the double that has just landed. Returns what starts them. */
export function prepareSprout() {
  const kinds = [".slot", ".badge[data-state=need] .look", ".row[data-state=need] .look"];
  const parts = kinds.flatMap((kind) => [...document.querySelectorAll(kind).entries()]);
  const timing = { duration: 260, easing: "cubic-bezier(.2,.9,.4,1.3)" };
  for (const [, part] of parts) part.toggleAttribute("data-unseen", true);
  return () => {
    for (const [index, part] of parts) {
      part.removeAttribute("data-unseen");
      const rest = part.matches(".slot") ? getComputedStyle(part).transform : "";
      const transform = [`${rest} scale(.6)`, `${rest} scale(1)`];
      play(part, { opacity: [0, 1], transform }, { ...timing, delay: flightMs() + 70 * index });
    }
  };
}

/** They rise from the tile that won them. @param {string} points @param {Point} from */
export function showPoints(points, from) {
  const tag = fixture("flights").appendChild(document.createElement("span"));
  Object.assign(tag, { className: "gain-tag", textContent: points });
  const frames = { transform: [at(from), at({ ...from, y: from.y - 60 })], opacity: [1, 1, 1, 0] };
  play(tag, frames, { duration: 1100, delay: flightMs(), fill: "none" }, () => tag.remove());
}

/**
 * Scatters chicken tracks.
 * @param {keyof typeof BURSTS} moment
 * @param {Point} [origin]
 */
export function celebrate(moment, origin = { x: innerWidth / 2, y: innerHeight / 4 }) {
  const { count, reach, ms, delay } = BURSTS[moment];
  for (let number = 0; number < count; number++) {
    const track = fixture("flights").appendChild(document.createElement("span"));
    track.className = "track";
    const angle = (2 * Math.PI * number) / count;
    const distance = reach * [1, 0.55, 0.8][number % 3];
    const end = {
      x: origin.x + distance * Math.sin(angle),
      y: origin.y - distance * Math.cos(angle),
    };
    const transform = [origin, end].map((point) => `${at(point)} rotate(${angle}rad)`);
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: ms, delay, easing: "ease-out", fill: "none" };
    play(track, { transform, opacity: [1, 1, 0] }, timing, () => track.remove());
  }
}
