// What covers the picture while it loads, or when it can't be shown.

import { byId, root } from "./dom.js";

const progress = /** @type {HTMLProgressElement} */ (document.querySelector("#curtain progress"));

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
  if (share) return;
  byId("trouble").textContent = "";
  byId("remedy").hidden = true;
  root.dataset.state = "loading";
}

/** Shows a token's preview, if there is one, until the artwork itself has come. @param {string} source */
export function showPoster(source) {
  const poster = /** @type {HTMLImageElement} */ (byId("poster"));
  poster.onload = () => poster.removeAttribute("hidden");
  poster.src = source;
}

/** @param {Palette} palette */
export function showPalette({ name, ground, ramps }) {
  const chip = (/** @type {string} */ colour) => {
    const element = document.createElement("i");
    element.style.background = colour;
    return element;
  };
  Object.assign(byId("palette"), { title: name }).replaceChildren(...ramps.flat().map(chip));
  byId("palette").style.background = ground;
}

/** @param {string} message @param {string} label @param {() => void} action */
export function showTrouble(message, label, action) {
  byId("trouble").textContent = message;
  Object.assign(byId("remedy"), { textContent: label, onclick: action, hidden: false });
  root.dataset.state = "error";
}

/**
 * Shows a bad hash in a box, to be put right.
 * @param {string} text
 * @param {(text: string) => Promise<unknown>} open It rejects with the cause if that is still no hash.
 */
export function offerCorrection(text, open) {
  const field = byId("correction");
  const box = /** @type {HTMLTextAreaElement} */ (field.firstElementChild);
  const submit = () => open(box.value).catch((error) => byId("trouble").replaceChildren(error.message));
  field.hidden = false;
  box.value = text;
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  };
  field.lastElementChild?.addEventListener("click", submit);
}

/** Shows progress before the first frame. @param {string} title @param {(report: (share: number) => void) => Promise<void>} work */
export async function withCurtainProgress(title, work) {
  let stopped = false;
  const stop = () => {
    stopped = true;
  };
  byId("trouble").textContent = title;
  Object.assign(byId("remedy"), { textContent: "Start from here", onclick: stop, hidden: false });
  try {
    await work((share) => {
      if (stopped) throw new DOMException("Stopped", "AbortError");
      progress.value = share;
    });
  } finally {
    byId("trouble").textContent = "";
    byId("remedy").hidden = true;
  }
}
