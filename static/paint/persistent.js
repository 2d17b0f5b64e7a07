// A layer whose paint builds up from frame to frame.

import { drawMarks } from "./marks.js";

/** @typedef {import("./marks.js").Context} Context */

export class PersistentLayer {
  /**
   * Eight bits of fading never reach zero, so the paint is kept twice. The younger copy starts blank and takes
   * over at each renewal, by when all that it lacks has faded away.
   * @type {Context[]}
   */
  #copies = [];
  #pool;

  /** @param {import("./canvases.js").CanvasPool} pool */
  constructor(pool) {
    this.#pool = pool;
  }

  /** What to show. There is none while the layer is empty. @returns {HTMLCanvasElement | undefined} */
  get canvas() {
    return this.#copies[0]?.canvas;
  }

  /**
   * Fades what the layer holds, and adds a frame's marks. A frame with no such layer empties it.
   * @param {import("./scene.js").Layer | undefined} layer
   * @param {boolean} rounded
   * @param {import("./painter.js").Window} view
   */
  update(layer, rounded, view) {
    if (!layer?.persistence?.keep) this.#pool.giveBack(...this.#copies.splice(0));
    if (!layer?.persistence) return;
    const { keep, renew } = layer.persistence;
    if (this.#copies.length && renew) this.#renew();
    if (!this.#copies.length && layer.words.length) this.#copies = [this.#pool.take()];
    for (const copy of this.#copies) {
      const { width, height } = copy.canvas;
      const shown = { left: view.left, top: view.top, right: view.left + width, bottom: view.top + height };
      copy.save();
      if (keep > 0 && keep < 1) fade(copy, keep);
      copy.translate(-view.left, -view.top);
      drawMarks(copy, layer, view.scale, rounded, shown);
      copy.restore();
    }
  }

  #renew() {
    const [older, younger] = this.#copies;
    if (younger) older.clearRect(0, 0, older.canvas.width, older.canvas.height);
    this.#copies = younger ? [younger, older] : [older, this.#pool.take()];
  }
}

/** @param {Context} context @param {number} keep The share of its opacity that the paint keeps. */
function fade(context, keep) {
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = `rgb(0 0 0 / ${1 - keep})`;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.globalCompositeOperation = "source-over";
}
