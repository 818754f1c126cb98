// A game's own files. Each folder comes as one bundle, but for its music, which comes when it is played.

import { download, downloadNow, unpack } from "./download.js";
import { crash, setWarning } from "./overlay.js";
import { site } from "./site.js";
import { firstGesture } from "./window.js";

/** By key: the share that has arrived, the files by path, and the late ones that were asked for. */
const folders = new Map();

/** The program's label, `tama-files:KEY;`, serves as well as the key. */
function folderOf(label) {
  const key = label.replace(/^[^:]*:(.*:.*);$/, "$1");
  if (!folders.has(key)) {
    const folder = { ...site.folders[key], share: 0, files: new Map(), wanted: new Map() };
    folder.arrival = fetchBundle(folder);
    folder.arrival.catch(crash);
    folders.set(key, folder);
  }
  return folders.get(key);
}

/** A bundle is the length of its index, the index as JSON, and then the files in that order. */
async function fetchBundle(folder) {
  const onProgress = (bytes) => (folder.share = Math.min(bytes / folder.size, 0.99));
  const bytes = await unpack(await download(folder.url, onProgress));
  let at = 4 + new DataView(bytes.buffer).getUint32(0, true);
  for (const [path, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(4, at)))) {
    folder.files.set(path, bytes.subarray(at, at + length));
    at += length;
  }
  folder.share = 1;
}

export const arrival = (label) => folderOf(label).arrival;
export const shareArrived = (label) => folderOf(label).share;
export const isLate = (label, path) => Object.hasOwn(folderOf(label).late, path);

export function paths(label) {
  const { files, late } = folderOf(label);
  return [...new Set([...files.keys(), ...Object.keys(late)])].sort();
}

export function read(label, path) {
  const { files, late } = folderOf(label);
  if (!files.has(path) && isLate(label, path)) files.set(path, downloadNow(late[path]));
  return files.get(path);
}

export function hasArrived(label, path) {
  const { files, late, wanted } = folderOf(label);
  if (!files.has(path) && !wanted.has(path)) wanted.set(path, fetchLate(files, path, late[path]));
  return files.has(path);
}

async function fetchLate(files, path, url) {
  // Until then a page may make no sound.
  await firstGesture;
  try {
    files.set(path, new Uint8Array(await (await download(url)).arrayBuffer()));
  } catch {
    files.set(path, undefined);
    setWarning("missing", true);
  }
}
