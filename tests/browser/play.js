// Paints frames one over another with the page's own painter, as the page would.

import { fromBase64, newCanvas } from "../../static/dom.js";
import { Painter } from "../../static/paint/painter.js";
import { unpack } from "../../static/paint/scene.js";

globalThis.play = ([frames, size, rough = false]) => {
  const canvas = newCanvas(size, size);
  const painter = new Painter(canvas);
  painter.rough = rough;
  for (const frame of frames) painter.paint(unpack(fromBase64(frame).buffer));
  return canvas.toDataURL().split(",")[1];
};
