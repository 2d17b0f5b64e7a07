// Video, encoded a tick at a time so that no frame drops however slow the device is.

import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import { newCanvas } from "../dom.js";
import { Painter } from "../paint/painter.js";
import { pixelSize } from "../paint/scene.js";

/**
 * @typedef {object} Film
 * @property {() => Promise<import("../paint/scene.js").Scene>} next A whole scene, and then those that follow it.
 * @property {number} count
 * @property {number} size The longer side.
 * @property {import("../paint/painter.js").Grain} grain
 */

const FRAME_RATE = 30;
const FORMATS = { mp4: Mp4OutputFormat, webm: WebMOutputFormat };
/** @type {Record<keyof typeof FORMATS, import("mediabunny").VideoCodec[]>} */
const CODECS = { mp4: ["avc", "vp9", "av1"], webm: ["vp9", "vp8", "av1"] };

/**
 * @param {Film} film
 * @param {(keyof typeof FORMATS)[]} containers Those that will do, the best first.
 * @param {(share: number) => void} report
 */
export async function toVideo({ next, count, size, grain }, containers, report) {
  const first = await next();
  // Encoders want even sides.
  const [width, height] = Object.values(pixelSize(first.height, size)).map((side) => side + (side % 2));
  const wanted = containers.flatMap((container) => CODECS[container]);
  const codec = await getFirstEncodableVideoCodec(wanted, { width, height });
  const container = containers.find((name) => codec && CODECS[name].includes(codec));
  if (!codec || !container) throw new Error(`This browser can't encode video of ${width} × ${height} pixels.`);

  const canvas = newCanvas(width, height);
  const painter = new Painter(canvas, grain);
  const target = new BufferTarget();
  const output = new Output({ format: new FORMATS[container](), target });
  const source = new CanvasSource(canvas, { codec, quality: QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  await output.start();
  try {
    for (let frame = 0; frame < count; frame++) {
      report(frame / count);
      painter.paint(frame ? await next() : first);
      await source.add(frame / FRAME_RATE, 1 / FRAME_RATE);
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([/** @type {ArrayBuffer} */ (target.buffer)], { type: `video/${container}` });
}
