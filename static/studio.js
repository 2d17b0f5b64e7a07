// What the command line drives in a headless browser, so that its pictures come from the page's own painter.

import { download, fromBase64, newCanvas } from "./dom.js";
import { toVideo } from "./extras/video.js";
import { loadGrain, Painter } from "./paint/painter.js";
import { toPng } from "./paint/png.js";
import { pixelSize, unpack } from "./paint/scene.js";

/** @type {import("./paint/painter.js").Grain} */
let grain;
/** @type {Blob} The last picture or video made. */
let made;

/** @param {string} base64 */
const sceneIn = (base64) => unpack(fromBase64(base64).buffer);

/** @param {string} packed A scene in base 64. @param {number} size The longer side. */
function painted(packed, size) {
  const scene = sceneIn(packed);
  const { width, height } = pixelSize(scene.height, size);
  const canvas = newCanvas(width, height);
  new Painter(canvas, grain).paint(scene);
  return canvas;
}

/** Keeps a file for `handOver`, or says why it could not be made. @param {Promise<Blob>} making */
async function keep(making) {
  try {
    made = await making;
    return "";
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

const LABEL = 22;
const GAP = 6;
const sheet = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

const studio = {
  /** @param {[string, number]} grainAndWidth */
  async open([png, width]) {
    grain = await loadGrain(fromBase64(png), width);
  },

  /** @param {[string, number]} sceneAndSize */
  picture: ([scene, size]) => keep(toPng(sceneIn(scene), size, grain, () => {})),

  /** @param {[number, number, "mp4" | "webm"]} film */
  video([count, size, container]) {
    const next = async () => sceneIn(await /** @type {any} */ (globalThis).nextFrame());
    return keep(toVideo({ next, count, size, grain }, [container], () => {}));
  },

  handOver: () => download(made, "made"),

  /** @param {[number, number, number]} layout */
  beginSheet([columns, rows, size]) {
    Object.assign(sheet.canvas, { width: columns * (size + GAP) + GAP, height: rows * (size + LABEL) + GAP });
    sheet.fillStyle = "#fff";
    sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    Object.assign(sheet, { fillStyle: "#222", font: "12px sans-serif", imageSmoothingQuality: "high" });
  },

  /** @param {[string, string, number, number, number]} tile */
  addTile([scene, label, column, row, size]) {
    const left = GAP + column * (size + GAP);
    const top = GAP + row * (size + LABEL);
    // Painted at twice the size, as a phone's screen would.
    const picture = painted(scene, size * 2);
    sheet.drawImage(picture, left, top, picture.width / 2, picture.height / 2);
    sheet.fillText(label, left, top + size + 14, size);
  },

  /** @param {string} type */
  endSheet: (type) => sheet.canvas.toDataURL(type, 0.9),
};

Object.assign(globalThis, { studio });
