// The page's own menu, and files that are dropped on the page.

import { handOver } from "./download.js";
import { post } from "./events.js";
import { copyDropped, pick } from "./opening.js";
import { element, isRunning, tell } from "./overlay.js";
import { reportPlace } from "./pointer.js";
import { reload, site } from "./site.js";
import { noteDownloaded } from "./store.js";
import { text } from "./texts.js";
import { toggleFullscreen } from "./window.js";

export function attach(session) {
  const restore = async (path) => {
    try {
      await tell(`${session.restore(path)} ${text("restarts")}`);
      reload();
    } catch (message) {
      tell(String(message));
    }
  };
  const open = (path) => (session.isBackup(path) ? restore(path) : post("dropped", path));
  const backUp = () => {
    try {
      const today = new Date().toLocaleDateString("sv");
      handOver(`${site.name}-saves-${today}.zip`, session.backUp());
      noteDownloaded();
    } catch (message) {
      tell(String(message));
    }
  };

  document.body.classList.toggle("editor", site.isEditor);
  element("open").onclick = () => pick("", false, (path) => path && open(path));
  element("restore").onclick = () => pick(".zip", false, (path) => path && restore(path));
  element("back-up").onclick = element("rescue").onclick = backUp;
  element("fullscreen").onclick = toggleFullscreen;
  element("fullscreen").hidden = !document.fullscreenEnabled;

  const close = () => (element("menu").open = false);
  element("screen").addEventListener("focus", close);
  element("typing").addEventListener("focus", close);
  element("menu").querySelector("nav").onclick = () => element("screen").focus();
  element("menu").onkeydown = (event) => event.key === "Escape" && element("screen").focus();
  // Closed, it must not keep the keys from the game.
  element("menu").ontoggle = () => element("menu").open || element("screen").focus();

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const path of await copyDropped(event.dataTransfer)) {
      if (!isRunning()) return;
      reportPlace(event);
      open(path);
    }
  });
}
