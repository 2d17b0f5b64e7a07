// What stands over the picture: a caption, a score, a legend, and the buttons that lead back from whatever is going on.

import { html, nothing, render } from "lit-html";
import { byId, root } from "./dom.js";
import { showEdition } from "./edition.js";
import { showBlocks } from "./menus/blocks.js";

/** Each button's id, and the command that it gives. */
const BUTTONS = {
  another: "random",
  clear: "clear_own",
  play: "paused",
  leave: "leave",
  unfollow: "unfollow",
  undo: "undo",
  redo: "redo",
};

/** The hash in which the visitor last had nothing of their own, or made it. */
let madeIn = "";

/** @param {(name: string) => unknown} press @param {(name: string, value: unknown) => unknown} set */
export function watchOverlay(press, set) {
  for (const [id, name] of Object.entries(BUTTONS)) byId(id).onclick = () => press(name);
  byId("dry").onclick = () => set("brush", "off");
}

/** @param {Status} status */
export function showOverlay({
  hash,
  values,
  ownThings,
  staged,
  brushing,
  following,
  caption,
  score,
  legend,
  undo,
  redo,
}) {
  root.toggleAttribute("data-staged", staged);
  root.toggleAttribute("data-brushing", brushing);
  showEdition(hash);
  byId("worlds").textContent = values.world;
  byId("worlds").ariaLabel = `Worlds: the ${values.world}`;
  byId("caption").textContent = caption;
  byId("score").hidden = staged || !score.length;
  render(showBlocks(score, /** @type {import("./menus/blocks.js").Context} */ ({})), byId("score"));
  byId("leave").hidden = !staged && !legend.length;
  byId("unfollow").hidden = staged || !following;
  if (!ownThings || !madeIn) madeIn = hash;
  Object.assign(byId("clear"), { hidden: staged || madeIn === hash, textContent: `Clear my ${ownThings}` });
  byId("dry").hidden = staged || !brushing;
  byId("legend").hidden = !legend.length;
  render(showBlocks(legend, /** @type {import("./menus/blocks.js").Context} */ ({})), byId("legend"));
  byId("travel").hidden = !undo && !redo;
  byId("undo").textContent = `Undo ${undo.toLowerCase()}`;
  showTravel("undo", "Undo", undo);
  showTravel("redo", "Redo", redo);
}

/** Each keeps its place when it has nothing to do, so that a second tap can't land on the other. @param {string} id @param {string} verb @param {string} what */
function showTravel(id, verb, what) {
  const label = what ? `${verb}: ${what}` : verb;
  Object.assign(byId(id), { disabled: !what, title: label, ariaLabel: label });
}

/** Offers someone who has come back the last thing that they made. @param {string | undefined} picture @param {() => unknown} open */
export function offerLast(picture, open) {
  const button = byId("last");
  render(html`${picture ? html`<img alt="" src=${picture} />` : nothing}Your last picture`, button);
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    open();
  };
}
