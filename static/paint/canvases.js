// Off-screen canvases, used again and again: Safari frees them late, and has little room for them.

import { newCanvas } from "../dom.js";

/** @typedef {import("./marks.js").Context} Context */

export class CanvasPool {
  /** @type {Context[]} */
  #spares = [];
  #model;

  /** @param {HTMLCanvasElement} model The canvas whose size they take. */
  constructor(model) {
    this.#model = model;
  }

  /** A blank canvas. */
  take() {
    const { width, height } = this.#model;
    const context = this.#spares.pop() ?? /** @type {Context} */ (newCanvas(width, height).getContext("2d"));
    // Setting a canvas's size wipes it, and resets its context.
    Object.assign(context.canvas, { width, height });
    return context;
  }

  /** @param {Context[]} contexts Those that are no longer needed. */
  giveBack(...contexts) {
    this.#spares.push(...contexts);
  }
}
