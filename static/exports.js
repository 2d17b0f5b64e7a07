// Files made from the world: pictures, video and saves. The world stands still while one is made.

import { extra } from "./extras.js";
import { withProgress } from "./menus/dialog.js";
import { deliver } from "./outbox.js";
import { toPng } from "./paint/png.js";
import { unpack } from "./paint/scene.js";

/**
 * @typedef {import("./player.js").Player} Player
 * @typedef {{ blob: Blob, extension: string }} Made
 */

const VIDEO_SIZE = 1080;

/**
 * @param {string} title Shown over the progress bar.
 * @param {(player: Player, report: (share: number) => void) => Promise<Made>} make
 */
function exporter(title, make) {
  return (/** @type {Player} */ player) =>
    player.inTurn(async () => {
      const { blob, extension } = await withProgress(title, (report) => make(player, report));
      const { hash, tick } = await player.engine.call("census");
      await deliver(blob, `crobarium-${hash.slice(0, 10)}-${tick}.${extension}`);
    });
}

export const exportPng = exporter("Painting the picture", async ({ engine, easel, status }, report) => {
  const scene = unpack(await engine.bytes("picture"));
  return { blob: await toPng(scene, status.values.picture_size, easel.grain, report), extension: "png" };
});

export const exportSvg = exporter("Writing the picture", async ({ engine }) => ({
  blob: new Blob([await engine.bytes("svg")], { type: "image/svg+xml" }),
  extension: "svg",
}));

export const exportVideo = exporter("Filming", async ({ engine, easel }, report) => {
  const [{ toVideo }, count] = await Promise.all([extra("video"), engine.call("begin_film")]);
  const next = async () => unpack(await engine.bytes("film_frame"));
  const blob = await toVideo({ next, count, size: VIDEO_SIZE, grain: easel.grain }, ["mp4", "webm"], report);
  return { blob, extension: blob.type.replace("video/", "") };
});

export const exportSave = exporter("Saving the world", async ({ engine }) => ({
  blob: new Blob([await engine.bytes("save")]),
  extension: "crobarium",
}));
