// Wall mode: the screen stays awake, and the controls and the pointer hide until someone stirs.

import { root } from "./dom.js";

/** Milliseconds of stillness until the controls hide, and until what a visitor left open is put away. */
const PATIENCE = 3000;
const ABANDONED = 30_000;
/** Milliseconds after the touch that wakes a wall, within which another is part of the same knock. */
const KNOCK = 600;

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
  stir();
}

/** @param {() => void} abandoned Called when a wall has been left alone for a while. */
export function watchWall(abandoned) {
  onAbandoned = abandoned;
  document.addEventListener("visibilitychange", keepAwake);
  addEventListener("pointerdown", noteTouch);
  // Some browsers grant the lock only after a tap.
  for (const type of ["pointerup", "keyup"]) addEventListener(type, retryLock);
  for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) addEventListener(type, stir);
}

/** Whether the last touch was the one that brought the controls back, and so means nothing more. */
export const wokeTheWall = () => woken;

/** @param {PointerEvent} event */
function noteTouch({ timeStamp }) {
  if (isWall() && root.hasAttribute("data-idle")) wokenAt = timeStamp;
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
  idleTimer = setTimeout(() => root.toggleAttribute("data-idle", true), PATIENCE);
  abandonedTimer = setTimeout(() => isWall() && onAbandoned(), ABANDONED);
}
