// Gamepads, which a browser lets a page look at but sends no events for.

import { post } from "./events.js";

const STICK_AXES = 4;

/** By index, the values of each one's buttons and axes when it was last looked at. */
const known = new Map();

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    // A frame may not be allowed any.
    return [];
  }
}

/** Posts what has changed. Returns whether there is any gamepad. */
export function poll() {
  const pads = connectedPads();
  for (const index of known.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    known.delete(index);
    post("padRemoved", index);
  }
  for (const pad of pads) {
    const before = known.get(pad.index) ?? { buttons: [], axes: [] };
    const buttons = pad.buttons.map((button) => button.value);
    const axes = pad.axes.slice(0, STICK_AXES);
    buttons.forEach((value, number) => {
      if (value === (before.buttons[number] ?? 0)) return;
      post("padButton", pad.index, number, value);
      dispatchEvent(new Event("padpress"));
    });
    axes.forEach((value, number) => {
      if (value !== (before.axes[number] ?? 0)) post("padAxis", pad.index, number, value);
    });
    known.set(pad.index, { buttons, axes });
  }
  return pads.length > 0;
}
