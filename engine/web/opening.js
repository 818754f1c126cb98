// Files from the user's computer, by a drop or the picker. Each is copied to a folder under /tmp.

import * as disk from "./disk.js";
import { tell } from "./overlay.js";
import { text } from "./texts.js";

/** The limits of a pack. */
const MAX_BYTES = 256 * 1024 * 1024;
const MAX_FILES = 20_000;

let copies = 0;

/**
 * Copies files, each with its path, to a new folder. Returns what is then at the top of that. Where
 * folders come with something else, as tilesets do with their map, it is that one folder.
 */
async function copyIn(listing) {
  const folder = `/tmp/opened-${++copies}`;
  try {
    const files = await listing;
    if (files.length === 0) {
      await tell(text("noFiles"));
      return [];
    }
    if (files.length > MAX_FILES || files.reduce((sum, { file }) => sum + file.size, 0) > MAX_BYTES) {
      await tell(text("tooLarge"));
      return [];
    }
    for (const { path, file } of files) {
      disk.write(`${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
    }
  } catch {
    await tell(text("unreadable"));
    return [];
  }
  const paths = disk.children(folder).map((name) => `${folder}/${name}`);
  return paths.length > 1 && paths.some((path) => !disk.find(path).bytes) ? [folder] : paths;
}

/** Calls `answer` with a path, or with nothing if the user cancels. */
export function pick(accepted, wantsFolder, answer) {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = accepted;
  input.webkitdirectory = wantsFolder;
  input.oncancel = () => answer(undefined);
  input.onchange = async () => {
    const files = [...input.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    const [path] = await copyIn(files);
    answer(path);
  };
  input.click();
}

async function listFiles(entries, files = []) {
  for (const entry of entries) {
    if (files.length > MAX_FILES) break;
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
      files.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = entry.createReader();
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length > 0; some = await next()) await listFiles(some, files);
  }
  return files;
}

/** The paths of the copies of what was dropped. */
export function copyDropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  // What is dragged from another page or an archive is a file of no folder.
  const loose = [...transfer.files].map((file) => ({ path: file.name, file }));
  if (entries.some((entry) => entry.isDirectory)) return copyIn(listFiles(entries));
  // Dragged text has no file, and needs no message.
  return loose.length > 0 ? copyIn(loose) : [];
}
