// Does the one-off things that a reply asks for. types.js lists them.

import { moveCamera } from "./camera.js";
import { presentResult, raiseResult } from "./ceremony.js";
import { fixture, wantsMotion } from "./dom.js";
import { download } from "./files.js";
import { painted } from "./frames.js";
import {
  FLIGHT_MS,
  celebrate,
  deal,
  flyBack,
  prepareFlight,
  prepareSprout,
  showPoints,
  takeOff,
} from "./motion.js";
import { reveal } from "./scroll.js";
import { playSound } from "./sound.js";

const KEPT_ANNOUNCEMENTS = 40;

/**
 * Call it before drawing, while a travelling tile is still in its old place.
 * @param {import("./types.js").Effects} effects
 * @param {import("./types.js").Send} send
 * @returns {() => void} to call after drawing
 */
export function prepareEffects(effects, send) {
  const start = effects.travel && wantsMotion() ? takeOff(effects.travel.from) : null;
  if (effects.forget) fixture("announcer").replaceChildren();
  effects.announce?.forEach(announce);
  return () => {
    const { copy, fill, persist } = effects;
    const box = fill && document.getElementById(fill.id);
    if (box) Object.assign(box, { value: fill.text }).scrollLeft = box.scrollWidth;
    if (effects.print) painted().then(() => print());
    if (effects.camera) moveCamera(effects.camera);
    perform(effects, start, reveal(effects.reveal ?? []));
    if (effects.download) download(effects.download);
    if (copy) {
      attempt(() => navigator.clipboard.writeText(copy)).then((isDone) =>
        send({ type: "report", effect: "copy", isDone }),
      );
    }
    if (persist) {
      attempt(() => navigator.storage.persist()).then(
        (isDone) => persist === "aloud" && send({ type: "report", effect: "persist", isDone }),
      );
    }
  };
}

/**
 * Motion and sound. Only what must not be seen in its place beforehand is done before the paint.
 * @param {import("./types.js").Effects} effects
 * @param {ReturnType<typeof takeOff>} start
 * @param {number} scrolled how far the list has yet to scroll
 */
async function perform({ travel, drawn, points, moment, sound }, start, scrolled) {
  const isMoving = wantsMotion() && !!(travel || drawn || moment);
  if (!isMoving && !sound) return;
  const isEnding = moment === "out" || moment === "caught" || moment === "win";
  const fly = travel && start && prepareFlight(travel.tile, start);
  if (isMoving && moment === "deal") deal();
  const sprout = isMoving && moment === "sprout" ? prepareSprout() : null;
  if (isMoving && isEnding) raiseResult();
  await painted();
  const landing = fly ? fly(scrolled) : undefined;
  if (sound) playSound(sound, landing ? (0.85 * FLIGHT_MS) / 1000 : 0);
  if (!isMoving) return;
  sprout?.();
  if (drawn) flyBack(drawn);
  if (isEnding) presentResult();
  if (moment === "cheer") celebrate(moment, landing);
  if (moment === "win") celebrate(moment);
  if (points && landing) showPoints(points, landing);
}

/**
 * One node each, so that a screen reader queues them and skips none.
 * @param {string} text
 */
function announce(text) {
  const log = fixture("announcer");
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** @param {() => Promise<boolean | void>} request to a browser that may lack it or refuse it */
async function attempt(request) {
  try {
    return (await request()) !== false;
  } catch {
    return false;
  }
}
