// What the packaging says of this site, and the page's address.

export const site = JSON.parse(document.getElementById("site").textContent);

/** Each is called before the page is left, and returns a promise to wait for. */
export const beforeLeaving = [];

export const hasEditor = () => site.hasEditor;
export const address = () => location.href;
export const systemLanguage = () => navigator.language ?? "en";
export const isForFingers = () => matchMedia("(pointer: coarse)").matches;
export const secondsAheadOfUtc = () => -60 * new Date().getTimezoneOffset();
export const wantedLogLevel = () => new URLSearchParams(location.search).get("log") ?? "";

export function log(level, line) {
  const method = { ERROR: "error", WARN: "warn" }[level] ?? "log";
  console[method](line);
}

function withFragment(page, fragment) {
  const url = new URL(page, location.href);
  url.search = location.search;
  url.hash = fragment;
  return url;
}

export function setFragment(fragment) {
  history.replaceState(null, "", withFragment(location.href, fragment));
}

async function leave(go) {
  // The frame that asked is to end first, since it may still save.
  await null;
  await Promise.all(beforeLeaving.map((wait) => wait()));
  go();
}

export function openPage(isEditor, fragment) {
  leave(() => location.assign(withFragment(isEditor ? "editor.html" : "index.html", fragment)));
}

export function reload() {
  leave(() => location.reload());
}

// A link that differs only after the `#` would not be opened.
addEventListener("hashchange", reload);
// A page that the Back button brings out of the browser's cache has missed what others have saved.
addEventListener("pageshow", (event) => event.persisted && location.reload());
