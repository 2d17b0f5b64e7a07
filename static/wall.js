// Wall mode: the screen stays awake, and the controls and the pointer hide until someone stirs.

import { root } from "./dom.js";

const PATIENCE = 3000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let timer = 0;

/** @param {boolean} on */
export function setWall(on) {
  if (on === root.hasAttribute("data-wall")) return;
  root.toggleAttribute("data-wall", on);
  keepAwake();
  stir();
}

/** The browser drops the lock whenever the page is hidden, and may refuse it. The artwork runs on regardless. */
function keepAwake() {
  lock?.then((held) => held?.release());
  const wanted = root.hasAttribute("data-wall") && !document.hidden;
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

function stir() {
  root.toggleAttribute("data-idle", false);
  clearTimeout(timer);
  timer = setTimeout(() => root.toggleAttribute("data-idle", true), PATIENCE);
}

document.addEventListener("visibilitychange", keepAwake);
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, stir);
