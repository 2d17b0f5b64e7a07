// A scene as a JPEG, which is small enough to send or to keep as a thumbnail.

import { newCanvas } from "../dom.js";
import { Painter } from "./painter.js";

/**
 * It covers the size, and is cut equally from both ends if its shape is another.
 * @param {import("./scene.js").Scene} scene A whole one.
 * @param {{ width: number, height: number }} size
 * @param {import("./painter.js").Grain} [grain]
 */
export function toJpeg(scene, { width, height }, grain) {
  const canvas = newCanvas(width, height);
  const scale = Math.max(width, Math.round(height / scene.height));
  const view = { scale, left: (scale - width) >> 1, top: Math.max(0, Math.round(scale * scene.height) - height) >> 1 };
  new Painter(canvas, grain).paint(scene, view);
  return spent(canvas);
}

/** A canvas as a JPEG. It is then emptied, as Safari would free it late. @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export async function spent(canvas) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  canvas.width = 0;
  return blob ?? new Blob();
}
