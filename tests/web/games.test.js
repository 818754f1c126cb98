// Each game from the launcher: by keys across a reload, by touch on a phone, and by gamepad.

import assert from "node:assert/strict";
import { PHONE, UPRIGHT_PHONE, newGame, startGame, webTest } from "./harness/index.js";

/** Where the paddle and the ship start, across the field. */
const MIDDLE = 320;

/** Waits for the pause menu, and returns what the game says of the level as it pauses. */
async function paused(tab) {
  const [, level, x] = await tab.waitFor(/paused: level (\d+), \d+ lives, player at \[(\d+),/);
  await tab.waitForScreen("pause");
  return { level: Number(level), x: Number(x) };
}

for (const game of ["breaker", "ufo"]) {
  webTest(`${game}: it is played, and after a reload goes on where it was`, async ({ open }) => {
    const tab = await open();
    await startGame(tab, game);
    await newGame(tab);
    await tab.page.keyboard.down("Space");
    await tab.waitFor(/score: [1-9]/);
    await tab.page.keyboard.up("Space");
    await tab.keys("Escape");
    assert.equal((await paused(tab)).level, 1);

    await tab.choose("Skip level");
    await tab.waitForScreen("play");
    await tab.keys("Escape");
    assert.equal((await paused(tab)).level, 2);

    await tab.reload();
    await startGame(tab, game);
    await tab.illustrate(`${game}-after-a-reload`);
    // Continue has the focus.
    await tab.keys("Enter");
    await tab.waitForScreen("play");
    await tab.keys("Escape");
    assert.equal((await paused(tab)).level, 2);
  });
}

/** In CSS pixels of each phone. */
const HANDS = {
  breaker: { phone: PHONE, thumb: { x: 740, y: 200 }, pause: { x: 30, y: 25 } },
  ufo: { phone: UPRIGHT_PHONE, thumb: { x: 300, y: 700 }, pause: { x: 30, y: 317 } },
};

for (const [game, { phone, thumb, pause }] of Object.entries(HANDS)) {
  webTest(`${game}: fingers on a phone steer, fire and pause`, async ({ open }) => {
    const tab = await open("", phone);
    await startGame(tab, game);
    await tab.illustrate(`${game}-title-on-a-phone`);
    await newGame(tab);
    await tab.frames();

    await tab.touch(0, thumb);
    // The ship fires by itself. A second finger serves the ball.
    if (game === "breaker") await tab.tap({ x: 90, y: 200 });
    await tab.waitFor("pressed: fire");
    for (const way of [15, 40]) await tab.touch(0, { ...thumb, x: thumb.x - way });
    await tab.frames(5);
    await tab.illustrate(`${game}-on-a-phone`);
    await tab.lift(0);

    await tab.tap(pause);
    const { x } = await paused(tab);
    assert(MIDDLE - 120 < x && x < MIDDLE - 20, `it went to ${x}`);
    await tab.choose("Resume");
    await tab.waitForScreen("play");
  });
}

webTest("a gamepad works the menus, steers, fires and pauses", async ({ newTab }) => {
  const tab = await newTab();
  await tab.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    window.pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const [south, start] = [0, 9];
  const press = async (button) => {
    for (const value of [1, 0]) {
      await tab.page.evaluate(([button, value]) => (pad.buttons[button].value = value), [button, value]);
      await tab.frames();
    }
  };

  await tab.open();
  // The breaker's card, New game, and Normal.
  for (let menu = 0; menu < 3; menu++) {
    await tab.waitForMenu();
    await press(south);
  }
  await tab.waitForScreen("play");
  await tab.page.evaluate(() => (pad.axes[0] = 1));
  await tab.waitFor("pressed: right");
  await press(south);
  await tab.waitFor("pressed: fire");
  await press(start);
  assert((await paused(tab)).x > MIDDLE);
});
