// The controls fade until someone stirs. On a wall the screen also stays awake, and the pointer hides.

import { root, tag } from "./dom.js";

/** Milliseconds of stillness until the controls hide, and until what a visitor left open is put away. */
const PATIENCE = 3000;
/** A newcomer has this long to read the controls. */
const WELCOME = 12_000;
const ABANDONED = 30_000;
/** Milliseconds after the touch that wakes a wall, within which another is part of the same knock. */
const KNOCK = 600;

/** As in the style sheet. */
const FADED = "[data-idle]:not([data-menu], [data-brushing]):is([data-state=running], [data-on-show], [data-wall])";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let idleTimer = 0;
let abandonedTimer = 0;
let woken = false;
let wokenAt = -KNOCK;
let onAbandoned = () => {};

const isWall = () => root.hasAttribute("data-wall");

/** @param {boolean} on */
export function setWall(on) {
  if (on === isWall()) return;
  root.toggleAttribute("data-wall", on);
  keepAwake();
  if (!root.hasAttribute("data-idle")) stir();
}

/**
 * @param {() => void} abandoned Called when a wall has been left alone for a while.
 * @param {boolean} onAWall
 */
export function watchWall(abandoned, onAWall) {
  onAbandoned = abandoned;
  // Where the picture is on show, the controls start out of sight.
  const isOnShow = onAWall || window.top !== window || tag("token") !== null;
  root.toggleAttribute("data-on-show", isOnShow);
  root.toggleAttribute("data-idle", isOnShow);
  if (!isOnShow) idleTimer = setTimeout(() => root.toggleAttribute("data-idle", true), WELCOME);
  document.addEventListener("visibilitychange", keepAwake);
  addEventListener("pointerdown", noteTouch);
  // Some browsers grant the lock only after a tap.
  for (const type of ["pointerup", "keyup"]) addEventListener(type, retryLock);
  for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) addEventListener(type, stir);
}

/** Whether the last touch was the one that brought the controls back, and so means nothing more. */
export const wokeTheControls = () => woken;

/** @param {PointerEvent} event */
function noteTouch({ timeStamp }) {
  if (root.matches(FADED)) wokenAt = timeStamp;
  woken = timeStamp - wokenAt < KNOCK;
}

async function retryLock() {
  if (isWall() && ((await lock)?.released ?? true)) keepAwake();
}

/** The browser drops the lock whenever the page is hidden, and may refuse it. The artwork runs on regardless. */
function keepAwake() {
  lock?.then((held) => held?.release());
  const wanted = isWall() && !document.hidden;
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

function stir() {
  root.toggleAttribute("data-idle", false);
  clearTimeout(idleTimer);
  clearTimeout(abandonedTimer);
  idleTimer = setTimeout(() => root.toggleAttribute("data-idle", true), isWall() ? PATIENCE : 2 * PATIENCE);
  abandonedTimer = setTimeout(() => isWall() && onAbandoned(), ABANDONED);
}
