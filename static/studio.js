// What the command line drives in a headless browser, so that its pictures come from the page's own painter.

import { loadGrain, Painter } from "./painter.js";
import { unpack } from "./scene.js";

/** @param {string} base64 */
const bytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** @type {import("./painter.js").Grain} */
let grain;

/**
 * Paints frames one over another, as the page would.
 * @param {string[]} frames Packed scenes in base 64, the first of them whole.
 * @param {number} size The longer side.
 */
function play(frames, size) {
  const scenes = frames.map((frame) => unpack(bytes(frame).buffer));
  const width = Math.round(size / Math.max(1, scenes[0].height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width,
    height: Math.round(width * scenes[0].height),
  });
  const painter = new Painter(canvas, grain);
  for (const scene of scenes) painter.paint(scene);
  return canvas;
}

const LABEL = 22;
const GAP = 6;
const sheet = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

const studio = {
  /** @param {[string, number]} grainAndWidth */
  async open([png, width]) {
    grain = await loadGrain(bytes(png), width);
  },

  /** @param {[string[], number]} framesAndSize */
  film: ([frames, size]) => play(frames, size).toDataURL(),

  /** @param {[number, number, number]} layout */
  beginSheet([columns, rows, size]) {
    Object.assign(sheet.canvas, { width: columns * (size + GAP) + GAP, height: rows * (size + LABEL) + GAP });
    sheet.fillStyle = "#fff";
    sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    Object.assign(sheet, { fillStyle: "#222", font: "12px sans-serif", imageSmoothingQuality: "high" });
  },

  /** @param {[string, string, number, number, number]} tile */
  addTile([scene, label, column, row, size]) {
    const [left, top] = [GAP + column * (size + GAP), GAP + row * (size + LABEL)];
    // Painted at twice the size, as a phone's screen would.
    const picture = play([scene], size * 2);
    sheet.drawImage(picture, left, top, picture.width / 2, picture.height / 2);
    sheet.fillText(label, left, top + size + 14, size);
  },

  /** @param {string} type */
  endSheet: (type) => sheet.canvas.toDataURL(type, 0.9),
};

Object.assign(globalThis, { studio });
