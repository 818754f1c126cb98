// Files that come from the site, and files that go to the user.

import { setWarning } from "./overlay.js";

const FIRST_WAIT = 500;
const LONGEST_WAIT = 10_000;

/** The addresses whose last try has failed. */
const failing = new Set();

/** It tries until it succeeds, unless the site says that it has no such file. */
export async function download(url, onProgress = () => {}) {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    let hasFailed = false;
    try {
      return await tryToDownload(url, onProgress);
    } catch (error) {
      if (error.cause === "missing") throw error;
      hasFailed = true;
    } finally {
      if (hasFailed) failing.add(url);
      else failing.delete(url);
      setWarning("offline", failing.size > 0);
    }
    await new Promise((done) => setTimeout(done, wait));
  }
}

async function tryToDownload(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok) {
    const isForGood = [403, 404, 410].includes(response.status);
    throw new Error(`${url}: ${response.status}`, { cause: isForGood ? "missing" : "busy" });
  }
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    bytes += part.value.length;
    onProgress(bytes);
  }
  return new Blob(chunks);
}

/** The files are gzipped beforehand, so that the host need not. One may still have undone that. */
export async function unpack(blob) {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const isGzipped = first === 0x1f && second === 0x8b;
  const stream = isGzipped ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Holds the whole page up until the bytes are here. Undefined if they do not come. */
export function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // Only text can be asked for in this way. In this encoding each byte is a character.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.status !== 200) return undefined;
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export function handOver(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
