// Share's three ways to send the picture itself: as it is, as a wallpaper, and as a film of it growing.

import { linkAt } from "./address.js";
import { fileOf, filming } from "./exports.js";
import { offerChoices } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";
import { CHAT_LIMIT, deliver } from "./outbox.js";
import { toJpeg } from "./paint/jpeg.js";
import { pixelSize, unpack } from "./paint/scene.js";

/** @typedef {import("./player.js").Player} Player */

const SENT_SIZE = 2048;
/** Ten seconds of this stay under the 10 MB that chats take. */
const BITRATE = 6_000_000;

/** @param {Player} player @param {(height: number) => { width: number, height: number }} sizeFor */
function jpegOf(player, sizeFor) {
  return fileOf(player, "Painting the picture", async ({ engine, easel }) => {
    const scene = unpack(await engine.bytes("picture"));
    return { blob: await toJpeg(scene, sizeFor(scene.height), easel.grain), extension: "jpg" };
  });
}

/** @param {Player} player */
export async function sharePicture(player) {
  const url = linkAt(player.status.link, player.tick);
  const file = await jpegOf(player, (height) => pixelSize(height, SENT_SIZE));
  if (url.length <= CHAT_LIMIT) return sendSoon(file, url);
  const words = `Its link has ${url.length.toLocaleString("en")} characters, and some chats cut a link at 2,000.`;
  offerChoices("That link is long", words, {
    "Send the picture alone": () => send(file),
    "Send both anyway": () => send(file, url),
  });
}

/** @param {Player} player */
export async function shareWallpaper(player) {
  const [short, long] = [screen.width, screen.height]
    .map((side) => Math.round(side * devicePixelRatio))
    .sort((a, b) => a - b);
  const size = innerHeight > innerWidth ? { width: short, height: long } : { width: long, height: short };
  await sendSoon(await jpegOf(player, () => size));
}

/** @param {Player} player */
export async function shareGrowth(player) {
  await sendSoon(await fileOf(player, "Filming", filming("toVideo", "growth", BITRATE)));
}

/** A share sheet opens only within a tap, so if that has lapsed it asks for another. @param {File} file */
function sendSoon(file, url = "") {
  if (!navigator.canShare?.({ files: [file] }) || (navigator.userActivation?.isActive ?? true)) return send(file, url);
  offerChoices("It is ready", "", { "Send it": () => send(file, url), "Save it": () => deliver(file, file.name) });
}

/** Where there is no share sheet for files, the file is downloaded and the link copied. @param {File} file */
async function send(file, url = "") {
  try {
    // Apps drop a `url` that comes with a file, and keep a `text`.
    if (navigator.canShare?.({ files: [file] }))
      return await navigator.share({ files: [file], ...(url && { text: url }) });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  }
  await deliver(file, file.name);
  const copied =
    url &&
    (await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ));
  if (copied) toast("The picture is downloading, and its link is copied");
}
