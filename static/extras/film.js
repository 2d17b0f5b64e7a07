// A film's frames, painted one after another on a canvas. A loop's end dissolves into its beginning.

import { newCanvas } from "../dom.js";
import { Painter } from "../paint/painter.js";
import { pixelSize } from "../paint/scene.js";

/**
 * @typedef {object} Film
 * @property {() => Promise<import("../paint/scene.js").Scene>} next A whole scene, and then those that follow it.
 * @property {number} count
 * @property {number} dissolve How many more frames a loop takes.
 * @property {number} size The longer side.
 * @property {number} stride Ticks between frames.
 * @property {number} bitrate Bits a second, or 0 for as many as it needs.
 * @property {string} link
 * @property {import("../paint/painter.js").Grain} grain
 */

/**
 * A canvas, and a run of frame numbers. As each is given, the canvas shows that frame.
 * @param {Film} film
 * @param {(share: number) => void} report
 */
export async function project({ next, count, dissolve, size, grain }, report) {
  const first = await next();
  // Encoders want even sides.
  const [width, height] = Object.values(pixelSize(first.height, size)).map((side) => side + (side % 2));
  const canvas = newCanvas(width, height);
  const painter = new Painter(canvas, grain);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  async function* frames() {
    const opening = [];
    for (let frame = 0; frame < count + dissolve; frame++) {
      report(frame / (count + dissolve));
      painter.paint(frame ? await next() : first);
      if (frame < dissolve) {
        opening.push(await createImageBitmap(canvas));
        continue;
      }
      if (frame >= count) {
        context.globalAlpha = (frame - count + 1) / (dissolve + 1);
        context.drawImage(opening[frame - count], 0, 0);
        context.globalAlpha = 1;
        opening[frame - count].close();
      }
      yield frame - dissolve;
    }
  }
  return { canvas, context, frames: frames() };
}
