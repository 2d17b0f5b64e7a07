// Traces a blob roughly. It is a closed curve through the middles of a polygon's sides, with its corners for control points.
// A canvas pays for every segment, however small, so a run of them that is straight to the eye is traced as one line.

/** In pixels: how far a control point may be from that line. Its curve is at most half as far out as a lone one. */
const TOLERANCE = 0.3;
const LONGEST_RUN = 8;

/**
 * @param {import("./marks.js").Context} context
 * @param {Float32Array} p The x and y of each control point, in pixels.
 * @param {number} first
 * @param {number} last Where the first point and the last are in `p`.
 */
export function traceRoughly(context, p, first, last) {
  context.beginPath();
  let x = (p[last] + p[first]) / 2;
  let y = (p[last + 1] + p[first + 1]) / 2;
  context.moveTo(x, y);
  for (let start = first; start <= last; ) {
    let end = start;
    let toX = 0;
    let toY = 0;
    for (; end <= last && end < start + 2 * LONGEST_RUN; end += 2) {
      const next = end === last ? first : end + 2;
      const middleX = (p[end] + p[next]) / 2;
      const middleY = (p[end + 1] + p[next + 1]) / 2;
      const straight = isStraight(p, start, end, x, y, middleX - x, middleY - y);
      if (straight || end === start) {
        toX = middleX;
        toY = middleY;
      }
      if (!straight) break;
    }
    if (end === start) context.quadraticCurveTo(p[start], p[start + 1], toX, toY);
    else context.lineTo(toX, toY);
    start = Math.max(end, start + 2);
    x = toX;
    y = toY;
  }
}

/**
 * Whether the points from `start` to `end` all lie along the step `dx`, `dy` from `x`, `y`.
 * @param {Float32Array} p
 * @param {number} start
 * @param {number} end
 * @param {number} x
 * @param {number} y
 * @param {number} dx
 * @param {number} dy
 */
function isStraight(p, start, end, x, y, dx, dy) {
  const square = dx * dx + dy * dy;
  for (let i = start; i <= end; i += 2) {
    const along = (p[i] - x) * dx + (p[i + 1] - y) * dy;
    const across = (p[i] - x) * dy - (p[i + 1] - y) * dx;
    if (along < 0 || along > square || across * across >= TOLERANCE * TOLERANCE * square) return false;
  }
  return true;
}
