// Finding and starting Chromium.

import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const FLAGS = [
  // WebGL 2 with no GPU.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

function findChromium() {
  if (process.env.TAMA_CHROMIUM) return process.env.TAMA_CHROMIUM;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error("There is no chromium on PATH. Install it, or set TAMA_CHROMIUM to its program.");
  return found;
}

export function startBrowser(moreFlags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...moreFlags] });
}
