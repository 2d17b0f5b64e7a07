// Paints scenes on a canvas: the ground, each layer in turn, and then the paper's grain.

import { CanvasPool } from "./canvases.js";
import { drawMarks } from "./marks.js";
import { PersistentLayer } from "./persistent.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./marks.js").Context} Context
 * @typedef {{ tile: ImageBitmap, width: number }} Grain A tile of specks, and its width in the scene's units.
 * @typedef {{ scale: number, left: number, top: number }} Window The part of the picture that a canvas shows.
 */

/** What a layer is known by from frame to frame. @param {import("./scene.js").Layer} layer @param {number} place */
const canvasOf = (layer, place) => layer.persistence?.canvas ?? place;

export class Painter {
  /** @type {PersistentLayer[]} By `canvasOf`. */
  #persistent = [];
  /** @type {{ layer: Context, key: string } | null} */
  #specks = null;
  #context;
  #pool;
  #grain;
  /** Whether marks that last only one frame may be a third of a pixel out, to save time. */
  rough = false;

  /** @param {HTMLCanvasElement} canvas @param {Grain} [grain] */
  constructor(canvas, grain) {
    this.#context = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
    this.#pool = new CanvasPool(canvas);
    this.#grain = grain;
  }

  /**
   * After the canvas or the window changes, the next scene must be a whole one.
   * @param {Scene} scene
   * @param {Window} [view]
   */
  paint(scene, view = { scale: this.#context.canvas.width, left: 0, top: 0 }) {
    const context = this.#context;
    this.#updatePersistent(scene, view);
    context.fillStyle = scene.ground;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.#drawLayers(scene, view);
    if (scene.grain && this.#grain) context.drawImage(this.#specksFor(this.#grain, scene, view), 0, 0);
  }

  /** @param {Scene} scene @param {Window} view */
  #updatePersistent({ layers, rounded }, view) {
    while (this.#persistent.length < layers.length) this.#persistent.push(new PersistentLayer(this.#pool));
    const canvases = layers.map(canvasOf);
    for (const [canvas, kept] of this.#persistent.entries())
      kept.update(layers[canvases.indexOf(canvas)], rounded, view);
  }

  /** @param {Scene} scene @param {Window} view */
  #drawLayers(scene, view) {
    const context = this.#context;
    const [side, head] = scene.mat.map((mat) => Math.round((scene.margin + mat) * view.scale));
    const width = view.scale;
    const height = Math.round(scene.height * view.scale);
    const inside = { left: side, top: head, right: width - side, bottom: height - head };
    context.save();
    context.translate(-view.left, -view.top);
    context.beginPath();
    context.rect(side, head, width - 2 * side, height - 2 * head);
    context.clip();
    for (const [place, layer] of scene.layers.entries()) {
      const kept = this.#persistent[canvasOf(layer, place)].canvas;
      context.globalCompositeOperation = layer.blend === "normal" ? "source-over" : layer.blend;
      context.globalAlpha = layer.persistence?.opacity ?? 1;
      if (!layer.persistence) drawMarks(context, layer, view.scale, scene.rounded, inside, this.rough);
      else if (kept) context.drawImage(kept, view.left, view.top);
    }
    context.restore();
  }

  /** @param {Grain} grain @param {Scene} scene @param {Window} view */
  #specksFor(grain, { grain: strength, fine_grain: isFine }, view) {
    const { width, height } = this.#context.canvas;
    const key = JSON.stringify([strength, isFine, view, width, height]);
    if (this.#specks?.key !== key) {
      if (this.#specks) this.#pool.giveBack(this.#specks.layer);
      const layer = this.#pool.take();
      const pattern = /** @type {CanvasPattern} */ (layer.createPattern(grain.tile, "repeat"));
      const zoom = isFine ? 1 : (grain.width * view.scale) / grain.tile.width;
      pattern.setTransform(new DOMMatrix([zoom, 0, 0, zoom, -view.left, -view.top]));
      Object.assign(layer, { fillStyle: pattern, globalAlpha: strength, imageSmoothingQuality: "high" });
      layer.fillRect(0, 0, width, height);
      this.#specks = { layer, key };
    }
    return this.#specks.layer.canvas;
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
