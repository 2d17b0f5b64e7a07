// Asks the user for what a command takes: a file, the clipboard, or the text in a box.

const MEGABYTE = 1e6;

/**
 * What a command takes, or null if the user has yet to give it.
 * @param {Command} command
 * @param {import("./menus/menu.js").Menu} menu
 * @returns {Promise<string | ArrayBuffer | null>}
 */
export async function gather({ takes, limit }, menu) {
  if (!takes) return "";
  if (takes === "file") return readFile(limit ?? 0);
  if (takes === "clipboard") return readClipboard();
  return menu.textOf(takes);
}

async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new Error("The clipboard is denied here. Paste into the box by hand, and then load it.");
  }
}

/** @param {number} limit In bytes. */
async function readFile(limit) {
  const file = await chooseFile();
  if (file) checkSize(file, limit);
  return file?.arrayBuffer() ?? null;
}

/** @param {Blob} file @param {number} limit In bytes. */
export function checkSize(file, limit) {
  if (file.size > limit) throw new Error(`${nameOf(file)} is over the limit of ${limit / MEGABYTE} MB.`);
}

/** @param {Blob} file */
export const nameOf = (file) => (file instanceof File ? file.name : "That file");

export async function chooseFile(accept = "") {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, accept });
  // iOS may collect an input that is not in the document, before it has answered.
  document.body.append(input);
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  input.remove();
  return input.files?.[0];
}
