// Draws a layer's marks with Canvas 2D.

import { traceRoughly } from "./blobs.js";

/**
 * @typedef {CanvasRenderingContext2D} Context
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box In the picture's pixels.
 */

const { POLYGON, LINE, BLOB, DISC } = LAYOUT.outlines;
const FIELD = LAYOUT.offsets;
const OPAQUE = 255;
/** A mitre reaches this many widths from its corner. */
const MITRE_REACH = 2;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {number} rgba Red in the lowest byte. */
const alphaOf = (rgba) => rgba >>> 24;

/** @param {number} rgba */
const colour = (rgba) => `#${HEX[rgba & 255]}${HEX[(rgba >>> 8) & 255]}${HEX[(rgba >>> 16) & 255]}${HEX[rgba >>> 24]}`;

/**
 * Points are scaled here and not by the context, whose curves and gradients lose precision in tiny units.
 * @param {Context} context
 * @param {import("./scene.js").Layer} layer
 * @param {number} scale Pixels to the unit.
 * @param {boolean} rounded
 * @param {Box} shown Marks wholly outside it are skipped.
 * @param {boolean} rough Whether curves may be a little out, to save time.
 */
export function drawMarks(context, { words, reals, points }, scale, rounded, shown, rough = false) {
  const pixels = new Float32Array(points.length);
  for (let i = 0; i < points.length; i++) pixels[i] = points[i] * scale;
  const covering = context.globalCompositeOperation === "source-over";
  context.lineJoin = rounded ? "round" : "miter";
  context.lineCap = rounded ? "round" : "square";
  context.miterLimit = 2 * MITRE_REACH;
  for (let at = 0; at < words.length; at += LAYOUT.size) {
    const outline = words[at + FIELD.outline];
    const first = words[at + FIELD.first] * 2;
    const length = words[at + FIELD.count] * 2;
    const fill = words[at + FIELD.fill];
    const stroke = words[at + FIELD.stroke];
    const inner = words[at + FIELD.inner];
    let width = alphaOf(stroke) ? reals[at + FIELD.width] * scale : 0;
    const radius = outline === DISC ? Math.max(0, pixels[first + 2] - pixels[first]) : 0;
    if (!touches(shown, pixels, first, length, radius + MITRE_REACH * width + 1)) continue;
    const solid = alphaOf(fill & stroke & (alphaOf(inner) ? inner : fill)) === OPAQUE;
    if (covering && solid && width > 0 && radius > width) {
      // A ring is slow to paint, and a solid disc on a larger one looks the same.
      traceDisc(context, pixels, first, radius + width / 2);
      context.fillStyle = colour(stroke);
      context.fill();
      traceDisc(context, pixels, first, radius - width / 2);
      width = 0;
    } else if (outline === DISC) {
      traceDisc(context, pixels, first, radius);
    } else if (outline === BLOB && rough) {
      traceRoughly(context, pixels, first, first + length - 2);
    } else {
      trace(context, outline, pixels, first, length);
    }
    if (alphaOf(fill)) {
      context.fillStyle = alphaOf(inner)
        ? gradient(context, gradientEnds(reals, at, scale), words[at + FIELD.rings], inner, fill)
        : colour(fill);
      context.fill();
    }
    if (width > 0) {
      if (outline !== LINE) context.closePath();
      context.strokeStyle = colour(stroke);
      context.lineWidth = width;
      context.stroke();
    }
  }
}

/**
 * Whether the box round some points comes within reach of another.
 * @param {Box} box
 * @param {Float32Array} p
 * @param {number} first
 * @param {number} length
 * @param {number} reach
 */
function touches({ left, top, right, bottom }, p, first, length, reach) {
  // A bit for each side that all the points so far lie beyond.
  let beyond = 0b1111;
  for (let i = first; beyond && i < first + length; i += 2) {
    const x = p[i];
    const y = p[i + 1];
    beyond &=
      +(x < left - reach) | (+(x > right + reach) << 1) | (+(y < top - reach) << 2) | (+(y > bottom + reach) << 3);
  }
  return !beyond;
}

/** @param {Context} context @param {Float32Array} p @param {number} first @param {number} radius */
function traceDisc(context, p, first, radius) {
  context.beginPath();
  context.arc(p[first], p[first + 1], radius, 0, 2 * Math.PI);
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
  if (outline === BLOB) {
    context.moveTo((p[last] + p[first]) / 2, (p[last + 1] + p[first + 1]) / 2);
    for (let i = first; i <= last; i += 2) {
      const next = i === last ? first : i + 2;
      context.quadraticCurveTo(p[i], p[i + 1], (p[i] + p[next]) / 2, (p[i + 1] + p[next + 1]) / 2);
    }
  } else if (outline === POLYGON || outline === LINE) {
    for (let i = first; i <= last; i += 2) context.lineTo(p[i], p[i + 1]);
  } else {
    throw new Error(`The painter knows no outline ${outline}.`);
  }
}

/** The x and y of a gradient's start, then of its end. @param {Float32Array} reals @param {number} at @param {number} scale */
function gradientEnds(reals, at, scale) {
  return [FIELD.start, FIELD.start + 1, FIELD.end, FIELD.end + 1].map((offset) => reals[at + offset] * scale);
}

/**
 * @param {Context} context
 * @param {number[]} ends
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
