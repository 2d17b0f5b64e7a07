// The one dialog: progress that can be cancelled, a QR code, or something to copy by hand.

import { html, nothing, render } from "lit-html";
import { breathe, toBase64 } from "../dom.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {string} title @param {unknown} body */
function open(title, body, dismissal = "Close") {
  render(nothing, dialog);
  render(
    html`<h2 id="dialog-title">${title}</h2>
      ${body}
      <button type="button" class="dismissal" @click=${() => dialog.close()}>${dismissal}</button>`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

/**
 * Runs work behind a progress bar. Once it is cancelled, the work's next report throws.
 * @template T
 * @param {string} title
 * @param {(report: (share: number) => void) => Promise<T>} work
 */
export async function withProgress(title, work) {
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: title });
  open(title, bar, "Cancel");
  const report = (/** @type {number} */ share) => {
    if (!dialog.open) throw new DOMException("Cancelled", "AbortError");
    bar.value = share;
  };
  try {
    await breathe();
    const result = await work(report);
    report(1);
    return result;
  } finally {
    dialog.close();
  }
}

/** @param {string} reason @param {string} text */
export function offerText(reason, text) {
  const selectAll = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => target.select();
  const box = html`<textarea readonly rows="5" aria-label="Text to copy" .value=${text} @focus=${selectAll}></textarea>`;
  open("Copy by hand", html`<p>${reason}</p>${box}`);
}

/** @param {string} title @param {string} words @param {Record<string, () => unknown>} choices By label. */
export const offerChoices = (title, words, choices) => ask(title, html`<p ?hidden=${!words}>${words}</p>`, choices);

/**
 * Asks what to do. The answer comes within a tap, which browsers require for sharing and copying.
 * @param {string} title
 * @param {unknown} body
 * @param {Record<string, () => unknown>} choices By label.
 */
export function ask(title, body, choices) {
  const buttons = Object.entries(choices).map(([label, action]) => {
    const tapped = () => {
      dialog.close();
      action();
    };
    return html`<button type="button" @click=${tapped}>${label}</button>`;
  });
  open(title, html`${body}${buttons}`);
}

/** @param {string} reason @param {Blob} blob */
export async function offerFile(reason, blob) {
  if (/^(text|image\/svg|application\/json)/.test(blob.type)) {
    return offerText(`${reason} Copy this into a file:`, await blob.text());
  }
  if (blob.type === "application/pdf")
    return offerText(`${reason} Open this page by itself to save a PDF:`, location.href);
  if (!blob.type) return offerText(`${reason} Copy this into a file, which loads as it is:`, await toBase64(blob));
  const source = URL.createObjectURL(blob);
  const media = blob.type.startsWith("image")
    ? html`<img src=${source} alt="The finished artwork" />`
    : html`<video src=${source} controls loop muted playsinline></video>`;
  open("Save by hand", html`<p>${reason} Hold or right-click this to save it:</p>${media}`);
  new MutationObserver((_, observer) => {
    URL.revokeObjectURL(source);
    observer.disconnect();
  }).observe(dialog, { childList: true });
}

/** @param {string} image @param {string} link */
export function showQr(image, link) {
  const words = html`<p class="small link">${link}</p>`;
  open("Scan to open this mint", html`<img src=${image} alt="QR code" />${words}`);
}
