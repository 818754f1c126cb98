// The clipboard. A frame on another site may not use all of it.

import { post } from "./events.js";
import { element, tell } from "./overlay.js";
import { text } from "./texts.js";

/** What came with the keys for pasting is what the app asks for within this many milliseconds. */
const PASTE_LIFE = 2000;

let pasted;
let lastCopied = "";

const isAllowed = (feature) => document.featurePolicy?.allowsFeature(feature) ?? true;

export async function copy(words) {
  lastCopied = words;
  try {
    if (isAllowed("clipboard-write")) return await navigator.clipboard.writeText(words);
  } catch {
    // The older way may still work.
  }
  const give = (event) => {
    event.clipboardData.setData("text/plain", words);
    event.preventDefault();
  };
  document.addEventListener("copy", give);
  const hasCopied = document.execCommand("copy");
  document.removeEventListener("copy", give);
  if (!hasCopied) tell(text("copy"), words);
}

export async function requestPaste() {
  const fresh = pasted && performance.now() - pasted.at < PASTE_LIFE ? pasted.words : undefined;
  pasted = undefined;
  post("paste", fresh ?? (await readClipboard()));
}

async function readClipboard() {
  try {
    return isAllowed("clipboard-read") ? await navigator.clipboard.readText() : lastCopied;
  } catch {
    return lastCopied;
  }
}

document.addEventListener("paste", (event) => {
  if (element("dialog").open) return;
  pasted = { words: event.clipboardData.getData("text/plain"), at: performance.now() };
  event.preventDefault();
});
