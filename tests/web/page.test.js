// What a page goes through: a hidden tab, lost graphics, another site's frame, and files that come and go.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { newGame, startGame, webTest } from "./harness/index.js";

const LEVEL = new URL("../data/format-1/ufo.toml", import.meta.url);

/** Notes each context that is made, and the loudest sample that is played. */
function listen() {
  window.heard = { contexts: [], peak: 0 };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts.push(this);
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    heard.peak = Math.max(heard.peak, ...this.buffer.getChannelData(0));
    start.call(this, when);
  };
}

/** A headless browser shows every tab, so this is what it would tell a hidden one. */
function setHidden(isHidden) {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** How many colours the canvas has after its next frame. */
async function countColors() {
  await new Promise(requestAnimationFrame);
  const screen = document.querySelector("canvas");
  const copy = new OffscreenCanvas(screen.width, screen.height).getContext("2d");
  copy.drawImage(screen, 0, 0);
  return new Set(new Uint32Array(copy.getImageData(0, 0, screen.width, screen.height).data.buffer)).size;
}

webTest("sound starts with the first gesture, and play outlasts a hidden tab and lost graphics", async ({ server, newTab }) => {
  const tab = await newTab();
  const { page } = tab;
  await page.addInitScript(listen);
  await tab.open();
  await tab.waitFor("preview: ufo");
  assert.equal(await page.evaluate(() => heard.contexts.length), 0);
  assert(!server.sent.some(({ name }) => name.endsWith(".ogg")));
  // It chooses nothing, so what is heard is the music.
  await tab.keys("KeyQ");
  await page.waitForFunction(() => heard.peak > 0.02);

  await tab.keys("Enter");
  await tab.waitForMenu();
  await newGame(tab);
  await page.evaluate(setHidden, true);
  await tab.waitForScreen("pause");
  await page.waitForFunction(() => heard.contexts[0].state === "suspended");
  await page.evaluate(setHidden, false);
  await page.waitForFunction(() => heard.contexts[0].state === "running");
  await tab.choose("Resume");
  await tab.waitForScreen("play");

  await page.evaluate(() => {
    window.graphics = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    graphics.loseContext();
  });
  await tab.waitForScreen("pause");
  await page.getByText("taken the graphics away").waitFor();
  assert.equal(await page.evaluate(countColors), 1);
  await page.evaluate(() => graphics.restoreContext());
  await page.locator("#banner").waitFor({ state: "hidden" });
  await tab.frames();
  await tab.illustrate("graphics-restored");
  assert((await page.evaluate(countColors)) > 1000);
  await tab.choose("Resume");
  await tab.waitForScreen("play");
  assert((await page.evaluate(() => heard.peak)) <= 1);
});

webTest("it plays in a frame on another site, and saves a screenshot and a clip as downloads", async ({ server, newTab }) => {
  // What itch.io lets its frames do.
  const allowed = "autoplay; fullscreen *; gamepad; gyroscope; accelerometer; web-share";
  const frame = `<iframe src="${server.address}?log=debug" allow="${allowed}" width="640" height="360"></iframe>`;
  server.put("host.html", `<!doctype html><link rel="icon" href="data:,"><h1>A jam</h1>${frame}<div style="height: 200vh"></div>`);
  const tab = await newTab();
  await tab.page.goto(`${server.address.replace("127.0.0.1", "localhost")}host.html`);
  tab.frame = await (await tab.page.waitForSelector("iframe")).contentFrame();
  await tab.waitForState("running");
  // In a private window, which this is, Chromium gives another site's frame no storage.
  if (await tab.frame.locator("#banner").isVisible()) await tab.frame.click("#dismiss");
  await startGame(tab, "ufo");
  await newGame(tab);
  await tab.keys("ArrowDown", "Space");
  await tab.waitFor("pressed: fire");
  assert.equal(await tab.page.evaluate(() => scrollY), 0, "the keys have scrolled the page around it");

  await tab.keys("Escape");
  for (const [key, start] of [["F12", "\x89PNG"], ["F10", "GIF8"]]) {
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.keys(key)]);
    const bytes = await readFile(await download.path());
    assert.equal(bytes.toString("latin1", 0, 4), start);
    assert(bytes.length > 10_000, `${download.suggestedFilename()} is nearly empty`);
  }
});

webTest("a level opens by a drop and by the picker", async ({ open }) => {
  const tab = await open();
  await tab.waitForMenu();
  const level = await readFile(LEVEL, "utf8");
  const dataTransfer = await tab.page.evaluateHandle((level) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([level], "私の level.toml"));
    return transfer;
  }, level);
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.waitForScreen("play");

  await tab.keys("Escape");
  await tab.page.click("#menu summary");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.click("#open")]);
  await picker.setFiles({ name: "broken.toml", mimeType: "text/plain", buffer: Buffer.from("format = ") });
  await tab.waitFor("--> broken.toml:1:");
  await tab.waitForScreen("problem");
  await tab.illustrate("a-broken-file");
});
