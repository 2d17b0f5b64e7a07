// The ways in for a photo: chosen or taken with the camera, pasted, or dropped.

import { extra } from "./extras.js";
import { checkSize, chooseFile, nameOf } from "./inputs.js";
import { ask } from "./menus/dialog.js";
import { toast } from "./menus/toast.js";

/** @typedef {import("./player.js").Player} Player */

const MOST_BYTES = 100e6;

/** @param {Player} player @param {Blob} file */
export async function loadPhoto(player, file) {
  checkSize(file, MOST_BYTES);
  const { width, height, data } = await (await extra("images")).pixelsOf(file, nameOf(file));
  await player.change("load_picture", width, height, data.buffer);
}

/** A phone offers its camera too. @param {Player} player */
export async function choosePhoto(player) {
  const file = await chooseFile("image/*,.heic,.heif");
  if (file) await loadPhoto(player, file);
}

/** @param {Player} player @param {(crop: string) => unknown} take */
export async function cropPhoto(player, take) {
  const [{ Cropper }, photo] = await Promise.all([extra("images"), player.ask("photo")]);
  const cropper = new Cropper(photo);
  ask("Crop", cropper.element, { "Draw this part": () => take(cropper.crop) });
}

/** @param {Player} player */
export function watchPhotos(player) {
  /** @param {Event} event @param {DataTransfer | null} transfer */
  const take = (event, transfer) => {
    const [file] = transfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    loadPhoto(player, file).catch(({ message }) => toast(message, { trouble: true }));
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // Text that is copied from a document may come with a picture of itself.
    const isTyping = document.activeElement?.matches("input, textarea") && event.clipboardData?.getData("text");
    if (!isTyping) take(event, event.clipboardData);
  });
}
