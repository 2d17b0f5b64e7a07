// The one raster painter: ground, then the ink that accumulates, then the top layer, then grain.

import { newCanvas } from "../dom.js";
import { drawMarks } from "./marks.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./marks.js").Context} Context
 * @typedef {{ tile: ImageBitmap, width: number }} Grain A tile of specks, and its width in the scene's units.
 * @typedef {{ scale: number, left: number, top: number }} Window The part of the picture that a canvas shows.
 */

export class Painter {
  /**
   * Eight bits of fading never reach zero, so the ink is kept twice. The younger copy starts blank and takes
   * over at each renewal, by when all that it lacks has faded away.
   * @type {Context[]}
   */
  #inks = [];
  /** @type {{ layer: Context, key: string } | null} */
  #specks = null;
  /** @type {Context[]} Layers are used again, as Safari frees canvases late and has little room for them. */
  #spares = [];
  #context;
  #grain;

  /** @param {HTMLCanvasElement} canvas @param {Grain} [grain] */
  constructor(canvas, grain) {
    this.#context = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
    this.#grain = grain;
  }

  /**
   * After the canvas or the window changes, the next scene must be a whole one.
   * @param {Scene} scene
   * @param {Window} [view]
   */
  paint(scene, view = { scale: this.#context.canvas.width, left: 0, top: 0 }) {
    const context = this.#context;
    this.#addInk(scene, view);
    context.fillStyle = scene.ground;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);

    context.save();
    const margin = Math.round(scene.margin * view.scale);
    const [width, height] = [view.scale, Math.round(scene.height * view.scale)];
    const inside = { left: margin, top: margin, right: width - margin, bottom: height - margin };
    context.beginPath();
    context.rect(margin - view.left, margin - view.top, width - 2 * margin, height - 2 * margin);
    context.clip();
    if (this.#inks.length) {
      context.globalAlpha = scene.opacity;
      context.drawImage(this.#inks[0].canvas, 0, 0);
      context.globalAlpha = 1;
    }
    context.translate(-view.left, -view.top);
    if (scene.blend === "multiply" || scene.blend === "screen") context.globalCompositeOperation = scene.blend;
    drawMarks(context, scene.live, view.scale, scene.rounded, inside);
    context.restore();

    if (scene.grain && this.#grain) context.drawImage(this.#specksFor(this.#grain, scene.grain, view), 0, 0);
  }

  /** @param {Scene} scene @param {Window} view */
  #addInk(scene, view) {
    if (!scene.keep) this.#spares.push(...this.#inks.splice(0));
    if (!this.#inks.length) {
      if (!scene.ink.words.length) return;
      this.#inks = [this.#blankLayer()];
    } else if (scene.renew) {
      const [older, younger] = this.#inks;
      if (younger) older.clearRect(0, 0, older.canvas.width, older.canvas.height);
      this.#inks = younger ? [younger, older] : [older, this.#blankLayer()];
    }
    const { width, height } = this.#context.canvas;
    const shown = { left: view.left, top: view.top, right: view.left + width, bottom: view.top + height };
    for (const ink of this.#inks) {
      ink.save();
      if (scene.keep > 0 && scene.keep < 1) {
        ink.globalCompositeOperation = "destination-out";
        ink.fillStyle = `rgb(0 0 0 / ${1 - scene.keep})`;
        ink.fillRect(0, 0, ink.canvas.width, ink.canvas.height);
        ink.globalCompositeOperation = "source-over";
      }
      ink.translate(-view.left, -view.top);
      drawMarks(ink, scene.ink, view.scale, scene.rounded, shown);
      ink.restore();
    }
  }

  /** @param {Grain} grain @param {number} strength @param {Window} view */
  #specksFor(grain, strength, view) {
    const { width, height } = this.#context.canvas;
    const key = JSON.stringify([strength, view, width, height]);
    if (this.#specks?.key !== key) {
      if (this.#specks) this.#spares.push(this.#specks.layer);
      const layer = this.#blankLayer();
      const pattern = /** @type {CanvasPattern} */ (layer.createPattern(grain.tile, "repeat"));
      const zoom = (grain.width * view.scale) / grain.tile.width;
      pattern.setTransform(new DOMMatrix([zoom, 0, 0, zoom, -view.left, -view.top]));
      Object.assign(layer, { fillStyle: pattern, globalAlpha: strength, imageSmoothingQuality: "high" });
      layer.fillRect(0, 0, width, height);
      this.#specks = { layer, key };
    }
    return this.#specks.layer.canvas;
  }

  #blankLayer() {
    const { width, height } = this.#context.canvas;
    const layer = this.#spares.pop() ?? /** @type {Context} */ (newCanvas(width, height).getContext("2d"));
    // Setting a canvas's size wipes it, and resets its context.
    Object.assign(layer.canvas, { width, height });
    return layer;
  }
}

/**
 * @param {BlobPart} png
 * @param {number} width
 * @returns {Promise<Grain>}
 */
export async function loadGrain(png, width) {
  return { tile: await createImageBitmap(new Blob([png], { type: "image/png" })), width };
}
