// Fetches the program and the user's files, and calls the program's `main`.

import * as disk from "./disk.js";
import { download, unpack } from "./download.js";
import * as folders from "./folders.js";
import * as locks from "./locks.js";
import * as overlay from "./overlay.js";
import * as screen from "./screen.js";
import { site } from "./site.js";
import { text } from "./texts.js";

async function load() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream || !screen.open()) {
    return overlay.fail("", text("unsupported"));
  }
  const labels = site.waitsForFiles ? Object.keys(site.folders) : [];
  const total = labels.reduce((sum, label) => sum + site.folders[label].size, site.program.size);
  let ofProgram = 0;
  const showProgress = () => {
    const ofFolder = (label) => folders.shareArrived(label) * site.folders[label].size;
    overlay.showProgress(labels.reduce((sum, label) => sum + ofFolder(label), ofProgram), total);
  };
  const timer = setInterval(showProgress, 50);
  const onProgress = (bytes) => (ofProgram = Math.min(bytes, site.program.size));
  const [script, program] = await Promise.all([
    import(new URL(site.script, document.baseURI)),
    download(site.program.url, onProgress).then(unpack),
    disk.open(),
    locks.open(),
    ...labels.map(folders.arrival),
  ]).finally(() => clearInterval(timer));
  showProgress();
  await script.default({ module_or_path: program });
}

load().catch(overlay.crash);
