// The brief message over the picture.

import { byId } from "../dom.js";

const element = byId("toast");
let timer = 0;

/** It stays for as long as it takes to read. @param {string} message */
export function toast(message, trouble = false) {
  Object.assign(element, { textContent: message, className: trouble ? "shown trouble" : "shown" });
  clearTimeout(timer);
  timer = setTimeout(() => element.classList.remove("shown"), (trouble ? 4000 : 1200) + message.length * 55);
}
