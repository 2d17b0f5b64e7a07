// What the browser keeps between visits: the shelf, stands, one saved world, and the last two hashes.
// Storage may be denied or full.

import { del, get, getMany, keys, set, update } from "idb-keyval";
import { offerFile, offerText } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";

/** @typedef {import("./player.js").Player} Player */

const KEPT_WORLD = "world";
const LAST_MINTS = "mints";
const TEXT_KEY = /^(brain|stand) /;
const NO_STORAGE = "This browser's storage is denied or full.";

let hasAskedToPersist = false;

/** Asks the browser not to clear its storage unbidden. Some ask the user, so this waits until they keep something. */
export function persist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * @param {string} key
 * @param {string | null} value Null deletes it.
 * @param {string} offer What to show for copying by hand if that fails, if anything.
 */
export async function store(key, value, offer) {
  try {
    await (value === null ? del(key) : set(key, value));
    if (offer) persist();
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
    persist();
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

/** @param {unknown} stored @param {string} hash The hashes in storage, the latest first, but for this one. */
const othersThan = (stored, hash) => (Array.isArray(stored) ? stored : []).filter((other) => other !== hash);

/** Notes that a hash has been opened. @param {string} hash */
export async function noteMint(hash) {
  try {
    await update(LAST_MINTS, (stored) => [hash, ...othersThan(stored, hash).slice(0, 1)]);
  } catch {
    // Only "On my last mint" needs it, and that says when there is none.
  }
}

/** The last hash that was opened, other than this one. @param {string} hash */
export async function mintBefore(hash) {
  let stored;
  try {
    stored = await get(LAST_MINTS);
  } catch {
    throw new Error(`${NO_STORAGE} Paste the hash of your mint instead.`);
  }
  const [last] = othersThan(stored, hash);
  if (!last) throw new Error("This browser has opened no other mint. Try a random one.");
  return String(last);
}
