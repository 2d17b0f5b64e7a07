// Drawing on the picture with a finger or the mouse, while a brush is chosen.

import { root } from "./dom.js";

/** Pixels between the points of a stroke. */
const SPACING = 4;

/**
 * Points gather while the engine is busy with the last ones, so a slow device falls no further behind.
 * @param {import("./easel.js").Easel} easel
 * @param {(points: number[][], begins: boolean) => Promise<unknown>} draw
 */
export function watchStrokes(easel, draw) {
  /** @type {number[][]} */
  const waiting = [];
  let x = 0;
  let y = 0;
  let sending = false;
  let begins = false;

  /** @param {PointerEvent} event */
  async function extend({ type, buttons, isPrimary, clientX, clientY }) {
    if (!root.matches("[data-brushing]:not([data-staged])") || buttons !== 1 || !isPrimary) return;
    if (type === "pointerdown") {
      [x, y] = [clientX, clientY];
      begins = true;
    }
    const steps = Math.max(1, Math.ceil(Math.hypot(clientX - x, clientY - y) / SPACING));
    for (let step = 1; step <= steps; step++) {
      waiting.push(easel.pointAt(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps));
    }
    [x, y] = [clientX, clientY];
    if (sending) return;
    sending = true;
    while (waiting.length) {
      const sent = draw(waiting.splice(0), begins);
      begins = false;
      await sent;
    }
    sending = false;
  }

  easel.canvas.addEventListener("pointerdown", extend);
  easel.canvas.addEventListener("pointermove", extend);
  easel.canvas.addEventListener("pointerenter", ({ clientX, clientY }) => {
    [x, y] = [clientX, clientY];
  });
}
