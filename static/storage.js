// What the browser keeps between visits: the shelf, stands, and the last two hashes.
// Storage may be denied or full.

import { createStore, get, getMany, keys, promisifyRequest, update } from "idb-keyval";
import { offerText } from "./menus/dialog.js";

const LAST_MINTS = "mints";
const TEXT_KEY = /^(brain|stand) /;
export const NO_STORAGE = "This browser's storage is denied or full.";

/** The store that idb-keyval's own functions use. */
const inTransaction = createStore("keyval-store", "keyval");
/** Tells other tabs which keys have changed. */
const otherTabs = openChannel();

let hasAskedToPersist = false;

/** A sandboxed frame may be refused one. */
function openChannel() {
  try {
    return new BroadcastChannel("storage");
  } catch {
    return null;
  }
}

/** Asks the browser not to clear its storage unbidden. Some ask the user, so this waits until they keep something. */
export function persist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : "");

/**
 * Carries out `store` effects, all or none, and then shows a message that counts on them.
 * A write to a key that another tab has changed goes back to the engine, to be merged.
 * @param {Effect[]} writes
 * @param {import("./player.js").Player} player
 * @param {(trouble: string) => void} announce Is given a sentence on why nothing was stored, if nothing was.
 */
export async function store(writes, player, announce) {
  const offer = writes.find((write) => write.offer)?.offer;
  const clashes = await commit(writes).catch(() => null);
  if (!clashes) {
    announce(`${NO_STORAGE} That lasts only until this page is closed.`);
    if (offer) offerText(`${NO_STORAGE} To keep this, copy it by hand:`, offer);
    return;
  }
  if (offer || writes.length > 1) persist();
  otherTabs?.postMessage(writes.filter(({ expected }) => expected !== null).map(({ key }) => key));
  if (clashes.length) await player.change("reconcile", clashes);
  announce("");
}

/** Gives the writes that were turned back, each with what it found. @param {Effect[]} writes */
function commit(writes) {
  return inTransaction("readwrite", async (entries) => {
    /** @type {string[][]} */
    const clashes = [];
    const done = promisifyRequest(entries.transaction);
    const writing = async () => {
      for (const { key, value, expected } of writes) {
        const found = asText(await promisifyRequest(entries.get(key)));
        if (value === null) entries.delete(key);
        else if (expected !== null && found && found !== expected) clashes.push([key, expected, value, found]);
        else entries.put(value, key);
      }
    };
    await Promise.all([writing(), done]);
    return clashes;
  });
}

/** @param {(names: string[]) => unknown} changed Is given the keys that another tab has written to. */
export function watchOtherTabs(changed) {
  otherTabs?.addEventListener("message", ({ data }) => data.length && changed(data));
}

/**
 * Some keys and their text, or else all the brains and stands. Storage that is denied or damaged only seems empty.
 * @param {string[]} [only]
 */
export async function storedEntries(only) {
  try {
    const names = only ?? (await keys()).filter((key) => typeof key === "string" && TEXT_KEY.test(key));
    const values = await getMany(names);
    return values.map((value, i) => [names[i], asText(value)]);
  } catch {
    return [];
  }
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
