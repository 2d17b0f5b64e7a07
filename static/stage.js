// The canvas on the page: as large as fits, and never stretched.

import { Painter } from "./painter.js";

/** More pixels than this cost frames and add nothing that can be seen. */
const LONGEST_SIDE = 2160;

export class Stage {
  #element;
  #painter;
  #height = 1;

  /** @param {HTMLElement} element @param {import("./painter.js").Grain} grain */
  constructor(element, grain) {
    this.#element = element;
    this.canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    this.#painter = new Painter(this.canvas, grain);
  }

  /** Whether the canvas has the wrong number of pixels, and so needs a whole scene. */
  get outgrown() {
    const { width, height } = this.#fit();
    return width !== this.canvas.width || height !== this.canvas.height;
  }

  /** @param {import("./scene.js").Scene} scene */
  show(scene) {
    this.#height = scene.height;
    if (!scene.keep && this.outgrown) {
      const { width, height } = this.#fit();
      Object.assign(this.canvas, { width, height });
    }
    this.#element.style.setProperty("--height", String(scene.height));
    document.documentElement.style.setProperty("--ground", scene.ground);
    this.#painter.paint(scene);
  }

  #fit() {
    const shown = Math.min(this.#element.clientWidth, this.#element.clientHeight / this.#height);
    const width = Math.max(
      16,
      Math.round(Math.min(shown * devicePixelRatio, LONGEST_SIDE / Math.max(1, this.#height))),
    );
    return { width, height: Math.round(width * this.#height) };
  }
}
