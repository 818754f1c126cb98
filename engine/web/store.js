// Keeps files in IndexedDB. What cannot be stored is tried again, and the user is told meanwhile.

import { remindOf, setWarning } from "./overlay.js";
import { beforeLeaving, site } from "./site.js";

const FILES = "files";
const RETRY_WAIT = 3000;

/** A browser may never answer, as one that blocks a frame's storage. */
const OPENING_WAIT = 5000;

let database;
/** By path, the changes that are not stored yet. One with no entry erases. */
const unstored = new Map();
let isFlushDue = false;
let hasTrouble = false;
let retryTimer;

const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  // The number is the format of what is stored.
  const request = indexedDB.open(`tama:${site.name}`, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const tooLate = new Promise((_, reject) => setTimeout(reject, OPENING_WAIT));
  return Promise.race([answerOf(request), tooLate]);
}

/** Returns the path and the entry of each file. */
export async function open() {
  try {
    const connection = await connect();
    const files = connection.transaction(FILES).objectStore(FILES);
    const [paths, entries] = await Promise.all([files.getAllKeys(), files.getAll()].map(answerOf));
    // Only now, since what was not read must not be written over.
    database = connection;
    return paths.map((path, index) => [path, entries[index]]);
  } catch {
    setWarning("noStorage", true);
    return [];
  }
}

export function save(path, entry) {
  unstored.set(path, { entry });
  if (!database || isFlushDue || hasTrouble) return;
  isFlushDue = true;
  // All that a frame changes is stored together, so a rename cannot lose its file.
  queueMicrotask(flush);
}

/** Another tab has changed the file since. */
export function forget(path) {
  unstored.delete(path);
}

/** The user has a copy of the files as they are now. */
export function noteDownloaded() {
  for (const change of unstored.values()) change.isDownloaded = true;
}

/** Whether closing the page would lose something. */
export function wouldLoseChanges() {
  const isOnlyHere = ({ entry, isDownloaded }) => entry?.length && !isDownloaded;
  const isAtRisk = (!database || hasTrouble) && [...unstored.values()].some(isOnlyHere);
  if (isAtRisk) remindOf(database ? "full" : "noStorage");
  return isAtRisk;
}

function flush() {
  isFlushDue = false;
  clearTimeout(retryTimer);
  return storeAll([...unstored]);
}

async function storeAll(changes) {
  if (changes.length === 0) return;
  hasTrouble = !(await tryToStore(changes));
  setWarning("full", hasTrouble);
  if (hasTrouble) {
    // A browser may also close the connection of a tab that was idle.
    database = await connect().catch(() => database);
    // One large file must not keep the small ones out. Erasing waits, as it may be half of a rename.
    for (const [path, change] of changes) {
      if (change.entry && unstored.get(path) === change) await tryToStore([[path, change]]);
    }
  }
  if (hasTrouble || unstored.size > 0) {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(retry, RETRY_WAIT);
  }
}

function retry() {
  hasTrouble &&= unstored.size > 0;
  setWarning("full", hasTrouble);
  return flush();
}

async function tryToStore(changes) {
  try {
    await new Promise((resolve, reject) => {
      const transaction = database.transaction(FILES, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      const files = transaction.objectStore(FILES);
      try {
        for (const [path, { entry }] of changes) {
          if (entry) files.put(entry, path);
          else files.delete(path);
        }
        // Otherwise it would be given up if the page closed now.
        transaction.commit();
      } catch {
        transaction.abort();
      }
    });
  } catch {
    return false;
  }
  for (const [path, change] of changes) {
    if (unstored.get(path) === change) unstored.delete(path);
  }
  return true;
}

beforeLeaving.push(() => (database ? retry() : undefined));
