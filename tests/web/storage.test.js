// Saves in a browser whose storage is full or shut, and in two tabs at once.

import assert from "node:assert/strict";
import { newGame, startGame, webTest } from "./harness/index.js";

async function playAndPause(tab) {
  await startGame(tab, "breaker");
  await newGame(tab);
  await tab.keys("Escape");
  await tab.waitForScreen("pause");
  await tab.choose("Skip level");
  await tab.waitForScreen("play");
  await tab.keys("Escape");
  await tab.waitForScreen("pause");
}

async function expectToContinue(tab) {
  await startGame(tab, "breaker");
  await tab.keys("Enter");
  await tab.waitForScreen("play");
  await tab.keys("Escape");
  await tab.waitFor("paused: level 2");
}

webTest("full storage is told of, and what waited is stored when there is room", async ({ server, newTab }) => {
  const tab = await newTab();
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const origin = new URL(server.address).origin;
  await tab.open();
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await playAndPause(tab);
  await tab.page.getByText("storage is full").waitFor();
  await tab.illustrate("full-storage");

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.page.locator("#banner").waitFor({ state: "hidden" });
  await tab.reload();
  await expectToContinue(tab);
});

webTest("with no storage it still plays, and its saves can be taken to another browser's tabs", async ({ newTab, open }) => {
  const tab = await newTab();
  await tab.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "indexedDB", { get: refuse });
    Object.defineProperty(navigator, "locks", { value: undefined });
  });
  await tab.open();
  await tab.page.getByText("lets nothing be stored").waitFor();
  await playAndPause(tab);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click("#rescue")]);
  assert.match(download.suggestedFilename(), /^tama-saves-\d{4}-\d\d-\d\d\.zip$/);
  const saves = await download.path();
  await tab.page.goto("about:blank");

  const first = await open("", { viewport: { width: 400, height: 300 } });
  const second = await open("", { beside: first });
  await first.page.click("#menu summary");
  const [picker] = await Promise.all([first.page.waitForEvent("filechooser"), first.page.click("#restore")]);
  await picker.setFiles(saves);
  await first.page.locator("dialog").waitFor();
  await first.illustrate("saves-brought-back");
  await first.page.close();
  // It has not been reloaded since.
  await expectToContinue(second);
});
