// A scene as a PNG of any size. Some phones hold no canvas over 4,096 pixels a side, so it is painted in tiles.

import { breathe, newCanvas } from "../dom.js";
import { Painter } from "./painter.js";
import { pixelSize } from "./scene.js";

const TILE_WIDTH = 4096;
const STRIP_HEIGHT = 512;
const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const BITS = 8;
const RGB = 2;
const SUBTRACT_LEFT = 1;
const PER_METRE = 1;
const METRES_PER_INCH = 0.0254;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/**
 * @param {import("./scene.js").Scene} scene A whole one.
 * @param {{ size: number, dpi?: number, link?: string }} facts The longer side, and what the file is to record.
 * @param {import("./painter.js").Grain} grain
 * @param {(share: number) => void} report
 */
export async function toPng(scene, { size, dpi, link }, grain, report) {
  const { width, height } = pixelSize(scene.height, size);
  const tile = newCanvas(Math.min(width, TILE_WIDTH), Math.min(height, STRIP_HEIGHT));
  const context = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d", { willReadFrequently: true }));
  const painter = new Painter(tile, grain);

  let top = 0;
  const strips = new ReadableStream({
    async pull(stream) {
      await breathe();
      report(top / height);
      const rows = Math.min(STRIP_HEIGHT, height - top);
      const strip = new Uint8Array(rows * (1 + width * 3));
      for (let left = 0; left < width; left += TILE_WIDTH) {
        painter.paint(scene, { scale: width, left, top });
        place(context.getImageData(0, 0, Math.min(TILE_WIDTH, width - left), rows), strip, left, width);
      }
      stream.enqueue(filtered(strip, width));
      top += rows;
      if (top === height) stream.close();
    },
  });

  const parts = [SIGNATURE, chunk("IHDR", Uint8Array.of(...word(width), ...word(height), BITS, RGB, 0, 0, 0))];
  const density = word(Math.round((dpi ?? 0) / METRES_PER_INCH));
  if (dpi) parts.push(chunk("pHYs", Uint8Array.of(...density, ...density, PER_METRE)));
  if (link) parts.push(chunk("tEXt", new TextEncoder().encode(`Source\0${link}`)));
  const collector = new WritableStream({ write: (data) => void parts.push(chunk("IDAT", data)) });
  await strips.pipeThrough(new CompressionStream("deflate")).pipeTo(collector);
  return new Blob([...parts, chunk("IEND", new Uint8Array())], { type: "image/png" });
}

/** @param {ImageData} tile @param {Uint8Array} strip @param {number} left @param {number} stripWidth */
function place({ data, width, height }, strip, left, stripWidth) {
  for (let row = 0, from = 0; row < height; row++) {
    let to = row * (1 + stripWidth * 3) + 1 + left * 3;
    for (let column = 0; column < width; column++, from += 4, to += 3) {
      strip[to] = data[from];
      strip[to + 1] = data[from + 1];
      strip[to + 2] = data[from + 2];
    }
  }
}

/** Differences between neighbours compress better than colours do. @param {Uint8Array} strip @param {number} width */
function filtered(strip, width) {
  for (let start = 0; start < strip.length; start += 1 + width * 3) {
    strip[start] = SUBTRACT_LEFT;
    for (let at = start + width * 3; at > start + 3; at--) strip[at] -= strip[at - 3];
  }
  return strip;
}

/** @param {number} value */
const word = (value) => [value >>> 24, value >>> 16, value >>> 8, value];

/** @param {string} type @param {Uint8Array} data */
function chunk(type, data) {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...word(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  let crc = -1;
  for (let at = 4; at < data.length + 8; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  bytes.set(word(~crc), data.length + 8);
  return bytes;
}
