// The ways out of the page: the clipboard, the share sheet and downloads.
// Any of them may be denied. Then the page says so, and offers the thing to copy by hand.

import { download } from "./dom.js";
import { offerChoices, offerFile, offerText } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";

/** Characters. A Discord message holds no more. */
export const CHAT_LIMIT = 2000;
/** Browsers inside other apps, which may drop a download and say nothing. */
const IN_AN_APP = /; wv\)|FBA[NV]|Instagram|Line\/|MicroMessenger|Snapchat|musical_ly|(iPhone|iPad)(?!.*Safari)/;

/** @param {string} text @param {string} what Names it in the message, as in "the brain". */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}`);
  } catch {
    offerText(`The clipboard is denied here. Copy ${what} by hand:`, text);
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
export async function share(url, what) {
  try {
    await navigator.share({ title: document.title, url });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(url, what);
  }
}

/**
 * Sends a link. If a chat would cut it, or there is none, it says so first and offers the file.
 * @param {{ url: string, what: string, refusal?: string }} link
 * @param {(url: string, what: string) => Promise<void>} send
 * @param {() => unknown} saveFile
 */
export async function sendLink({ url, what, refusal }, send, saveFile) {
  const file = { "Save it as a file": saveFile };
  if (refusal) return offerChoices("No link can hold this", refusal, file);
  if (url.length > CHAT_LIMIT) {
    const words = `It has ${url.length.toLocaleString("en")} characters, and some chats cut a link at 2,000. Mail takes it whole.`;
    return offerChoices("That link is long", words, { ...file, [`Send ${what} anyway`]: () => send(url, what) });
  }
  // If the engine took so long that the tap has lapsed, it takes another.
  if (navigator.userActivation?.isActive ?? true) return send(url, what);
  offerChoices("It is ready", "", { [`Send ${what}`]: () => send(url, what) });
}

/** No browser says whether a download has worked. @param {Blob} blob @param {string} name */
export async function deliver(blob, name) {
  download(blob, name);
  if (window.top !== window) return offerFile("Downloads may be denied in this frame.", blob);
  if (IN_AN_APP.test(navigator.userAgent)) return offerFile("This app's browser may drop downloads.", blob);
  toast(`Downloading ${name}`, { offer: ["Nothing came?", () => offerFile("If the download was dropped:", blob)] });
}
