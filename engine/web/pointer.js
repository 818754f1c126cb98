// The mouse, and fingers.

import { post } from "./events.js";
import { followModifiers } from "./keys.js";
import { element } from "./overlay.js";
import { scale } from "./screen.js";
import { followTap, takeKeys } from "./typing.js";

/** How far a notch of the wheel scrolls, by the event's unit: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

const canvas = element("screen");
/** In the canvas's pixels. */
let place = [0, 0];
const heldButtons = new Set();

/** Only a lock keeps the mouse in a page. It hides the pointer, so it is for a game that shows none. */
let wantsLock = false;

const isLocked = () => document.pointerLockElement === canvas;
const placeOf = (event) => [
  (event.clientX - canvas.offsetLeft) * scale(),
  (event.clientY - canvas.offsetTop) * scale(),
];
const clamp = (value, most) => Math.max(0, Math.min(value, most));

export function attach() {
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    canvas.addEventListener(kind, touch);
  }
  // Otherwise a finger would also count as the mouse.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("mousedown", press);
  addEventListener("mouseup", release);
  addEventListener("mousemove", move);
  canvas.addEventListener("mouseleave", leave);
  canvas.addEventListener("wheel", turnWheel, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  document.addEventListener("pointerlockchange", followLock);
}

export function setCursor(name, isConfined) {
  canvas.style.cursor = name;
  wantsLock = isConfined && name === "none";
  if (!wantsLock && isLocked()) document.exitPointerLock();
}

export function movePointer(x, y) {
  if (isLocked()) place = [x, y];
}

export function reportPlace(event) {
  if (!isLocked()) place = placeOf(event);
  post("pointerMoved", ...place);
}

function touch(event) {
  if (event.pointerType === "mouse") return;
  // A pen that only hovers is the mouse.
  if (event.type === "pointermove" && event.buttons === 0) return;
  if (event.type === "pointerdown") {
    event.preventDefault();
    takeKeys();
  }
  if (event.type === "pointerup") followTap(event);
  post("touch", event.pointerId >>> 0, event.type, ...placeOf(event));
}

function press(event) {
  event.preventDefault();
  takeKeys();
  followModifiers(event);
  reportPlace(event);
  heldButtons.add(event.button);
  post("mouse", event.button, true);
  if (wantsLock && !isLocked()) canvas.requestPointerLock?.()?.catch(() => {});
}

function release(event) {
  if (!heldButtons.delete(event.button)) return;
  reportPlace(event);
  post("mouse", event.button, false);
}

function move(event) {
  if (event.target !== canvas && heldButtons.size === 0) return;
  if (isLocked()) {
    const x = clamp(place[0] + event.movementX * scale(), canvas.width);
    const y = clamp(place[1] + event.movementY * scale(), canvas.height);
    place = [x, y];
  }
  followModifiers(event);
  reportPlace(event);
}

function leave(event) {
  if (heldButtons.size > 0 || isLocked()) return;
  // A quick hand leaves between two moves, and a paddle must still reach the wall.
  reportPlace(event);
  post("pointerLeft");
}

function turnWheel(event) {
  event.preventDefault();
  followModifiers(event);
  const notch = NOTCH[event.deltaMode];
  post("wheel", event.deltaX / notch, -event.deltaY / notch);
}

/** The browser keeps the Escape that ends a lock to itself, but the player meant to pause. */
function followLock() {
  if (isLocked() || !wantsLock) return;
  post("focus", false);
  post("focus", true);
}
