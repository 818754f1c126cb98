// What the site downloads and when, and what it says when that goes wrong.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { CARDS, webTest } from "./harness/index.js";

const MOST_BYTES_BEFORE_THE_MENU = 3_000_000;

/** The program is gzipped already, and any host does the same for text. */
const gzippedSize = ({ body }) => Math.min(body.length, gzipSync(body).length);

/** Holds back the answers to some requests, until what it returns is called. */
async function holdBack(tab, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await tab.page.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

webTest("the first menu needs at most 3 MB, and the rest comes when it is wanted", async ({ server, newTab, t }) => {
  const tab = await newTab();
  const sent = (pattern) => server.sent.filter(({ name }) => pattern.test(name));
  const releaseProgram = await holdBack(tab, "**/*.wasm.bin");
  const releaseFiles = await holdBack(tab, "**/files/*");
  await tab.open("", "loading");
  await tab.page.getByText(/^0\.0 \/ \d\.\d MB$/).waitFor();
  assert(await tab.page.locator("progress").isVisible());
  await tab.illustrate("loading");

  releaseProgram();
  await tab.waitForMenu();
  const bytes = server.sent.reduce((sum, file) => sum + gzippedSize(file), 0);
  t.diagnostic(`${bytes} gzipped bytes before the first menu`);
  assert(bytes <= MOST_BYTES_BEFORE_THE_MENU, `${bytes} bytes`);

  // A game that is chosen too early starts when its files are there.
  await tab.click(...CARDS.ufo);
  await tab.illustrate("waiting-for-a-game");
  assert.deepEqual(sent(/^files\//), []);
  const music = tab.page.waitForResponse("**/*.ogg");
  releaseFiles();
  await tab.waitFor("button: New game");
  await music;
  assert(sent(/\.ogg$/).length <= 2, "music that is not played has been fetched");
  assert.deepEqual(sent(/editor/), []);
});

webTest("a download that fails is tried again, and one that is missing is told of", async ({ newTab }) => {
  const tab = await newTab();
  tab.log.allowError(/Failed to load resource|404/);
  await tab.page.route("**/*.wasm.bin", (route) => route.abort());
  await tab.open("", "loading");
  await tab.page.getByText("Check the connection").waitFor();

  await tab.page.route("**/*.wasm.bin", (route) => route.fulfill({ status: 404 }));
  await tab.waitForState("failed");
  assert.match(await tab.page.innerText("#status"), /A file of this site is missing/);
  assert(await tab.page.locator("#banner").isHidden());
});

webTest("a browser with no WebGL 2 is told what it needs, in its own language", async ({ newTab }) => {
  const tab = await newTab({ locale: "ja-JP" });
  tab.log.allowError("WebGL 2");
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.open("", "failed");
  assert.match(await tab.page.innerText("#status"), /WebGL 2 と WebAssembly が必要です/);
});
