// Previews of other mints, and hashes that have some features. The engine makes both in short bursts.

import { randomHash } from "../address.js";
import { fromBase64 } from "../dom.js";
import { toJpeg } from "../paint/jpeg.js";
import { pixelSize, unpack } from "../paint/scene.js";

const SIZE = 400;
/** How many hashes are tried in one burst of a search. */
export const TRIED_AT_ONCE = 24;

/**
 * A mint's preview as an object URL, which takes far less memory than a canvas. Null if it is no longer wanted.
 * @param {import("../engine.js").Engine} engine
 * @param {import("./favourites.js").Mint} mint
 * @param {() => boolean} isWanted
 */
export async function previewOf(engine, { hash, chosen }, isWanted) {
  let packed = "";
  while (!packed) {
    if (!isWanted()) return null;
    packed = await engine.call("preview", hash, chosen);
  }
  const scene = unpack(fromBase64(packed).buffer);
  return URL.createObjectURL(await toJpeg(scene, pixelSize(scene.height, SIZE)));
}

/**
 * Some fresh hashes whose mints have these features. There may be none.
 * @param {import("../player.js").Player} player
 * @param {string[][]} chosen
 * @param {Record<string, string>} wanted
 * @returns {Promise<string[]>}
 */
export async function freshHashes(player, chosen, wanted) {
  if (!Object.keys(wanted).length) return [randomHash()];
  return player.engine.call("having", Array.from({ length: TRIED_AT_ONCE }, randomHash), chosen, wanted);
}
