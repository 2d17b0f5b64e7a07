// What tests and benchmarks drive in a headless browser, to get pictures from the page's own painter.

import { fromBase64, toBase64 } from "./dom.js";
import { loadGrain } from "./paint/painter.js";
import { toPng } from "./paint/png.js";
import { unpack } from "./paint/scene.js";

/** @type {import("./paint/painter.js").Grain} */
let grain;

const studio = {
  /** @param {[string, number]} grainAndWidth */
  async open([png, width]) {
    grain = await loadGrain(fromBase64(png), width);
  },

  /** @param {[string, number]} sceneAndSize */
  picture: async ([scene, size]) => toBase64(await toPng(unpack(fromBase64(scene).buffer), { size }, grain, () => {})),
};

Object.assign(globalThis, { studio });
