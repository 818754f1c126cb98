// One tab of the browser, and the hands on it.

import assert from "node:assert/strict";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { Log, PATIENCE } from "./log.js";

/** The menus' page, which is scaled to fit the canvas. */
const PAGE = { width: 1280, height: 720 };

const MENU_IS_READY = /menu: [1-9]\d* items/;

export class Tab {
  #server;
  #devTools;
  /** By number, the place of each finger that is down. */
  #fingers = new Map();

  constructor(page, server) {
    /** Playwright's. */
    this.page = page;
    this.log = new Log(page);
    /** Where the program is. A test that puts the site in an iframe sets it. */
    this.frame = page.mainFrame();
    this.usesTouch = false;
    this.#server = server;
    page.setDefaultTimeout(PATIENCE);
  }

  /** Goes to an address, which may be relative to the site, and waits for that state of the page. */
  async open(address = "", state = "running") {
    const url = new URL(address, this.#server.address);
    if (!url.searchParams.has("log")) url.searchParams.set("log", "debug");
    this.log.skip();
    await this.page.goto(url.href);
    await this.waitForState(state);
  }

  async reload(state = "running") {
    this.log.skip();
    await this.page.reload();
    await this.waitForState(state);
  }

  async waitForState(wanted) {
    const body = await this.frame.waitForSelector(`body[data-state=${wanted}], body[data-state=failed]`, {
      state: "attached",
    });
    const state = await body.getAttribute("data-state");
    if (state !== wanted) throw new Error(`The page has ${state}:\n${await body.innerText()}\n${this.log.tail()}`);
  }

  /** See `Log.waitFor`. */
  waitFor(wanted) {
    return this.log.waitFor(wanted);
  }

  /** Waits for the next menu to be laid out, and so to listen. */
  async waitForMenu() {
    await this.waitFor(MENU_IS_READY);
  }

  /** Waits for one of the shell's screens, by its name in `Showing`, and for it to listen. */
  async waitForScreen(name) {
    await this.waitFor(new RegExp(`screen: ${name}$`));
    if (name !== "play") await this.waitForMenu();
  }

  /** Lets the page draw so many frames, in which the program gets what has been sent to it. */
  async frames(count = 2) {
    const drawn = this.frame.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
    // What was sent may have led to another page.
    await drawn.catch((error) => assert.match(error.message, /because of a navigation/));
  }

  /** Waits until the site's page of this name runs. */
  async waitForPage(name) {
    await this.page.waitForURL((url) => url.pathname.endsWith(name));
    await this.waitForState("running");
  }

  async waitForTitle(pattern) {
    await this.page.waitForFunction((pattern) => pattern.test(document.title), pattern);
  }

  /** Taps keys, one after another, by Playwright's names: "Enter", "ArrowDown", "Control+KeyS". */
  async keys(...names) {
    for (const name of names) {
      await this.page.keyboard.press(name);
      await this.frames();
    }
  }

  /** The CSS pixel of a place on the menus' page. */
  async placeOf(x, y) {
    const canvas = await this.frame.locator("canvas").first().boundingBox();
    const zoom = Math.min(canvas.width / PAGE.width, canvas.height / PAGE.height);
    return {
      x: canvas.x + canvas.width / 2 + (x - PAGE.width / 2) * zoom,
      y: canvas.y + canvas.height / 2 + (y - PAGE.height / 2) * zoom,
    };
  }

  /** Clicks a place on the menus' page, or on a phone taps it. */
  async click(x, y) {
    const place = await this.placeOf(x, y);
    if (this.usesTouch) return this.tap(place);
    await this.page.mouse.click(place.x, place.y);
    await this.frames();
  }

  /** Clicks or taps the button with this label, in the menu that was last laid out. */
  async choose(label) {
    const start = `button: ${label} at `;
    const line = await this.log.until(`the button "${label}"`, () => {
      const menus = this.log.lines.flatMap((line, index) => (MENU_IS_READY.test(line) ? [index] : []));
      return this.log.lines.slice(menus.at(-2) ?? 0, menus.at(-1) ?? 0).find((line) => line.includes(start));
    });
    await this.click(...JSON.parse(line.split(start)[1]));
  }

  /** Puts a finger on a CSS pixel `{ x, y }`, or moves it there if it is down. Others stay down. */
  async touch(finger, place) {
    const type = this.#fingers.has(finger) ? "touchMove" : "touchStart";
    this.#fingers.set(finger, { id: finger, ...place });
    await this.#sendTouches(type, [...this.#fingers.values()]);
    await this.frames();
  }

  async lift(finger) {
    await this.#sendTouches("touchEnd", [this.#fingers.get(finger)]);
    this.#fingers.delete(finger);
    await this.frames();
  }

  /** It waits for no frame between the two, since slow frames would make it a long press. */
  async tap(place) {
    const finger = { id: 9, ...place };
    await this.#connect();
    await Promise.all([
      this.#sendTouches("touchStart", [...this.#fingers.values(), finger]),
      this.#sendTouches("touchEnd", [finger]),
    ]);
    await this.frames(3);
  }

  async #connect() {
    this.#devTools ??= await this.page.context().newCDPSession(this.page);
  }

  async #sendTouches(type, touchPoints) {
    if (!this.#devTools) await this.#connect();
    await this.#devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Returns a PNG. With a name, that is saved too, if `TAMA_SCREENS` names a folder. */
  async screenshot(name) {
    const folder = name && process.env.TAMA_SCREENS;
    if (folder) await mkdir(folder, { recursive: true });
    return this.page.screenshot(folder ? { path: path.join(folder, `${name}.png`) } : {});
  }

  /** Takes a screenshot only if it would be saved. */
  async illustrate(name) {
    if (process.env.TAMA_SCREENS) await this.screenshot(name);
  }
}
