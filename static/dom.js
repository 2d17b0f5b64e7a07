// Small things that several parts of the page need.

export const root = document.documentElement;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** What the site has written in one of the page's `crobarium-` tags, if anything. @param {string} name */
export const tag = (name) => document.querySelector(`meta[name=crobarium-${name}]`)?.getAttribute("content") ?? null;

/** @param {number} width @param {number} height */
export const newCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

/** @param {string} base64 */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** @param {Blob} blob @returns {Promise<string>} */
export function toBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
  });
}

/** Lets the browser paint and answer taps in the middle of long work. A timer would crawl in a hidden tab. */
export function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
