// Drawing on the picture with a finger or the mouse, while a brush is chosen.

import { root } from "./dom.js";

/** @typedef {{ points: number[][], begins: boolean, ends: boolean }} Piece Part of a stroke. */

/** Pixels between the points of a stroke. */
const SPACING = 4;

/**
 * Points gather while the engine is busy with the last ones, so a slow device falls no further behind.
 * @param {import("./easel.js").Easel} easel
 * @param {(piece: Piece) => Promise<unknown>} draw
 */
export function watchStrokes(easel, draw) {
  /** @type {Piece[]} */
  const waiting = [];
  let x = 0;
  let y = 0;
  let sending = false;
  let isDown = false;

  /** @param {Piece} piece */
  async function send(piece) {
    const last = waiting.at(-1);
    if (last && !piece.begins) Object.assign(last, { points: [...last.points, ...piece.points], ends: piece.ends });
    else waiting.push(piece);
    if (sending) return;
    sending = true;
    for (let next = waiting.shift(); next; next = waiting.shift()) await draw(next);
    sending = false;
  }

  /** @param {PointerEvent} event */
  function extend({ type, buttons, isPrimary, clientX, clientY }) {
    if (!root.matches("[data-brushing]:not([data-staged])") || buttons !== 1 || !isPrimary) return;
    const begins = type === "pointerdown" || !isDown;
    if (begins) [x, y] = [clientX, clientY];
    const steps = Math.max(1, Math.ceil(Math.hypot(clientX - x, clientY - y) / SPACING));
    const points = Array.from({ length: steps }, (_, step) =>
      easel.pointAt(x + ((clientX - x) * (step + 1)) / steps, y + ((clientY - y) * (step + 1)) / steps),
    );
    [x, y] = [clientX, clientY];
    isDown = true;
    send({ points, begins, ends: false });
  }

  /** @param {PointerEvent} event */
  function lift({ isPrimary }) {
    if (!isDown || !isPrimary) return;
    isDown = false;
    send({ points: [], begins: false, ends: true });
  }

  easel.canvas.addEventListener("pointerdown", extend);
  easel.canvas.addEventListener("pointermove", extend);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"]))
    easel.canvas.addEventListener(type, lift);
}
