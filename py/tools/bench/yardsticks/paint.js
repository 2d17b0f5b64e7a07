// The paint yardstick: 300 hexagons, each with a tail of 30 points, on a canvas 1,080 pixels a side.

import { Random } from "./random.js";

const CROBES = 300;
const POINTS = 30;
const SIZE = 1080;
const STEP = 9;
const TURNING = 0.3;
const WAYS = [0, 1, 2, 3, 4, 5].map((way) => [
  STEP * Math.cos((way * Math.PI) / 3),
  STEP * Math.sin((way * Math.PI) / 3),
]);

/** The x and y of each point of a random walk. @param {Random} random */
function walk(random) {
  const points = new Float64Array(2 * POINTS);
  points.set([random.next() * SIZE, random.next() * SIZE]);
  for (let at = 2, way = 0; at < points.length; at += 2) {
    if (random.next() < TURNING) way = random.below(WAYS.length);
    points.set([points[at - 2] + WAYS[way][0], points[at - 1] + WAYS[way][1]], at);
  }
  return points;
}

/** @param {OffscreenCanvasRenderingContext2D} context @param {{ tail: Float64Array, colour: string }[]} crobes */
function paint(context, crobes) {
  context.fillStyle = "rgb(0 0 0 / 20%)";
  context.fillRect(0, 0, SIZE, SIZE);
  for (const { tail, colour } of crobes) {
    context.strokeStyle = context.fillStyle = colour;
    context.beginPath();
    for (let at = 0; at < tail.length; at += 2) context.lineTo(tail[at], tail[at + 1]);
    context.stroke();
    context.beginPath();
    for (const way of WAYS) context.lineTo(tail[0] + way[0], tail[1] + way[1]);
    context.fill();
  }
  // Reading a pixel makes the browser finish the drawing that it has queued.
  context.getImageData(0, 0, 1, 1);
}

/** The median of some frames' milliseconds. */
export function paintMs(frames = 15) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(SIZE, SIZE).getContext("2d"));
  Object.assign(context, { lineWidth: 2.5, lineJoin: "round", lineCap: "round" });
  const random = new Random();
  const crobes = Array.from({ length: CROBES }, (_, hue) => ({
    tail: walk(random),
    colour: `hsl(${hue} 70% 60% / 80%)`,
  }));
  const times = Float64Array.from({ length: frames }, () => {
    const started = performance.now();
    paint(context, crobes);
    return performance.now() - started;
  });
  return times.sort()[frames >> 1];
}
