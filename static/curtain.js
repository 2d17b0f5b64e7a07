// What covers the picture while it loads, or when it can't be shown.

const progress = /** @type {HTMLProgressElement} */ (document.querySelector("#curtain progress"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const remedy = /** @type {HTMLButtonElement} */ (document.getElementById("remedy"));

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
}

/** @param {string} message @param {string} label @param {() => void} action */
export function showTrouble(message, label, action) {
  trouble.textContent = message;
  Object.assign(remedy, { textContent: label, onclick: action, hidden: false });
  document.documentElement.dataset.state = "error";
}
