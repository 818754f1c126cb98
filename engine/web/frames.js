// When the program's frames run, and how it ends.

import { deliver, post, wakeWith } from "./events.js";
import * as gamepads from "./gamepads.js";
import * as keys from "./keys.js";
import * as menu from "./menu.js";
import { crash, element, isRunning, setWarning, showEnded, showRunning } from "./overlay.js";
import * as pointer from "./pointer.js";
import * as screen from "./screen.js";
import { openPage, site } from "./site.js";
import * as speaker from "./speaker.js";
import { wouldLoseChanges } from "./store.js";

/** The longest sleep while a gamepad is there, since it sends no events. */
const PAD_PERIOD = 16;

let session;
let lastFrameAt;
let request;
let sleepTimer;

/** An app that agrees to close ends with its next frame, but the browser is already leaving. */
let hasAgreedToClose = false;

export function start(newSession) {
  session = newSession;
  showRunning();
  keys.attach();
  pointer.attach();
  menu.attach(session);
  speaker.attach((frames) => session.mix(frames));
  screen.watch({ onResize: wake, onLoss: pauseForGraphics, onReturn: redraw });
  wakeWith(wake);
  addEventListener("focus", () => post("focus", true));
  addEventListener("blur", loseFocus);
  addEventListener("gamepadconnected", wake);
  addEventListener("beforeunload", askBeforeClosing);
  document.addEventListener("visibilitychange", followVisibility);
  document.addEventListener("fullscreenchange", () => post("fullscreen", Boolean(document.fullscreenElement)));
  window.screen.orientation?.addEventListener("change", pauseToTurn);
  element("screen").focus();
  wake();
}

function wake() {
  clearTimeout(sleepTimer);
  request ??= requestAnimationFrame((time) => {
    request = undefined;
    frame(time);
  });
}

function frame(time) {
  if (!isRunning()) return;
  const seconds = (time - (lastFrameAt ?? time)) / 1000;
  lastFrameAt = time;
  try {
    const began = performance.now();
    const hasPads = gamepads.poll();
    deliver(session);
    const sleep = session.frame(seconds, ...screen.fit());
    session.noteWork((performance.now() - began) / 1000);
    speaker.feed();
    if (sleep === undefined && !hasAgreedToClose) return end();
    hasAgreedToClose = false;
    clearTimeout(sleepTimer);
    if (sleep) sleepTimer = setTimeout(wake, hasPads ? Math.min(sleep, PAD_PERIOD) : Math.min(sleep, 60_000));
    else wake();
  } catch (error) {
    crash(error);
  }
}

function end() {
  showEnded();
  // The app saves the last of its changes as it is dropped.
  session.free();
  if (site.isEditor) openPage(false, "");
}

function loseFocus() {
  keys.releaseAll();
  post("focus", false);
}

function followVisibility() {
  if (document.hidden) {
    loseFocus();
    // A hidden tab gets no frames, and may never come back: the app pauses and saves now.
    frame(lastFrameAt);
  } else {
    lastFrameAt = undefined;
    post("focus", true);
  }
}

/** The hands that turn a phone cannot play. */
function pauseToTurn() {
  loseFocus();
  post("focus", true);
}

function pauseForGraphics() {
  loseFocus();
  setWarning("lostGraphics", true);
}

function redraw() {
  setWarning("lostGraphics", false);
  post("forgetTextures");
  post("focus", true);
}

function askBeforeClosing(event) {
  hasAgreedToClose = isRunning() && session.mayClose();
  if ((isRunning() && !hasAgreedToClose) || wouldLoseChanges()) event.preventDefault();
  wake();
}
