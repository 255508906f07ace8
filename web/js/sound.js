// Quiet synthesized sounds.

/** Each note is its pitch in hertz, when it starts and how long it rings, in seconds. */
const SOUNDS = /** @type {Record<string, number[][]>} */ ({
  play: [[880, 0, 0.04], [330, 0, 0.07]],
  double: [[880, 0, 0.04], [330, 0, 0.07], [990, 0.09, 0.04], [370, 0.09, 0.07]],
  draw: [[247, 0, 0.09]],
  pass: [[196, 0, 0.12]],
  cheer: [[523, 0, 0.12], [659, 0.08, 0.12], [784, 0.16, 0.2]],
  out: [[392, 0, 0.2], [523, 0.13, 0.2], [784, 0.26, 0.4]],
  win: [[523, 0, 0.2], [659, 0.14, 0.2], [784, 0.28, 0.2], [1047, 0.42, 0.7], [659, 0.42, 0.7]],
});
const VOLUME = 0.06;
const LEAST_GAP_S = 0.05;

/** @type {AudioContext | undefined} */
let audio;
let lastStart = -Infinity;

function openAudio() {
  const context = new AudioContext();
  // Safari starts a context, and restarts it after a phone call, only from inside a gesture.
  const resume = () => context.state === "running" || context.resume().catch(() => {});
  addEventListener("click", resume);
  addEventListener("keydown", resume);
  return context;
}

/** @param {string} name */
export function playSound(name) {
  // Browsers refuse sound until the player has touched the page.
  if (!document.body.dataset.input || !window.AudioContext) return;
  audio ??= openAudio();
  const notes = SOUNDS[name];
  // A rush of moves would be a buzz, and a context that cannot start would pile notes up.
  if (audio.currentTime - lastStart < LEAST_GAP_S && notes.length <= 2) return;
  lastStart = audio.currentTime;
  for (const [frequency, after, length] of notes) {
    const start = lastStart + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.onended = () => envelope.disconnect();
    tone.start(start);
    tone.stop(start + length);
  }
}
