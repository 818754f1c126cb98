// The keyboard.

import { post } from "./events.js";
import { element } from "./overlay.js";
import { site } from "./site.js";
import { isTyping } from "./typing.js";
import { toggleFullscreen } from "./window.js";

const numbered = (prefix, from, count) => Array.from({ length: count }, (_, index) => prefix + (from + index));

/** Runs of keys, each after USB's number for its first. */
const RUNS = [
  [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`)],
  [30, [...numbered("Digit", 1, 9), "Digit0", "Enter", "Escape", "Backspace", "Tab", "Space"]],
  [45, ["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"]],
  [51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock", ...numbered("F", 1, 12)]],
  [70, ["PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown"]],
  [79, ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "NumLock"]],
  [84, ["NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter"]],
  [89, [...numbered("Numpad", 1, 9), "Numpad0", "NumpadDecimal", "IntlBackslash", "ContextMenu"]],
  [103, ["NumpadEqual", ...numbered("F", 13, 12)]],
  [133, ["NumpadComma"]],
  [135, ["IntlRo", "KanaMode", "IntlYen", "Convert", "NonConvert"]],
  [224, ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight", "AltRight", "MetaRight"]],
];
const USAGES = new Map(RUNS.flatMap(([first, codes]) => codes.map((code, index) => [code, first + index])));

/** The key code of a key that an input method has taken. */
const COMPOSING = 229;

/** The letter of each key that is down, by its number. */
const held = new Map();
let modifiers = [false, false, false, false];

export function attach() {
  for (const target of [element("screen"), element("typing")]) target.addEventListener("keydown", press);
  addEventListener("keyup", release);
}

/** A modifier may have changed while another window had the keys, so the mouse tells of them too. */
export function followModifiers(event) {
  const isAltGr = event.getModifierState?.("AltGraph") ?? false;
  const now = [event.shiftKey, event.ctrlKey && !isAltGr, event.altKey && !isAltGr, event.metaKey].map(Boolean);
  if (now.some((isDown, index) => isDown !== modifiers[index])) post("modifiers", ...now);
  modifiers = now;
}

/** What is printed on the key. With Shift, a browser tells only the sign above a digit. */
function letterOf(event) {
  if (event.shiftKey && /^Digit/.test(event.code)) return event.code.at(-1);
  if (event.altKey && /^Key/.test(event.code)) return event.code.at(-1).toLowerCase();
  return [...event.key].length === 1 ? [...event.key.toLowerCase()][0] : undefined;
}

function press(event) {
  // The Enter that confirms Japanese text is not the app's.
  if (event.isComposing || event.keyCode === COMPOSING) return;
  followModifiers(event);
  if (!isTheBrowsers(event)) event.preventDefault();
  if (event.code === "F11") return event.repeat || toggleFullscreen();
  // A phone's keyboard tells only what a key does.
  const usage = USAGES.get(event.code || event.key);
  if (usage === undefined) return;
  held.set(usage, letterOf(event));
  post("key", usage, held.get(usage), true, event.repeat);
}

/** Whether the browser is to do what it usually does with a key. */
function isTheBrowsers(event) {
  const [shift, ctrl, , logo] = modifiers;
  const isCommand = ctrl || logo;
  const isSign = [...event.key].length === 1 || event.key === "Dead";
  if (!isCommand) return (isSign && isTyping()) || (event.code === "F5" && !site.isEditor);
  const isPaste = event.key.toLowerCase() === "v";
  const isForDevelopers = shift && ["KeyI", "KeyJ"].includes(event.code);
  // In a game, Ctrl may be the key that fires while W, A, S and D steer.
  const isFree = !site.isEditor && isSign && !document.body.classList.contains("playing");
  return isPaste || isForDevelopers || isFree;
}

function release(event) {
  followModifiers(event);
  const usage = USAGES.get(event.code || event.key);
  // macOS tells of no key that comes up while Command is down.
  const lifted = event.key === "Meta" ? [...held.keys()] : [usage];
  lifted.filter((usage) => held.has(usage)).forEach(lift);
}

function lift(usage) {
  post("key", usage, held.get(usage), false, false);
  held.delete(usage);
}

export function releaseAll() {
  [...held.keys()].forEach(lift);
  followModifiers({});
}
