// What the page shows over the canvas: progress, warnings, messages and failure.

import { reload } from "./site.js";
import { text } from "./texts.js";

export const element = (id) => document.getElementById(id);

/** The names of the warnings that hold now. The newest that is not dismissed is shown. */
const warnings = new Set();
const dismissed = new Set();

export const isRunning = () => document.body.dataset.state === "running";

export function showProgress(bytes, total) {
  const megabytes = (count) => (count / 1e6).toFixed(1);
  if (document.body.dataset.state !== "loading") return;
  element("progress").value = bytes / total;
  element("status").textContent = `${megabytes(bytes)} / ${megabytes(total)} MB`;
}

export function showRunning() {
  document.body.dataset.state = "running";
  showWarning();
}

function showCover(state, status, details, action) {
  document.body.dataset.state = state;
  element("status").textContent = status;
  element("details").textContent = details;
  element("reload").textContent = action;
  element("reload").focus();
  document.exitPointerLock?.();
}

export function showEnded() {
  showCover("ended", "", "", text("again"));
}

/** Only the first failure is told, since the others follow from it. */
export function fail(details, status = text("failed")) {
  if (document.body.dataset.state === "failed") return;
  console.error(details || status);
  showCover("failed", status, details, text("reload"));
}

export function crash(error) {
  fail(String(error), error.cause === "missing" ? text("missing") : undefined);
}

export function setWarning(name, holds) {
  if (holds) {
    warnings.add(name);
  } else {
    warnings.delete(name);
    dismissed.delete(name);
  }
  showWarning();
}

/** Shows a warning again, though it was dismissed. */
export function remindOf(name) {
  dismissed.delete(name);
  showWarning();
}

function showWarning() {
  const name = [...warnings].findLast((name) => text(name) && !dismissed.has(name));
  element("banner").hidden = !name;
  element("warning").dataset.text = name ?? "";
  element("warning").textContent = text(name);
  element("rescue").hidden = name !== "full" && name !== "noStorage";
}

/** Resolves when the user has closed it. */
export function tell(message, textToCopy = "") {
  element("message").textContent = message;
  element("to-copy").value = textToCopy;
  element("to-copy").hidden = !textToCopy;
  element("dialog").showModal();
  element("to-copy").select();
  return new Promise((done) => element("dialog").addEventListener("close", done, { once: true }));
}

element("reload").onclick = reload;
element("done").onclick = () => element("dialog").close();
element("dialog").addEventListener("close", () => element("screen").focus());
element("dismiss").onclick = () => {
  dismissed.add(element("warning").dataset.text);
  showWarning();
  element("screen").focus();
};
