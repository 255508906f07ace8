import { watchCamera } from "./camera.js";
import { fixture } from "./dom.js";
import { watchDrags } from "./drag.js";
import { watchHistory } from "./history.js";
import { watchInput } from "./input.js";
import { watchKeys } from "./keys.js";
import { watchPointers } from "./pointers.js";
import { measure, render } from "./render.js";
import { watchFingers } from "./scroll.js";
import { send, shown, start } from "./session.js";
import { lastView, watchStore } from "./storage.js";
import { watchDate } from "./today.js";

function showLastView() {
  const asBuilt = fixture("frame").cloneNode(true);
  try {
    const { view, keys, stamp } = lastView();
    render(view);
    Object.assign(shown, { keys, stamp });
    if (!fixture("ruler")) throw new Error("not a whole view");
  } catch {
    // A damaged view may have been drawn in part.
    const frame = document.querySelector("body > .frame, body > #frame");
    if (!frame?.isEqualNode(asBuilt)) frame?.replaceWith(asBuilt);
  }
}

function watchSize() {
  let last = JSON.stringify(measure());
  new ResizeObserver(() => {
    const measures = measure();
    if (JSON.stringify(measures) === last || !measures.boardWidth) return;
    last = JSON.stringify(measures);
    send({ type: "measure", ...measures });
  }).observe(fixture("ruler"));
}

// First, so that a browser too old for what follows still gets its message.
start();
showLastView();
watchPointers();
watchInput();
watchKeys();
watchDrags();
watchCamera();
watchFingers();
watchSize();
watchStore(() => send({ type: "storage" }));
watchDate(() => send({ type: "day" }));
watchHistory(send);
