// Plays a result through: the hands turn over, the points count up, and the ranking moves.

import { play } from "./motion.js";

/** When each part begins, in milliseconds from the last move. guard.py knows when it has risen. */
const CUES = { rise: 550, turn: 800, count: 1300, rank: 1950, buttons: 2200 };
const COUNT_MS = 600;

/** Call it before the result is first painted. */
export function raiseResult() {
  const sheet = document.getElementById("result-sheet");
  const timing = { duration: 300, delay: CUES.rise, easing: "ease-out" };
  if (sheet) play(sheet, { transform: ["translateY(100%)", "none"] }, timing);
}

export function presentResult() {
  const rows = all(".ranking > li");
  moveRanking(rows);
  rows.forEach((row, place) => {
    const tiles = [...row.querySelectorAll(".tile")];
    tiles.forEach((tile, index) => turnOver(tile, 40 * place + (200 * index) / tiles.length));
  });
  all("[data-from]").forEach(countUp);
  for (const bar of all("[data-start]")) {
    const width = [bar.dataset.start ?? "", bar.style.width];
    play(bar, { width }, { duration: COUNT_MS, delay: CUES.count });
  }
  all(".step").forEach((step, index) => {
    const timing = { duration: 450, delay: CUES.rank + 120 * index, easing: "ease-out" };
    play(step, { translate: ["0 100%", "0 0"] }, timing);
  });
  for (const tile of all("[data-stings]")) {
    const frames = { scale: [1, 1.9, 1.9, 1.9, 1], rotate: ["0deg", "-9deg", "9deg", "-9deg", "0deg"] };
    play(tile, frames, { duration: 700, delay: CUES.count });
  }
  if (all(".podium").length) {
    play(all(".outcome > header")[0], { opacity: [0, 1] }, { duration: 250, delay: CUES.rank });
  }
  const late = { duration: 250, delay: CUES.buttons };
  for (const part of all(".afterward > *, .rank")) {
    play(part, { opacity: [0, 1], visibility: ["hidden", "visible"] }, late);
  }
  for (const button of all("#onward")) play(button, { opacity: [0.4, 1] }, late);
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** Each row waits where it stood before this round. @param {HTMLElement[]} rows */
function moveRanking(rows) {
  let top = rows[0]?.offsetTop ?? 0;
  const earlier = [...rows].sort((a, b) => Number(a.dataset.was) - Number(b.dataset.was));
  for (const row of earlier) {
    const translate = [`0 ${top - row.offsetTop}px`, "0 0"];
    play(row, { translate }, { duration: 450, delay: CUES.rank, easing: "ease-in-out" });
    top += row.offsetHeight;
  }
}

/** @param {Element} tile @param {number} after */
function turnOver(tile, after) {
  const timing = { duration: 260, delay: CUES.turn + after };
  play(tile, { transform: ["scaleY(1)", "scaleY(0)", "scaleY(1)"] }, timing);
  play(tile, { opacity: [1, 0] }, { ...timing, pseudoElement: "::after", easing: "steps(2, jump-none)" });
}

/**
 * The figure's own text is left as it is, for screen readers.
 * @param {HTMLElement} figure
 */
function countUp(figure) {
  const [from, to] = [Number(figure.dataset.from), Number(figure.textContent)];
  const timing = { duration: COUNT_MS, delay: CUES.count };
  const animation = play(figure, {}, timing, () => delete figure.dataset.now);
  const step = () => {
    const progress = animation.effect?.getComputedTiming().progress;
    if (typeof progress !== "number") return;
    figure.dataset.now = String(Math.round(from + (to - from) * progress));
    requestAnimationFrame(step);
  };
  step();
}
