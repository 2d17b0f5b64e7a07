// The page's address: where the hash and the settings come from.

const HASH_KEYS = ["hash", "fxhash"];

/** The hash as it was given, or null. The engine judges it. */
export function givenHash() {
  if (typeof tokenData !== "undefined" && tokenData?.hash !== undefined) return String(tokenData.hash);
  if (typeof $fx !== "undefined") return $fx.hash;
  const query = new URLSearchParams(location.search);
  const fragment = location.hash.slice(1);
  const inFragment = fragment && !fragment.includes("=") ? new URLSearchParams(`_=${fragment}`).get("_") : null;
  return query.get("hash") || query.get("fxhash") || inFragment;
}

/** @returns {[string, string][]} */
export function givenSettings() {
  return [...new URLSearchParams(location.search)].filter(([name]) => !HASH_KEYS.includes(name));
}

export function randomHash() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return `0x${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** This page's address with another query. @param {string[][]} query */
export function linkTo(query, fragment = "") {
  return Object.assign(new URL(location.href), { search: String(new URLSearchParams(query)), hash: fragment }).href;
}

/** @param {string[][]} query */
export function showAddress(query) {
  try {
    history.replaceState(null, "", linkTo(query, location.hash.includes("=") ? location.hash : ""));
  } catch {
    // A sandboxed frame may not change its address, and has no address bar to show it in.
  }
}
