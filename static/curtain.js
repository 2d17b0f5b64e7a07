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
