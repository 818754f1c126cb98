// Feeds the mixer's samples to Web Audio, a little ahead of time. That needs no thread, and so no
// special headers and no HTTPS.

import { crash, isRunning } from "./overlay.js";
import { onGesture } from "./window.js";

const RATE = 48_000;
const BLOCK_FRAMES = 512;
const FEEDING_PERIOD = 10;

/** How far ahead the sound is mixed, in frames. It grows after each gap, and slowly shrinks again. */
const LEAST_LEAD = 0.05 * RATE;
const MOST_LEAD = 0.25 * RATE;
const LEAD_PER_GAP = 0.03 * RATE;
const SHRINKING_PER_BLOCK = 2;

let mix;
let context;
let lead = LEAST_LEAD;
/** Where in the context's time the next block goes. */
let nextFrame = 0;

export const sampleRate = () => RATE;

export function attach(mixer) {
  mix = mixer;
  // A page may start no sound before a gesture, and a phone stops it again for a call.
  onGesture(() => {
    context ??= globalThis.AudioContext && new AudioContext({ sampleRate: RATE });
    if (context && context.state !== "running") context.resume();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
  setInterval(feed, FEEDING_PERIOD);
}

export function feed() {
  if (!isRunning() || document.hidden) return;
  try {
    if (context?.state === "running") fill();
    // What is played meanwhile passes unheard, and does not all come at once later.
    else mix(BLOCK_FRAMES);
  } catch (error) {
    crash(error);
  }
}

function fill() {
  const now = Math.ceil(context.currentTime * RATE);
  if (nextFrame < now) {
    if (nextFrame > 0) lead = Math.min(lead + LEAD_PER_GAP, MOST_LEAD);
    nextFrame = now + BLOCK_FRAMES;
  }
  while (nextFrame < now + lead) {
    play(mix(BLOCK_FRAMES), nextFrame / RATE);
    nextFrame += BLOCK_FRAMES;
    lead = Math.max(lead - SHRINKING_PER_BLOCK, LEAST_LEAD);
  }
}

function play(samples, when) {
  const buffer = context.createBuffer(2, BLOCK_FRAMES, RATE);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < BLOCK_FRAMES; frame++) channel[frame] = samples[2 * frame + side];
  }
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.connect(context.destination);
  source.start(when);
}
