// Reads the buffer that `Scene.pack` writes. `scene/scene.py` says what each field means.

/**
 * @typedef {{ keep: number, opacity: number, renew: boolean, canvas: number | null }} Persistence
 *
 * @typedef {object} Layer
 * @property {"normal" | "multiply" | "screen"} blend
 * @property {Persistence | null} persistence
 * @property {Uint32Array} words The marks, as whole numbers.
 * @property {Float32Array} reals The same memory, as reals.
 * @property {Float32Array} points
 *
 * @typedef {object} Scene
 * @property {number} height The picture is one unit wide and this tall.
 * @property {string} ground
 * @property {Layer[]} layers From the bottom up.
 * @property {number} margin
 * @property {boolean} rounded
 * @property {number[]} mat
 * @property {number} grain
 * @property {boolean} fine_grain
 */

const WORD = 4;

/** Whether a scene needs nothing from the frames before it. @param {Scene} scene */
export const isWhole = ({ layers }) => !layers.some(({ persistence }) => persistence?.keep);

/** A picture's sides in pixels, given its height in widths and its longer side. @param {number} height @param {number} size */
export function pixelSize(height, size) {
  const width = Math.round(size / Math.max(1, height));
  return { width, height: height > 1 ? size : Math.round(width * height) };
}

/**
 * @param {ArrayBuffer} buffer
 * @returns {Scene}
 */
export function unpack(buffer) {
  const length = new DataView(buffer).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, WORD, length)));
  const layers = [];
  let offset = WORD + length;
  for (const { blend, persistence, markBytes, pointBytes } of header.layers) {
    layers.push({
      blend,
      persistence,
      words: new Uint32Array(buffer, offset, markBytes / WORD),
      reals: new Float32Array(buffer, offset, markBytes / WORD),
      points: new Float32Array(buffer, offset + markBytes, pointBytes / WORD),
    });
    offset += markBytes + pointBytes;
  }
  return { ...header, layers };
}
