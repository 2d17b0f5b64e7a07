// What the browser keeps between visits: the shelf, stands, and one saved world. Storage may be denied or full.

import { del, get, getMany, keys, set } from "idb-keyval";
import { offerFile, offerText } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";

/** @typedef {import("./player.js").Player} Player */

const KEPT_WORLD = "world";
const TEXT_KEY = /^(brain|stand) /;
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

/** The brains and stands, as keys and text. Storage that is denied or damaged only seems empty. */
export async function storedEntries() {
  try {
    const names = (await keys()).filter((key) => typeof key === "string" && TEXT_KEY.test(key));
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
    const before = await get(KEPT_WORLD);
    await set(KEPT_WORLD, save);
    if (before === undefined) return toast("Kept in this browser");
    const putBack = () => set(KEPT_WORLD, before).then(() => toast("The world from before is kept again"));
    toast("Kept in this browser, in place of the last", { offer: ["Undo", putBack] });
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
