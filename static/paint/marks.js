// Draws a layer's marks with Canvas 2D.

import { MARK_WORDS } from "./scene.js";

/** @typedef {CanvasRenderingContext2D} Context */

const [POLYGON, LINE, BLOB, DISC] = [0, 1, 2, 3];
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {number} rgba Red in the lowest byte. */
const colour = (rgba) => `#${HEX[rgba & 255]}${HEX[(rgba >>> 8) & 255]}${HEX[(rgba >>> 16) & 255]}${HEX[rgba >>> 24]}`;

/**
 * Points are scaled here and not by the context, whose curves and gradients lose precision in tiny units.
 * @param {Context} context
 * @param {import("./scene.js").Layer} layer
 * @param {number} scale Pixels to the unit.
 * @param {boolean} rounded
 */
export function drawMarks(context, { words, reals, points }, scale, rounded) {
  const pixels = points.map((value) => value * scale);
  context.lineJoin = rounded ? "round" : "miter";
  context.lineCap = rounded ? "round" : "square";
  context.miterLimit = 4;
  for (let at = 0; at < words.length; at += MARK_WORDS) {
    trace(context, words[at], pixels, words[at + 1] * 2, words[at + 2] * 2);
    const [fill, stroke, inner] = [words[at + 4], words[at + 5], words[at + 6]];
    if (fill >>> 24) {
      const ends = inner >>> 24 ? reals.subarray(at + 8, at + 12).map((value) => value * scale) : null;
      context.fillStyle = ends ? gradient(context, ends, words[at + 3], inner, fill) : colour(fill);
      context.fill();
    }
    if (stroke >>> 24 && reals[at + 7] > 0) {
      context.strokeStyle = colour(stroke);
      context.lineWidth = reals[at + 7] * scale;
      context.stroke();
    }
  }
}

/**
 * @param {Context} context
 * @param {number} outline
 * @param {Float32Array} p
 * @param {number} first
 * @param {number} length
 */
function trace(context, outline, p, first, length) {
  const last = first + length - 2;
  context.beginPath();
  if (outline === DISC) {
    context.arc(p[first], p[first + 1], Math.max(0, p[last] - p[first]), 0, 2 * Math.PI);
  } else if (outline === BLOB) {
    context.moveTo((p[last] + p[first]) / 2, (p[last + 1] + p[first + 1]) / 2);
    for (let i = first; i <= last; i += 2) {
      const next = i === last ? first : i + 2;
      context.quadraticCurveTo(p[i], p[i + 1], (p[i] + p[next]) / 2, (p[i + 1] + p[next + 1]) / 2);
    }
  } else if (outline === POLYGON || outline === LINE) {
    for (let i = first; i <= last; i += 2) context.lineTo(p[i], p[i + 1]);
  }
  if (outline !== LINE) context.closePath();
}

/**
 * @param {Context} context
 * @param {Float32Array} ends
 * @param {number} rings
 * @param {number} inner
 * @param {number} outer
 */
function gradient(context, [x0, y0, x1, y1], rings, inner, outer) {
  const made = rings
    ? context.createRadialGradient(x0, y0, 0, x0, y0, Math.hypot(x1 - x0, y1 - y0))
    : context.createLinearGradient(x0, y0, x1, y1);
  const changes = Math.max(rings, 1);
  for (let stop = 0; stop <= changes; stop++) made.addColorStop(stop / changes, colour(stop % 2 ? outer : inner));
  return made;
}
