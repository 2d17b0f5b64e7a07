// What the browser keeps between visits: the shelf, and one saved world. Storage may be denied or full.

import { del, get, getMany, keys, set } from "idb-keyval";
import { offerFile, offerText } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";

/** @typedef {import("./player.js").Player} Player */

const KEPT_WORLD = "world";
const SHELF_PREFIX = "brain ";
const NO_STORAGE = "This browser's storage is denied or full.";

/**
 * @param {string} key
 * @param {string | null} value Null deletes it.
 * @param {string} offer What to show for copying by hand if that fails, if anything.
 */
export async function store(key, value, offer) {
  try {
    await (value === null ? del(key) : set(key, value));
  } catch {
    if (offer) offerText(`${NO_STORAGE} To keep this, copy it by hand:`, offer);
  }
}

/** The shelf's entries, as keys and text. Storage that is denied or damaged is only an empty shelf. */
export async function storedBrains() {
  try {
    const names = (await keys()).filter((key) => typeof key === "string" && key.startsWith(SHELF_PREFIX));
    const values = await getMany(names);
    return values.map((value, i) => [names[i], typeof value === "string" ? value : ""]);
  } catch {
    return [];
  }
}

/** @param {Player} player */
export async function keepWorld(player) {
  const save = await player.inTurn(() => player.engine.bytes("save"));
  try {
    await set(KEPT_WORLD, save);
    toast("Kept in this browser");
  } catch {
    await offerFile(NO_STORAGE, new Blob([save]));
  }
}

/** @param {Player} player */
export async function recallWorld(player) {
  let save;
  try {
    save = await get(KEPT_WORLD);
  } catch {
    throw new Error(`${NO_STORAGE} Load a world from a file instead.`);
  }
  if (save === undefined) throw new Error("No world has been kept in this browser yet.");
  await player.change("press", "load", 1, await new Blob([save]).arrayBuffer());
}
