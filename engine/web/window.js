// The tab's title, the full screen, the screen's sleep, and the gestures that a browser wants for such things.

const GESTURES = ["keydown", "mousedown", "pointerup", "touchend"];

let isFullscreenDue = false;
let wakeLock;

/** Calls a function at each event that lets a page make sound. */
export function onGesture(call) {
  const ifActive = () => (navigator.userActivation?.hasBeenActive ?? true) && call();
  for (const kind of GESTURES) addEventListener(kind, ifActive, true);
  // A gamepad's button counts in some browsers, and sends no event of its own.
  addEventListener("padpress", ifActive);
}

export const firstGesture = new Promise(onGesture);

export function setTitle(title) {
  document.title = title;
}

/** If the browser refuses for lack of a gesture, it is asked again at the next. */
export async function setFullscreen(isWanted) {
  isFullscreenDue = isWanted && document.fullscreenEnabled;
  if (!isWanted && document.fullscreenElement) return document.exitFullscreen();
  if (!isFullscreenDue || navigator.userActivation?.isActive === false) return;
  isFullscreenDue = false;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // Otherwise Escape would leave the full screen, and not reach the game's menus.
    await navigator.keyboard?.lock(["Escape"]);
  } catch {
    // It stays as it is.
  }
}

export const toggleFullscreen = () => setFullscreen(!document.fullscreenElement);

onGesture(() => isFullscreenDue && setFullscreen(true));

/** During play the screen stays on, and the page's menu is out of the way. */
export function setPlaying(isPlaying) {
  document.body.classList.toggle("playing", isPlaying);
  wakeLock?.then((held) => held?.release());
  const isAllowed = document.featurePolicy?.allowsFeature("screen-wake-lock") ?? true;
  wakeLock = isPlaying && isAllowed ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}
