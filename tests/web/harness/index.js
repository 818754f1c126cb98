// Tests of a built site in headless Chromium. `scripts/test-web` runs every `*.test.js`.
//
//   webTest("the launcher opens", async ({ open }) => {
//     const tab = await open();
//     await tab.waitForMenu();
//   });
//
// A test waits for the program's log lines, and never for a fixed time. It fails if any of its
// tabs has an error in its console or its scripts.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import { Server } from "./server.js";
import { Tab } from "./tab.js";

export { startBrowser };

/** Frames are drawn with no GPU, so the window is small. */
export const DESKTOP = { viewport: { width: 800, height: 450 }, locale: "en-US" };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

/** The middles of the launcher's cards, on the menus' page. */
export const CARDS = { breaker: [244, 393], ufo: [640, 393], editor: [1036, 393] };

export const SITE = process.env.TAMA_SITE;
assert(SITE, "Set TAMA_SITE to the folder of a built site, or run scripts/test-web.");

let sharedBrowser;
after(async () => (await sharedBrowser)?.close());

/**
 * `body` is given:
 * - `server`, which is this test's own;
 * - `newTab(options)`, a blank tab in a fresh profile. The options are those of Playwright's
 *   `newContext`, and `browser` for one that the test has started, or `beside` for another tab's profile;
 * - `open(address, options)`, the same at an address, once the program runs;
 * - `t`, which is node's.
 */
export function webTest(name, body) {
  test(name, async (t) => {
    const server = await Server.start(SITE);
    const tabs = [];
    const newTab = async ({ browser, beside, ...options } = {}) => {
      browser ??= await (sharedBrowser ??= startBrowser());
      const profile = beside?.page.context() ?? (await browser.newContext({ ...DESKTOP, ...options }));
      const tab = new Tab(await profile.newPage(), server);
      tab.usesTouch = beside?.usesTouch ?? options.hasTouch ?? false;
      tabs.push(tab);
      return tab;
    };
    const open = async (address, options) => {
      const tab = await newTab(options);
      await tab.open(address);
      return tab;
    };
    try {
      await body({ server, newTab, open, t });
      assert.deepEqual(tabs.flatMap((tab) => tab.log.errors), [], "errors in the console");
    } catch (error) {
      const fileName = `failed-${name.replaceAll(/\W+/g, "-")}`;
      await tabs.at(-1)?.illustrate(fileName).catch(() => {});
      throw error;
    } finally {
      await Promise.allSettled(tabs.map((tab) => tab.page.context().close()));
      await server.stop();
    }
  });
}

/** From the launcher, just opened, to a game's title screen. */
export async function startGame(tab, game) {
  await tab.waitForMenu();
  await tab.click(...CARDS[game]);
  await tab.waitForMenu();
}

/** From a title screen into the campaign's first level. */
export async function newGame(tab) {
  await tab.choose("New game");
  await tab.waitForScreen("new game");
  await tab.click(640, 360);
  await tab.waitForScreen("play");
}
