// Locks on files, which end with their tab. The program cannot wait to ask, so what other tabs hold is
// known as of a moment ago. That tells a live editor's recovery copy from an abandoned one.

import { site } from "./site.js";

const PREFIX = `tama:${site.name}:`;
const REFRESH_PERIOD = 2000;

/** A lock that is held for less than this is a save's, which is done within one frame. */
const SHORTEST_SHARED = 100;

/** By path, what releases each of this tab's. */
const own = new Map();
let ofOthers = new Set();

async function refresh() {
  const ownBefore = [...own.keys()];
  const { held } = await navigator.locks.query();
  const paths = held.filter(({ name }) => name.startsWith(PREFIX)).map(({ name }) => name.slice(PREFIX.length));
  ofOthers = new Set(paths.filter((path) => !own.has(path) && !ownBefore.includes(path)));
}

export async function open() {
  try {
    await refresh();
    setInterval(refresh, REFRESH_PERIOD);
  } catch {
    // Without HTTPS, or in a sandboxed frame, there are none, and each tab keeps to itself.
  }
}

export function lock(path) {
  if (own.has(path) || ofOthers.has(path)) return false;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const share = () => navigator.locks?.request(PREFIX + path, () => released).catch(() => {});
  const timer = setTimeout(share, SHORTEST_SHARED);
  own.set(path, () => {
    clearTimeout(timer);
    release();
  });
  return true;
}

export function unlock(path) {
  own.get(path)?.();
  own.delete(path);
}

// After a reload, the new page must not take this one for alive.
addEventListener("pagehide", () => [...own.keys()].forEach(unlock));
