// The canvas on the page: as large as fits, and never stretched.

import { Governor } from "./governor.js";
import { Painter } from "./paint/painter.js";
import { isWhole, pixelSize } from "./paint/scene.js";

/** More pixels than this cost frames and add nothing that can be seen. */
const LONGEST_SIDE = 2160;
/** However slow the device, a picture is not made coarser than this. */
const COARSEST_SIDE = 390;

export class Easel {
  #element;
  #painter;
  #height = 1;
  /** Whether the browser has wiped every canvas, as it does when its GPU process restarts. */
  #wiped = false;
  governor = new Governor();

  /** @param {HTMLElement} element @param {import("./paint/painter.js").Grain} grain */
  constructor(element, grain) {
    this.#element = element;
    this.grain = grain;
    this.canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    this.#painter = new Painter(this.canvas, grain);
    this.canvas.addEventListener("contextrestored", () => {
      this.#painter = new Painter(this.canvas, grain);
      this.#wiped = true;
    });
  }

  /** Whether the canvas has the wrong number of pixels or has been wiped, and so needs a whole scene. */
  get outgrown() {
    const { width, height } = this.#fit();
    return this.#wiped || width !== this.canvas.width || height !== this.canvas.height;
  }

  /** @param {import("./paint/scene.js").Scene} scene */
  show(scene) {
    this.#height = scene.height;
    if (isWhole(scene) && this.outgrown) {
      const { width, height } = this.#fit();
      Object.assign(this.canvas, { width, height });
      this.#wiped = false;
    }
    this.#element.style.setProperty("--height", String(scene.height));
    this.#painter.rough = this.governor.sharpness < 1;
    this.#painter.paint(scene);
  }

  /** A point of the window, in the scene's units. @param {number} x @param {number} y */
  pointAt(x, y) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    return [(x - left) / width, (y - top) / width];
  }

  #fit() {
    const shown = Math.min(this.#element.clientWidth, this.#element.clientHeight / this.#height);
    const full = Math.min(shown * Math.max(1, this.#height) * devicePixelRatio, LONGEST_SIDE);
    const longer = Math.max(full * this.governor.sharpness, Math.min(full, COARSEST_SIDE));
    return pixelSize(this.#height, Math.max(16, Math.round(longer)));
  }
}
