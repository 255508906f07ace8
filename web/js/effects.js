// Does the one-off things that a reply asks for. types.js lists them.

import { moveCamera } from "./camera.js";
import { fixture } from "./dom.js";
import { download } from "./files.js";
import { celebrate, prepareFlight } from "./motion.js";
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
  const fly = effects.travel && prepareFlight(effects.travel);
  return () => {
    const { copy, persist } = effects;
    if (effects.camera) moveCamera(effects.camera);
    const scrolled = reveal(effects.reveal ?? []);
    const landing = fly?.(scrolled);
    if (effects.moment) celebrate(effects.moment, landing);
    if (effects.sound) playSound(effects.sound);
    if (effects.forget) fixture("announcer").replaceChildren();
    effects.announce?.forEach(announce);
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
