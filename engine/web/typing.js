// Typed text, which comes through a hidden box so that input methods and a phone's keyboard work.

import { post } from "./events.js";
import { element } from "./overlay.js";
import { scale } from "./screen.js";
import { isForFingers } from "./site.js";

/** A tap this near to where text goes brings up a phone's keyboard, in the page's pixels. */
const REACH = { x: 160, y: 24 };

const box = element("typing");
const canvas = element("screen");
/** Where text goes, in the page's pixels, while the app asks for it. */
let area;

const usualMode = () => (isForFingers() ? "none" : "text");

export const isTyping = () => area !== undefined;

export function startTyping(...pixels) {
  const [left, top, width, height] = pixels.map((length) => length / scale());
  area = new DOMRect(canvas.offsetLeft + left, canvas.offsetTop + top, width, height);
  Object.assign(box.style, { left: `${area.x}px`, top: `${area.y}px`, height: `${height}px` });
  if (document.activeElement === canvas) takeKeys();
}

export function stopTyping() {
  area = undefined;
  box.inputMode = usualMode();
  if (document.activeElement === box) takeKeys();
}

/** Gives the keyboard to the app. */
export function takeKeys() {
  (isTyping() ? box : canvas).focus({ preventScroll: true });
}

/** A screen may ask for text all the time, as for a search. A phone's keyboard would then cover it. */
export function followTap({ clientX: x, clientY: y }) {
  if (!area) return;
  const isAcross = x > area.left - REACH.x && x < area.right + REACH.x;
  const isNear = isAcross && y > area.top - REACH.y && y < area.bottom + REACH.y;
  box.blur();
  box.inputMode = isNear ? "text" : "none";
  takeKeys();
}

function takeText() {
  if (box.value) post("text", box.value);
  box.value = "";
}

box.inputMode = usualMode();
box.addEventListener("input", (event) => event.isComposing || takeText());
box.addEventListener("compositionupdate", (event) => post("composing", event.data));
box.addEventListener("compositionend", () => {
  if (!box.value) post("composing", "");
  takeText();
});
