// The ways out of the page: the clipboard, the share sheet and downloads.
// Any of them may be denied. Then the page says so, and offers the thing to copy by hand.

import { download } from "./dom.js";
import { offerFile, offerTap, offerText } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";

/**
 * @param {string} text
 * @param {string} what Names it in the message, as in "the brain".
 * @param {string} warning What it lacks, if anything.
 */
export async function copy(text, what, warning = "") {
  try {
    await navigator.clipboard.writeText(text);
    toast(warning ? `Copied ${what}. ${warning}` : `Copied ${what}`, { trouble: !!warning });
  } catch {
    offerText(`${warning} The clipboard is denied here. Copy ${what} by hand:`.trim(), text);
  }
}

/**
 * Asks for the clipboard within the tap, as Safari requires, for text that the engine has yet to give.
 * @param {Promise<string>} text
 * @param {string} what
 */
export async function copyWhenReady(text, what) {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast(`Copied ${what}`);
  } catch {
    await copy(await text, what);
  }
}

/** Where there is no share sheet, the link is copied. @param {string} url @param {string} what */
export async function share(url, what, warning = "") {
  try {
    await navigator.share({ title: document.title, url });
    if (warning) toast(`Shared ${what}. ${warning}`, { trouble: true });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(url, what, warning);
  }
}

/**
 * Shares a link that the engine has made. If that took so long that the tap has lapsed, it asks for another.
 * @param {string} url
 * @param {string} what
 */
export async function shareLate(url, what, warning = "") {
  if (navigator.userActivation?.isActive ?? true) return share(url, what, warning);
  offerTap(`Send ${what}`, () => share(url, what, warning));
}

/** @param {Blob} blob @param {string} name */
export async function deliver(blob, name) {
  download(blob, name);
  // A frame that may not download is never told so.
  if (window.top !== window) await offerFile("Downloads may be denied in this frame.", blob);
  else toast(`Saved ${name}`);
}
