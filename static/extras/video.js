// Video and GIF, encoded a frame at a time so that none drops however slow the device is.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import { project } from "./film.js";

/** @typedef {import("./film.js").Film} Film */

const FRAME_RATE = 30;
/** @type {import("mediabunny").VideoCodec[]} The best first. Many players take only the first of them in an MP4. */
const CODECS = ["avc", "vp9", "vp8", "av1"];
const COLOURS = 256;
const GIF_COMMENT = [0x21, 0xfe];
const LONGEST_GIF_BLOCK = 255;

/** An MP4 where the browser can encode H.264, and otherwise a WebM. @param {Film} film @param {(share: number) => void} report */
export async function toVideo(film, report) {
  const { canvas, frames } = await project(film, report);
  const { width, height } = canvas;
  const quality = film.bitrate ? new Quality({ bitrate: film.bitrate, bitrateMode: "constant" }) : QUALITY_VERY_HIGH;
  const codec = await getFirstEncodableVideoCodec(CODECS, { width, height, quality });
  if (!codec) throw new Error(`This browser can't encode video of ${width} × ${height} pixels.`);

  const target = new BufferTarget();
  const format = codec === "avc" ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  output.setMetadataTags({ comment: film.link });
  await output.start();
  try {
    for await (const frame of frames) await source.add(frame / FRAME_RATE, 1 / FRAME_RATE);
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([/** @type {ArrayBuffer} */ (target.buffer)], { type: format.mimeType });
}

/** @param {Film} film @param {(share: number) => void} report */
export async function toGif(film, report) {
  const { canvas, context, frames } = await project(film, report);
  const gif = GIFEncoder();
  for await (const _ of frames) {
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, COLOURS);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: (1000 * film.stride) / FRAME_RATE });
  }
  gif.stream.writeBytes(comment(film.link));
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/** A GIF's comment is a run of blocks, each after its length. @param {string} text */
function comment(text) {
  const blocks = text.match(new RegExp(`.{1,${LONGEST_GIF_BLOCK}}`, "g")) ?? [];
  return [...GIF_COMMENT, ...blocks.flatMap((block) => [block.length, ...new TextEncoder().encode(block)]), 0];
}
