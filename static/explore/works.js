// What the visitor has made or kept. Each is an entry of its own in storage, so that two tabs can't overwrite each other.

import { del, get, getMany, keys, set } from "idb-keyval";
import { linkAt } from "../address.js";
import { newCanvas } from "../dom.js";
import { offerFile } from "../menus/dialog.js";
import { toast } from "../menus/toast.js";
import { spent } from "../paint/jpeg.js";
import { pixelSize } from "../paint/scene.js";
import { NO_STORAGE, persist } from "../storage.js";

/**
 * @typedef {import("../player.js").Player} Player
 * @typedef {object} Work It opens from its link if it has one, and otherwise from its save.
 * @property {string} key
 * @property {number} time
 * @property {boolean} [kept] Whether the visitor asked for it to be kept.
 * @property {string} [link]
 * @property {ArrayBuffer} [save]
 * @property {ArrayBuffer} [picture] A JPEG.
 */

const PREFIX = "work ";
/** Earlier releases kept one save, under this key. */
const KEPT_WORLD = "world";
const THUMBNAIL = 320;
/** Milliseconds after a change at which the picture is noted, and then noted again, as it grows. */
const NOTED_AFTER = [1000, 6000, 20_000];

class Works {
  /** @type {Work[]} Newest first. */
  all = [];
  /** @type {number[]} */
  #timers = [];
  /** What the picture on the screen was when it was last seen. */
  #seen = { place: "", link: "" };
  /** @type {Map<string, string>} By place: the key of the work that is being made there. */
  #keys = new Map();
  /** @type {WeakMap<Work, string>} */
  #pictures = new WeakMap();

  /** Storage that is denied or damaged only seems empty. */
  async load() {
    try {
      const names = (await keys()).filter((key) => String(key).startsWith(PREFIX));
      const stored = (await getMany(names)).filter((work) => work?.key && (work.link || work.save));
      const save = await get(KEPT_WORLD);
      this.all = [...stored, ...(save ? [{ key: KEPT_WORLD, time: 0, kept: true, save }] : [])];
      this.all.sort((one, other) => other.time - one.time);
    } catch {}
    return this.all;
  }

  /** Notes the picture on the screen from time to time, once the visitor has put something into it. @param {Player} player */
  watch(player) {
    const { place, isOwn, address, values } = player.status;
    const link = JSON.stringify([address.query, address.fragment, values.picture]);
    // Someone else's picture becomes the visitor's only when they change it.
    const changed = place === this.#seen.place && link !== this.#seen.link;
    if (place !== this.#seen.place || changed) this.#timers.splice(0).forEach(clearTimeout);
    this.#seen = { place, link };
    if (!changed || !isOwn) return;
    const key = this.#keys.get(place) ?? newKey();
    this.#keys.set(place, key);
    // The link is stored at once, as the visitor may leave before a thumbnail is made.
    const url = linkAt(player.status.link, player.tick);
    const picture = this.all.find((work) => work.key === key)?.picture;
    if (url) this.#put({ key, time: Date.now(), link: url, picture }).catch(() => {});
    const note = () => this.#note(player, key, place).catch(() => {});
    this.#timers = NOTED_AFTER.map((delay) => setTimeout(note, delay));
  }

  /** @param {Player} player @param {string} key @param {string} place */
  async #note(player, key, place) {
    const { link, staged } = player.status;
    if (staged || player.status.place !== place) return;
    const url = linkAt(link, player.tick);
    await this.#put({ key, ...(await glimpse(player)), ...(url ? { link: url } : { save: await saveOf(player) }) });
  }

  /** @param {Player} player */
  async keep(player) {
    const save = await saveOf(player);
    try {
      await this.#put({ key: newKey(), kept: true, save, ...(await glimpse(player)) });
      persist();
      toast("Kept in the Gallery");
    } catch {
      await offerFile(NO_STORAGE, new Blob([save]));
    }
  }

  /** @param {Player} player @param {Work} work */
  async open(player, { link, save }) {
    if (link) return player.change("press", "open", 1, link);
    return player.change("press", "load", 1, await new Blob([save ?? ""]).arrayBuffer());
  }

  /** @param {Player} player */
  async openLastKept(player) {
    const last = (await this.load()).find(({ kept }) => kept);
    if (!last) throw new Error("No world has been kept in this browser yet, or its storage is denied.");
    await this.open(player, last);
  }

  /** @param {Work} work @param {() => void} changed */
  async remove(work, changed) {
    await del(work.key);
    this.all = this.all.filter(({ key }) => key !== work.key);
    changed();
    toast("Removed from the Gallery", { offer: ["Undo", () => this.#put(work).then(changed)] });
  }

  /** The address of a work's thumbnail, if it has one. @param {Work} work */
  pictureOf(work) {
    if (work.picture && !this.#pictures.has(work))
      this.#pictures.set(work, URL.createObjectURL(new Blob([work.picture])));
    return this.#pictures.get(work);
  }

  /** @param {Work} work */
  async #put(work) {
    await set(work.key, work.key === KEPT_WORLD ? work.save : work);
    this.all = [work, ...this.all.filter(({ key }) => key !== work.key)].sort((one, other) => other.time - one.time);
  }
}

const newKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("");

/** @param {Player} player */
const saveOf = (player) => player.inTurn(() => player.engine.bytes("save"));

/** The time, and a thumbnail of the canvas. @param {Player} player */
async function glimpse({ easel: { canvas } }) {
  const { width, height } = pixelSize(canvas.height / canvas.width, THUMBNAIL);
  const small = newCanvas(width, height);
  const context = /** @type {CanvasRenderingContext2D} */ (small.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(canvas, 0, 0, width, height);
  return { time: Date.now(), picture: await (await spent(small)).arrayBuffer() };
}

export const works = new Works();
