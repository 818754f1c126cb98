// The editor's page, and the links that it makes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { CARDS, webTest } from "./harness/index.js";
import { PATIENCE } from "./harness/log.js";

const DESIGNER = { viewport: { width: 1100, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] };
const SAMPLE_LINK = new URL("../data/sharing/link-1.txt", import.meta.url);
const HEADER_OF_65535_BLOCKS = "1LyezeUYnKgF";

/** In CSS pixels of that window. */
const NEW_STAGE = [170, 146];
const ABOVE_THE_SHIP = [545, 320];
const SPEED = [945, 264];
const FILE_MENU = [26, 16];
const DOWNLOAD_LEVEL = [80, 364];
const FIRST_OWN_LEVEL = [420, 110];

/** It is to stay text wherever it is shown. */
const NAME = "<img src=x onerror=alert(1)> 玉";

/** egui takes a click only where the mouse already was. */
async function click(tab, [x, y]) {
  await tab.page.mouse.move(x, y);
  await tab.frames(3);
  await tab.page.mouse.click(x, y);
  await tab.frames(3);
}

/** One that stands still, in the line of fire. */
async function placeAnInvader(tab) {
  await click(tab, NEW_STAGE);
  await tab.waitForTitle(/^Untitled/);
  await click(tab, SPEED);
  await tab.keys("Digit0", "Enter");
  // Off the grid, which has no cell in the middle.
  await tab.page.keyboard.down("Control");
  await click(tab, ABOVE_THE_SHIP);
  await tab.page.keyboard.up("Control");
  await tab.waitForTitle(/^\*Untitled/);
}

async function downloadLevel(tab) {
  await click(tab, FILE_MENU);
  await tab.illustrate("editor-file-menu");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, DOWNLOAD_LEVEL)]);
  return readFile(await download.path(), "utf8");
}

webTest("a level is made and saved, and its link is won in a fresh profile and edited there", async ({ open }) => {
  const designer = await open("", DESIGNER);
  await designer.waitForMenu();
  await designer.click(...CARDS.editor);
  await designer.waitForPage("editor.html");
  await placeAnInvader(designer);
  await designer.keys("Control+KeyS");
  await designer.frames(3);
  await designer.page.keyboard.insertText(NAME);
  await designer.frames(3);
  await designer.illustrate("editor-naming");
  await designer.keys("Enter");
  await designer.waitFor("saved ");

  await designer.reload();
  await designer.frames(5);
  await designer.illustrate("editor-own-levels");
  await click(designer, FIRST_OWN_LEVEL);
  await designer.waitForTitle(/onerror/);
  await designer.keys("Control+KeyK");
  await designer.frames(3);
  await designer.illustrate("editor-link");
  const link = await designer.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /\/some\/folder\/index\.html#level=1\w+$/);
  await designer.page.close();

  const player = await open(link, DESIGNER);
  player.page.on("dialog", () => assert.fail("the level's name has run as a script"));
  await player.waitForScreen("play");
  await player.page.keyboard.down("Space");
  await player.illustrate("a-link-plays");
  // Only the one enemy gives points.
  await player.waitFor(/score: [1-9]/);
  await player.waitForScreen("end");
  await player.page.keyboard.up("Space");
  await player.illustrate("a-link-is-won");
  assert.equal(await player.page.locator("img").count(), 1);

  // For a moment this screen takes no choice, since fire may still be held.
  for (const end = Date.now() + PATIENCE; !player.page.url().includes("editor.html") && Date.now() < end; ) {
    await player.choose("Edit this level");
  }
  await player.waitForPage("editor.html");
  await player.waitForTitle(/^\*/);
  await player.illustrate("a-link-is-edited");
});

webTest("unsaved work is offered again after a reload", async ({ open }) => {
  const tab = await open("editor.html", DESIGNER);
  await placeAnInvader(tab);
  const asked = tab.page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await tab.reload();
  await asked;
  await tab.frames(5);
  await tab.illustrate("editor-recovery");
  await tab.keys("Enter");
  await tab.waitForTitle(/^\*Untitled/);
  assert.match(await downloadLevel(tab), /kind = "invader"/);
});

webTest("a backup's unsaved work is brought back beside the editor's own", async ({ open }) => {
  const first = await open("editor.html", DESIGNER);
  await placeAnInvader(first);
  first.page.on("dialog", (dialog) => dialog.accept());
  await first.reload();
  await first.page.click("#menu summary");
  const [backup] = await Promise.all([first.page.waitForEvent("download"), first.page.click("#back-up")]);
  const file = await backup.path();
  await first.page.goto("about:blank");

  const tab = await open("editor.html", DESIGNER);
  await placeAnInvader(tab);
  tab.page.on("dialog", (dialog) => dialog.accept());
  await tab.page.click("#menu summary");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.click("#restore")]);
  await picker.setFiles(file);
  await tab.page.getByText("The page now starts again.").waitFor();
  await Promise.all([tab.page.waitForEvent("load"), tab.page.click("#done")]);
  await tab.waitForState("running");

  await tab.page.click("#menu summary");
  const [both] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click("#back-up")]);
  const copies = (await readFile(await both.path(), "latin1")).match(/recovery\/[\d-]+\.toml/g);
  assert.equal(new Set(copies).size, 2);
});

webTest("a link that is cut short, damaged or too long says so", async ({ open }) => {
  const [, code] = (await readFile(SAMPLE_LINK, "utf8")).trim().split("#level=");
  const changed = code.slice(0, 30) + (code[30] === "0" ? "1" : "0") + code.slice(31);
  const cases = [
    [code.slice(0, -20), "end of this link is missing"],
    [changed, "is damaged"],
    [HEADER_OF_65535_BLOCKS + "0".repeat(11 * 65535), "too large"],
  ];
  for (const [bad, message] of cases) {
    const tab = await open(`#level=${bad}`);
    await tab.waitFor(message);
    await tab.waitForScreen("problem");
    await tab.illustrate("a-bad-link");
    await tab.page.close();
  }
});
