// The canvas on the page: as large as fits, and never stretched.

import { Painter } from "./paint/painter.js";
import { isWhole, pixelSize } from "./paint/scene.js";

/** More pixels than this cost frames and add nothing that can be seen. */
const LONGEST_SIDE = 2160;

export class Easel {
  #element;
  #painter;
  #height = 1;

  /** @param {HTMLElement} element @param {import("./paint/painter.js").Grain} grain */
  constructor(element, grain) {
    this.#element = element;
    this.grain = grain;
    this.canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    this.#painter = new Painter(this.canvas, grain);
  }

  /** Whether the canvas has the wrong number of pixels, and so needs a whole scene. */
  get outgrown() {
    const { width, height } = this.#fit();
    return width !== this.canvas.width || height !== this.canvas.height;
  }

  /** @param {import("./paint/scene.js").Scene} scene */
  show(scene) {
    this.#height = scene.height;
    if (isWhole(scene) && this.outgrown) {
      const { width, height } = this.#fit();
      Object.assign(this.canvas, { width, height });
    }
    this.#element.style.setProperty("--height", String(scene.height));
    this.#painter.paint(scene);
  }

  /** A point of the window, in the scene's units. @param {number} x @param {number} y */
  pointAt(x, y) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    return [(x - left) / width, (y - top) / width];
  }

  #fit() {
    const shown = Math.min(this.#element.clientWidth, this.#element.clientHeight / this.#height);
    const longer = Math.round(shown * Math.max(1, this.#height) * devicePixelRatio);
    return pixelSize(this.#height, Math.max(16, Math.min(longer, LONGEST_SIDE)));
  }
}
