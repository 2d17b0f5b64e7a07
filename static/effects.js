// Effects: all that commands ask of the browser. `world/replies.py` makes them, and this table carries them out.
// Only `store` is not here: the viewer hands all those of one reply to `storage.js` together.

import { linkAt, linkTo, randomHash, screenShape } from "./address.js";
import { root } from "./dom.js";
import { works } from "./explore/works.js";
import {
  exportGif,
  exportPdf,
  exportPlates,
  exportPlot,
  exportPng,
  exportSave,
  exportSvg,
  exportVideo,
} from "./exports.js";
import { extra } from "./extras.js";
import { showQr } from "./menus/dialog.js";
import { copy, copyWhenReady, deliver, sendLink, share } from "./outbox.js";
import { shareGrowth, sharePicture, shareWallpaper } from "./sharing.js";
import { mintBefore } from "./storage.js";

/**
 * What an effect may work on.
 * @typedef {{ player: import("./player.js").Player, menu: import("./menus/menu.js").Menu }} Page
 */

/** @type {Record<string, (effect: Effect, page: Page) => unknown>} */
const EFFECTS = {
  menu: (_, { menu }) => menu.toggle(),
  reveal: ({ page, name }, { menu }) => menu.reveal(page, name),
  fullscreen: toggleFullscreen,
  press: ({ name, given }, { player }) => player.change("press", name, 1, given),
  random: (_, { player }) => player.change("press", "deal", 1, randomHash()),
  fill: (_, { player }) => player.change("set", "aspect", screenShape()),
  handOnRandom: (_, { player }) => player.change("press", "hand_on", 1, randomHash()),
  handOnLast: async (_, { player }) => player.change("press", "hand_on", 1, await mintBefore(player.status.hash)),

  copyBrain: (_, { player }) => copyWhenReady(player.ask("brain"), "the brain"),
  share: ({ query, fragment, what, file }, page) => {
    const saveFile = () => runEffect(file ? { kind: "download", ...file } : { kind: "save" }, page);
    return sendLink({ url: linkTo({ query, fragment }), what }, share, saveFile);
  },
  download: ({ text, name }) => deliver(new Blob([text], { type: "text/plain" }), name),

  sharePicture: (_, { player }) => sharePicture(player),
  wallpaper: (_, { player }) => shareWallpaper(player),
  growth: (_, { player }) => shareGrowth(player),
  copyLink: (_, { player }) => copyLink(player),
  qr: ({ query, fragment }) => showQrOf(linkTo({ query, fragment })),

  png: (_, { player }) => exportPng(player),
  svg: (_, { player }) => exportSvg(player),
  pdf: (_, { player }) => exportPdf(player),
  plot: (_, { player }) => exportPlot(player),
  plates: (_, { player }) => exportPlates(player),
  gif: (_, { player }) => exportGif(player),
  video: (_, { player }) => exportVideo(player),
  save: (_, { player }) => exportSave(player),

  keep: (_, { player }) => works.keep(player),
  recall: (_, { player }) => works.openLastKept(player),
};

/** @param {Effect} effect @param {Page} page */
export async function runEffect(effect, page) {
  await EFFECTS[effect.kind](effect, page);
}

async function toggleFullscreen() {
  if (!document.fullscreenEnabled) throw new Error("Full screen is denied here. Try adding this to the home screen.");
  await (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
}

/** Copies the link to what the canvas shows. @param {Page["player"]} player */
function copyLink(player) {
  const { link } = player.status;
  const url = linkAt(link, player.tick);
  return sendLink({ url, what: "the link", refusal: link.refusal }, copy, () => exportSave(player));
}

/** @param {string} link */
async function showQrOf(link) {
  const { qrImage } = await extra("qr");
  showQr(qrImage(link), link);
}
