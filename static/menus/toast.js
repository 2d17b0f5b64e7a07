// The brief message over the picture.

import { byId } from "../dom.js";

/** Milliseconds: to notice a message, to read each character, and more for trouble or to take up an offer. */
const GLANCE = 1200;
const PER_CHARACTER = 55;
const TO_THINK = 5000;

const element = byId("toast");
const button = /** @type {HTMLButtonElement} */ (element.querySelector("button"));
let timer = 0;

/**
 * It stays for as long as it takes to read.
 * @param {string} message
 * @param {{ trouble?: boolean, offer?: [label: string, action: () => unknown] }} [options]
 */
export function toast(message, { trouble = false, offer } = {}) {
  byId("message").textContent = message;
  element.className = trouble ? "shown trouble" : "shown";
  showOffer(offer);
  clearTimeout(timer);
  timer = setTimeout(hide, GLANCE + message.length * PER_CHARACTER + (trouble || offer ? TO_THINK : 0));
}

/** @param {[string, () => unknown] | undefined} offer */
function showOffer(offer) {
  button.hidden = !offer;
  button.textContent = offer?.[0] ?? "";
  // Undo's own message offers Redo in the same place, where a double tap would take it.
  button.onclick = ({ detail }) => detail < 2 && offer?.[1]();
}

function hide() {
  element.classList.remove("shown");
  showOffer(undefined);
}
