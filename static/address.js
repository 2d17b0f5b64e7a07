// The page's address. The engine reads it; this knows only enough to start before the engine has come.

import { root, tag } from "./dom.js";

const marketplace = typeof $fx === "undefined" ? null : $fx;
/** fxhash's script reads only its own parameter. */
const HASH_KEY = marketplace ? "fxhash" : "hash";
/** An edition has a page for each token, whose tags show that token's picture in a chat. */
const OWN_PAGE = tag("token") && location.pathname;
/** A picture is at most this many times as long as it is broad. */
const LONGEST_SHAPE = 3;
const ESCAPED_HASH = /hash%(25)*3D|(&|%26)(amp;|amp%3B)+(fx)?hash=./i;

/** The hash that the page's host has set, which beats any in the address. */
export function hostsHash() {
  return typeof tokenData !== "undefined" && tokenData?.hash !== undefined ? String(tokenData.hash) : null;
}

/** The hash as it was given, or null. The engine judges it. */
export function givenHash() {
  const query = new URLSearchParams(location.search);
  return hostsHash() ?? (query.get("hash") || query.get("fxhash") || hashInFragment() || tag("token"));
}

/** A fragment with no `=` in it is a hash. */
export function hashInFragment() {
  const fragment = new URLSearchParams(`_=${location.hash.slice(1)}`).get("_");
  return fragment && !fragment.includes("=") ? fragment : null;
}

/** The bare address of a site that has no project or host of its own is the front door. */
export const AT_THE_DOOR = !location.search && !location.hash && !marketplace && !tag("project") && !givenHash();

/** The window's width and height, as far as a picture can be that long. */
export function screenShape() {
  const { clientWidth: width, clientHeight: height } = root;
  return `${Math.min(width, LONGEST_SHAPE * height) || 1}:${Math.min(height, LONGEST_SHAPE * width) || 1}`;
}

/** The address to open. If it names no mint, one is picked, and shown in it. */
export function firstAddress() {
  if (AT_THE_DOOR)
    return replaceHash(randomHash(), Object.entries({ world: "seabed", series: "2", aspect: screenShape() }));
  if (OWN_PAGE && givenHash() === tag("token")) return replaceHash(tag("token") ?? "");
  if (givenHash() !== null || ESCAPED_HASH.test(location.href)) return location.href;
  return replaceHash(marketplace?.hash ?? randomHash());
}

/** Puts another hash in the address, and gives that address. @param {string} hash @param {string[][]} more */
export function replaceHash(hash, more = []) {
  const others = [...new URLSearchParams(location.search)].filter(([name]) => !["hash", "fxhash"].includes(name));
  const address = linkTo({
    query: [["hash", hash], ...more, ...others],
    fragment: hashInFragment() ? "" : location.hash,
  });
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may not change its address, and has no address bar to show it in.
  }
  return address;
}

export function randomHash() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return `0x${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** This page's address with another query and fragment. @param {{ query: string[][], fragment: string }} address */
export function linkTo({ query, fragment }) {
  const search = new URLSearchParams(query.map(([name, value]) => [name === "hash" ? HASH_KEY : name, value]));
  const page = OWN_PAGE && (search.get(HASH_KEY) === tag("token") ? OWN_PAGE : "index.html");
  return Object.assign(new URL(page || location.href, location.href), { search: String(search), hash: fragment }).href;
}

/** The link to a world at some tick, or nothing if no link can make it. @param {Address} address @param {number} tick */
export const linkAt = ({ query, fragment, refusal }, tick) =>
  refusal ? "" : linkTo({ query: tick ? [...query, ["tick", String(tick)]] : query, fragment });
