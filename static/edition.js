// On an edition's site: the token's number, and the way to its gallery.

import { byId, tag } from "./dom.js";

/** @param {string} hash The open mint's, which may no longer be this page's token. */
export function showEdition(hash) {
  const gallery = tag("gallery");
  // In a marketplace's frame, the marketplace is the gallery.
  if (!gallery || window.top !== window) return;
  const textContent = hash === tag("token") ? `#${tag("number")} · Gallery` : "Gallery";
  Object.assign(byId("gallery"), { href: gallery, textContent, hidden: false });
}
