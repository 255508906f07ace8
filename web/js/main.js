import { watchAwake } from "./awake.js";
import { watchCamera } from "./camera.js";
import { fixture } from "./dom.js";
import { watchDrags } from "./drag.js";
import { watchLeaving } from "./frames.js";
import { watchHistory } from "./history.js";
import { act, watchInput } from "./input.js";
import { watchKeys } from "./keys.js";
import { builtStartScreen } from "./language.js";
import { watchImpatience } from "./motion.js";
import { watchPointers } from "./pointers.js";
import { watchPressed } from "./pressed.js";
import { measure, render } from "./render.js";
import { watchFingers } from "./scroll.js";
import { send, shown, start } from "./session.js";
import { watchStillness } from "./stillness.js";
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
    const isEmpty = () => !document.querySelector("#frame main");
    // Without it there is still the bar, or a failure's message.
    if (isEmpty()) builtStartScreen().then((view) => isEmpty() && render(view), () => {});
  }
}

function watchSize() {
  let last = String(measure());
  const observer = new ResizeObserver(() => {
    const room = measure();
    if (String(room) === last || document.body.dataset.phase === "failed") return;
    last = String(room);
    send({ type: "measure", room });
  });
  observer.observe(fixture("frame"));
  observer.observe(fixture("ruler"));
}

// First, so that a browser too old for what follows still gets its message.
start();
showLastView();
watchLeaving();
watchImpatience();
watchPointers();
watchPressed();
watchStillness(act);
watchInput();
watchKeys();
watchDrags();
watchCamera();
watchFingers();
watchSize();
watchAwake();
watchStore(() => send({ type: "storage" }));
watchDate(() => send({ type: "day" }));
watchHistory(send);
