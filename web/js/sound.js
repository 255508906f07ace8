// Quiet synthesized sounds: tiles on a table, and a few notes.

/**
 * A knock is when it falls, in seconds, its pitch against a tile's, and how hard it is.
 * A note is when it starts, its pitch in hertz, and how long it rings.
 * @typedef {{ knocks: number[][], notes?: number[][] }} Sound
 */

const CLACK = [[0, 1, 1]];
/** @param {number} start @param {number} step @param {number[]} pitches */
const run = (start, step, pitches) =>
  pitches.map((pitch, index) => [start + step * index, pitch, index < pitches.length - 1 ? 0.2 : 0.5]);

const SOUNDS = /** @type {Record<string, Sound>} */ ({
  play: { knocks: CLACK },
  draw: { knocks: [[0, 0.8, 0.3], [0.05, 0.9, 0.2]] },
  pass: { knocks: [[0, 0.22, 0.6], [0.13, 0.2, 0.5]] },
  deal: { knocks: Array.from({ length: 10 }, (_, index) => [0.05 * index, 1.1, 0.3]) },
  sprout: { knocks: CLACK, notes: [[0.08, 587, 0.08], [0.15, 698, 0.08], [0.22, 880, 0.1]] },
  cheer: { knocks: [...CLACK, [0.02, 0.25, 1]], notes: run(0.06, 0.08, [523, 659, 784]) },
  out: { knocks: CLACK, notes: run(0.2, 0.13, [392, 523, 784]) },
  caught: { knocks: CLACK, notes: run(1, 0.2, [311, 294, 277, 233]) },
  win: { knocks: CLACK, notes: run(1.7, 0.14, [523, 659, 784, 659, 784, 1047]) },
  call: { knocks: CLACK, notes: run(0.25, 0.18, [784, 659]) },
  chirp: { knocks: [], notes: [[0, 1175, 0.07], [0.07, 1568, 0.12]] },
});
/** How a hard tile rings when it is struck: hertz, loudness, and the seconds in which that fades. */
const MODES = [[210, 0.5, 0.016], [1250, 0.5, 0.008], [2180, 1, 0.007], [3420, 0.7, 0.005], [5300, 0.4, 0.003]];
const BOUNCE_S = 0.021;
const VOLUME = { knock: 0.11, note: 0.06 };
const LEAST_GAP_S = 0.05;
const STALE_MS = 250;

/** @type {{ context: AudioContext, clack: AudioBuffer } | undefined} */
let audio;
let lastStart = -Infinity;

function openAudio() {
  const context = new AudioContext();
  // Safari starts a context, and restarts it after a phone call, only from inside a gesture.
  const resume = () => context.state === "running" || context.resume().catch(() => {});
  addEventListener("click", resume);
  addEventListener("keydown", resume);
  const { sampleRate } = context;
  const clack = context.createBuffer(1, Math.round(0.12 * sampleRate), sampleRate);
  const samples = clack.getChannelData(0);
  samples.forEach((_, index) => {
    const time = index / sampleRate;
    samples[index] = strike(time) + 0.3 * strike(time - BOUNCE_S);
  });
  return { context, clack };
}

/** @param {number} time in seconds since the tile hit */
function strike(time) {
  if (time < 0) return 0;
  const click = (2 * Math.random() - 1) * Math.exp(-time / 0.002);
  return MODES.reduce(
    (sum, [hertz, level, fade]) =>
      sum + level * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade),
    click,
  );
}

/** @param {string} name @param {number} delay in seconds, until the tile lands */
export function playSound(name, delay) {
  // Browsers refuse sound until the player has touched the page.
  if (!document.body.dataset.input || !window.AudioContext) return;
  const { context, clack } = (audio ??= openAudio());
  if (context.state !== "running") {
    // Its clock stands still, so all that was given to it would sound at once when it started.
    const asked = performance.now();
    // In a hidden tab there is no picture for it to be late for.
    const isFresh = () => document.hidden || performance.now() - asked < STALE_MS;
    context.onstatechange = () => isFresh() && playSound(name, delay);
    return;
  }
  context.onstatechange = null;
  const { knocks, notes = [] } = SOUNDS[name];
  // A rush of moves would be a buzz.
  if (context.currentTime - lastStart < LEAST_GAP_S && !notes.length) return;
  lastStart = context.currentTime;
  for (const [after, pitch, force] of knocks) {
    // No two tiles land quite alike.
    const playbackRate = pitch * (0.94 + 0.12 * Math.random());
    const knock = new AudioBufferSourceNode(context, { buffer: clack, playbackRate });
    sound(knock, VOLUME.knock * force, lastStart + delay + after);
  }
  for (const [after, frequency, length] of notes) {
    const start = lastStart + delay + after;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const { gain } = sound(tone, 0, start);
    gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME.note, start + 0.004);
    gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.stop(start + length);
  }
  if (name === "cheer" && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([0, 1000 * delay, 30]);
  }
}

/** @param {AudioScheduledSourceNode} source @param {number} gain @param {number} start */
function sound(source, gain, start) {
  const volume = new GainNode(source.context, { gain });
  source.connect(volume).connect(source.context.destination);
  source.onended = () => volume.disconnect();
  source.start(start);
  return volume;
}
