// All that commands need from the browser: the clipboard, files, storage and the share sheet.
// Any of them may be denied. Then the control says so, and offers the thing to copy by hand.

import { del, get, getMany, keys, set } from "idb-keyval";
import { linkTo, randomHash } from "./address.js";
import { download, root } from "./dom.js";
import { extra } from "./extras.js";
import { offerFile, offerText, showQr, withProgress } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";
import { toPng } from "./paint/png.js";
import { unpack } from "./paint/scene.js";

/**
 * @typedef {import("./player.js").Player} Player
 * @typedef {import("./menus/menu.js").Menu} Menu
 */

const KEPT_WORLD = "world";
const VIDEO_SIZE = 1080;
const NO_STORAGE = "This browser's storage is denied or full.";

/** @param {string} text @param {string} what */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}`);
  } catch {
    offerText(`The clipboard is denied here. Copy ${what} by hand:`, text);
  }
}

/** @param {string} url @param {string} what */
async function share(url, what) {
  try {
    await navigator.share({ title: document.title, url });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(url, what);
  }
}

/** @param {Blob} blob @param {string} name */
async function deliver(blob, name) {
  download(blob, name);
  // A frame that may not download is never told so.
  if (window.top !== window) await offerFile("Downloads may be denied in this frame.", blob);
  else toast(`Saved ${name}`);
}

/** @param {Player} player @param {string} extension */
async function fileName({ engine, status }, extension) {
  return `crobarium-${status.hash.slice(0, 10)}-${(await engine.call("census")).tick}.${extension}`;
}

/**
 * A command that makes a file while the world stands still.
 * @param {string} title
 * @param {(player: Player, report: (share: number) => void) => Promise<[Blob, string]>} make Gives it and its extension.
 */
const exporter = (title, make) => (/** @type {Player} */ player) =>
  player.inTurn(async () => {
    const [blob, extension] = await withProgress(title, (report) => make(player, report));
    await deliver(blob, await fileName(player, extension));
  });

/** @type {Record<string, (player: Player) => Promise<unknown>>} The commands that the engine can't do itself. */
export const BROWSER_COMMANDS = {
  random: (player) => player.change("press", "open", 1, randomHash()),
  share: ({ status }) => share(linkTo(status.link), "the link"),
  copy_link: ({ status }) => copy(linkTo(status.link), "the link"),
  qr: async ({ status }) => showQr((await extra("qr")).qrImage(linkTo(status.link)), linkTo(status.link)),

  async fullscreen() {
    if (!document.fullscreenEnabled) throw new Error("Full screen is denied here. Try adding this to the home screen.");
    await (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  },

  png: exporter("Painting the picture", async ({ engine, stage, status }, report) => {
    const scene = unpack(await engine.bytes("picture"));
    return [await toPng(scene, status.values.picture_size, stage.grain, report), "png"];
  }),
  svg: exporter("Writing the picture", async ({ engine }) => [
    new Blob([await engine.bytes("svg")], { type: "image/svg+xml" }),
    "svg",
  ]),
  video: exporter("Filming", async ({ engine, stage }, report) => {
    const [{ toVideo }, count] = await Promise.all([extra("video"), engine.call("begin_film")]);
    const next = async () => unpack(await engine.bytes("film_frame"));
    const blob = await toVideo({ next, count, size: VIDEO_SIZE, grain: stage.grain }, ["mp4", "webm"], report);
    return [blob, blob.type.replace("video/", "")];
  }),
  save: exporter("Saving the world", async ({ engine }) => [new Blob([await engine.bytes("save")]), "crobarium"]),

  async keep(player) {
    const save = await player.inTurn(() => player.engine.bytes("save"));
    try {
      await set(KEPT_WORLD, save);
      toast("Kept in this browser");
    } catch {
      await offerFile(NO_STORAGE, new Blob([save]));
    }
  },

  async recall(player) {
    let save;
    try {
      save = await get(KEPT_WORLD);
    } catch {
      throw new Error(`${NO_STORAGE} Load a world from a file instead.`);
    }
    if (save === undefined) throw new Error("No world has been kept in this browser yet.");
    await player.change("press", "load", 1, await new Blob([save]).arrayBuffer());
  },
};

/** @type {Record<string, (errand: Errand, menu: Menu) => unknown>} */
const ERRANDS = {
  copy: ({ text, what }) => copy(text, what),
  share: ({ query, fragment, what }) => share(linkTo(query, fragment), what),
  download: ({ text, name }) => deliver(new Blob([text], { type: "text/plain" }), name),
  reveal: ({ page, name }, menu) => menu.reveal(page, name),
  async store({ key, value, offer }) {
    try {
      await (value === null ? del(key) : set(key, value));
    } catch {
      if (offer) offerText(`${NO_STORAGE} To keep this, copy it by hand:`, offer);
    }
  },
};

/** The shelf's entries, as keys and text. Storage that is denied or damaged is only an empty shelf. */
export async function storedBrains() {
  try {
    const names = (await keys()).filter((key) => typeof key === "string" && key.startsWith("brain "));
    return (await getMany(names)).map((value, i) => [names[i], typeof value === "string" ? value : ""]);
  } catch {
    return [];
  }
}

/** @param {Errand} errand @param {Menu} menu */
export async function runErrand(errand, menu) {
  await ERRANDS[errand.kind](errand, menu);
}

/**
 * What a command takes, or null if the user has yet to give it.
 * @param {Command} command
 * @param {Menu} menu
 * @returns {Promise<string | ArrayBuffer | null>}
 */
export async function gather({ takes, limit }, menu) {
  if (takes === "file") return chooseFile(limit);
  if (takes !== "clipboard") return takes ? menu.textOf(takes) : "";
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new Error("The clipboard is denied here. Paste into the box by hand, and then load it.");
  }
}

/** @param {number} limit */
async function chooseFile(limit) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  const file = input.files?.[0];
  if (file && file.size > limit) throw new Error(`${file.name} is over the limit of ${limit / 1e6} MB.`);
  return file ? file.arrayBuffer() : null;
}
