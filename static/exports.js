// Files made from the world: pictures, video and saves. The world stands still while one is made.

import { html } from "lit-html";
import { linkAt } from "./address.js";
import { fromBase64 } from "./dom.js";
import { extra } from "./extras.js";
import { ask, withProgress } from "./menus/dialog.js";
import { deliver } from "./outbox.js";
import { toJpeg } from "./paint/jpeg.js";
import { toPng } from "./paint/png.js";
import { pixelSize, unpack } from "./paint/scene.js";

/**
 * @typedef {import("./player.js").Player} Player
 * @typedef {(player: Player, report: (share: number) => void) => Promise<{ blob: Blob, extension: string }>} Maker
 */

const PROOF_SIZE = 1400;

/** Makes a file behind a progress bar with this title. @param {Player} player @param {string} title @param {Maker} make */
export function fileOf(player, title, make) {
  const made = player.inTurn(async () => {
    const { blob, extension } = await withProgress(title, (report) => make(player, report));
    const { hash, tick } = await player.engine.call("census");
    return new File([blob], `crobarium-${hash.slice(0, 10)}-${tick}.${extension}`, { type: blob.type });
  });
  // Making a still has the engine paint the screen afresh.
  return made.finally(() => void player.change("status").catch(() => {}));
}

/** @param {string} title @param {Maker} make */
const exporter = (title, make) => async (/** @type {Player} */ player) => {
  const file = await fileOf(player, title, make);
  await deliver(file, file.name);
};

/** The engine's file of this kind, with its size and DPI and the link that remakes it. @param {Player} player @param {string} kind */
async function still({ engine, status, tick }, kind) {
  const link = linkAt(status.link, tick);
  return { link, ...(await engine.call("begin_still", kind, link.split("?")[0])), bytes: await engine.bytes("still") };
}

export const exportPng = exporter("Painting the picture", async (player, report) => {
  const { bytes, ...facts } = await still(player, "png");
  return { blob: await toPng(unpack(bytes), facts, player.easel.grain, report), extension: "png" };
});

/** @param {string} extension @param {string} type */
const shapesExporter = (extension, type) =>
  exporter("Writing the picture", async (player) => ({
    blob: new Blob([(await still(player, extension)).bytes], { type }),
    extension,
  }));

export const exportSvg = shapesExporter("svg", "image/svg+xml");
export const exportPdf = shapesExporter("pdf", "application/pdf");

/** It shows how the file will print, and then offers to save it. @param {string} kind @param {string} extension @param {string} type */
const proofedExporter = (kind, extension, type) => async (/** @type {Player} */ player) => {
  let [summary, proof] = ["", ""];
  const file = await fileOf(player, `Making the ${kind}`, async () => {
    const made = await still(player, kind);
    ({ summary, proof } = made);
    return { blob: new Blob([made.bytes], { type }), extension: `${kind}.${extension}` };
  });
  const scene = proof ? unpack(fromBase64(proof).buffer) : null;
  const source = URL.createObjectURL(scene ? await toJpeg(scene, pixelSize(scene.height, PROOF_SIZE)) : file);
  const image = html`<img class="proof" alt="As it will print" src=${source} @load=${() => URL.revokeObjectURL(source)} />`;
  ask(`Your ${kind}`, html`${image}<p>${summary}</p>`, { "Save it": () => deliver(file, file.name) });
};

export const exportPlot = proofedExporter("plot", "svg", "image/svg+xml");
export const exportPlates = proofedExporter("plates", "pdf", "application/pdf");

/** @param {"toVideo" | "toGif"} encoder @param {string} kind @returns {Maker} */
export const filming =
  (encoder, kind, bitrate = 0) =>
  async ({ engine, easel, status }, report) => {
    const [encoders, facts] = await Promise.all([extra("video"), engine.call("begin_film", kind)]);
    const next = async () => unpack(await engine.bytes("film_frame"));
    const blob = await encoders[encoder](
      { ...facts, bitrate, next, grain: easel.grain, link: linkAt(status.link, facts.tick) },
      report,
    );
    return { blob, extension: blob.type.split("/")[1] };
  };

export const exportVideo = exporter("Filming", filming("toVideo", "video"));
export const exportGif = exporter("Filming", filming("toGif", "gif"));

export const exportSave = exporter("Saving the world", async ({ engine }) => ({
  blob: new Blob([await engine.bytes("save")]),
  extension: "crobarium",
}));
