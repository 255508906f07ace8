// Does the one-off things that a reply asks for. types.js lists them.

import { announce } from "./announcer.js";
import { importAsset } from "./assets.js";
import { moveCamera } from "./camera.js";
import { presentResult, raiseResult } from "./ceremony.js";
import { wantsMotion } from "./dom.js";
import { download } from "./files.js";
import { painted } from "./frames.js";
import { attempt, copy } from "./gestures.js";
import {
  celebrate,
  deal,
  flightMs,
  flyBack,
  prepareFlight,
  prepareSprout,
  showPoints,
  takeOff,
} from "./motion.js";
import { reveal } from "./scroll.js";

/** Loaded once Python is up, since the start screen has no need of it. A failure means silence. */
let sounds = /** @type {Promise<typeof import("./sound.js") | undefined> | undefined} */ (undefined);

/**
 * Call it before drawing, while a travelling tile is still in its old place.
 * @param {import("./types.js").Effects} effects
 * @param {import("./types.js").Send} send
 * @returns {() => void} to call after drawing
 */
export function prepareEffects(effects, send) {
  const start = effects.travel && wantsMotion() ? takeOff(effects.travel.from) : null;
  announce(effects);
  sounds ??= importAsset("sound.js").catch(() => {});
  return () => {
    const { fill, persist } = effects;
    const box = fill && document.getElementById(fill.id);
    if (box) Object.assign(box, { value: fill.text }).scrollLeft = box.scrollWidth;
    const focused = document.activeElement;
    if (focused?.id === (effects.follow ?? null)) focused?.scrollIntoView({ block: "nearest" });
    if (effects.camera) moveCamera(effects.camera);
    perform(effects, start, reveal(effects.reveal ?? []));
    if (effects.download) download(effects.download);
    if (effects.copy) copy(effects.copy, send);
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
  const delay = landing ? (0.85 * flightMs()) / 1000 : 0;
  if (sound) sounds?.then((loaded) => loaded?.playSound(sound, delay));
  if (!isMoving) return;
  sprout?.();
  if (drawn) flyBack(drawn);
  if (isEnding) presentResult();
  if (moment === "cheer") celebrate(moment, landing);
  if (moment === "win") celebrate(moment);
  if (points && landing) showPoints(points, landing);
}
