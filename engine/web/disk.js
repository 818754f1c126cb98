// The page's files. The program waits for none, so all are in memory. Those under /data are also
// stored, and told to the site's other tabs. Those under /downloads go to the user.

import { handOver } from "./download.js";
import { site } from "./site.js";
import * as store from "./store.js";

/** By path: when it changed and, unless it is a folder, its bytes and their length. */
const entries = new Map();
const otherTabs = new BroadcastChannel(`tama:${site.name}:files`);
let lastChange = 0;

const isKept = (path) => path.startsWith("/data/");
const parentOf = (path) => path.slice(0, path.lastIndexOf("/")) || "/";
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** No two changes have the same time, so the program sees each. */
function now() {
  lastChange = Math.max(Date.now(), lastChange + 1);
  return lastChange;
}

export async function open() {
  ["/", "/tmp", "/data", "/downloads"].forEach(makeFolder);
  for (const [path, entry] of await store.open()) put(path, entry);
  otherTabs.onmessage = ({ data: [path, entry] }) => {
    store.forget(path);
    put(path, entry);
  };
}

/** With no entry, the path is erased. */
function put(path, entry) {
  const isNewOrGone = !entry || !entries.has(path);
  if (entry) entries.set(path, entry);
  else entries.delete(path);
  // Each folder above is there, and the nearest shows that its list has changed.
  if (isNewOrGone && path !== "/") put(parentOf(path), { modified: now() });
}

function change(path, entry) {
  if (path.startsWith("/downloads/") && entry?.bytes) {
    handOver(nameOf(path), entry.bytes);
    // The browser keeps names apart, and the bytes are no longer needed.
    return;
  }
  put(path, entry);
  if (isKept(path)) {
    store.save(path, entry);
    otherTabs.postMessage([path, entry]);
  }
}

export const find = (path) => entries.get(path);

export function children(folder) {
  return [...entries.keys()].filter((path) => path !== "/" && parentOf(path) === folder).map(nameOf);
}

export function write(path, view) {
  // The view is of the program's memory.
  change(path, { modified: now(), bytes: view.slice(), length: view.length });
}

export function makeFolder(path) {
  if (!entries.has(path)) change(path, { modified: now() });
}

export function moveTo(from, to) {
  if (from === to) return;
  change(to, entries.get(from));
  change(from, undefined);
}

export function erase(path) {
  change(path, undefined);
}
