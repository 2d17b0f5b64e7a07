// Reads the buffer that `Scene.pack` writes. The layout of a mark is `MARK` in scene/marks.py.

/**
 * @typedef {object} Layer
 * @property {Uint32Array} words The marks, as whole numbers.
 * @property {Float32Array} reals The same memory, as reals.
 * @property {Float32Array} points
 *
 * @typedef {object} Scene
 * @property {number} height The picture is one unit wide and this tall.
 * @property {string} ground
 * @property {number} margin
 * @property {string} blend
 * @property {boolean} rounded
 * @property {number} grain
 * @property {number} keep
 * @property {number} opacity
 * @property {boolean} renew
 * @property {Layer} ink
 * @property {Layer} live
 */

export const MARK_WORDS = 12;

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
  const { bytes, ...header } = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  let offset = 4 + length;
  /** @param {number} marks @param {number} points */
  const layer = (marks, points) => {
    const start = offset;
    offset += marks + points;
    return {
      words: new Uint32Array(buffer, start, marks / 4),
      reals: new Float32Array(buffer, start, marks / 4),
      points: new Float32Array(buffer, start + marks, points / 4),
    };
  };
  return { ...header, ink: layer(bytes[0], bytes[1]), live: layer(bytes[2], bytes[3]) };
}
