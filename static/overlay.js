// What stands over the picture: a caption, a legend, and the buttons that lead back from whatever is going on.

import { render } from "lit-html";
import { byId, root } from "./dom.js";
import { showBlocks } from "./menus/blocks.js";

/** Each button's id, and the command that it gives. */
const BUTTONS = { play: "paused", leave: "leave", unfollow: "unfollow", undo: "undo", redo: "redo" };

/** @param {(name: string) => unknown} press @param {(name: string, value: unknown) => unknown} set */
export function watchOverlay(press, set) {
  for (const [id, name] of Object.entries(BUTTONS)) byId(id).onclick = () => press(name);
  byId("dry").onclick = () => set("brush", "off");
}

/** @param {Status} status */
export function showOverlay({ staged, brushing, following, caption, legend, undo, redo }) {
  root.toggleAttribute("data-staged", staged);
  root.toggleAttribute("data-brushing", brushing);
  byId("caption").textContent = caption;
  byId("leave").hidden = !staged && !legend.length;
  byId("unfollow").hidden = staged || !following;
  byId("dry").hidden = staged || !brushing;
  byId("legend").hidden = !legend.length;
  render(showBlocks(legend, /** @type {import("./menus/blocks.js").Context} */ ({})), byId("legend"));
  Object.assign(byId("undo"), { hidden: !undo, title: `Undo: ${undo}` });
  Object.assign(byId("redo"), { hidden: !redo, title: `Redo: ${redo}` });
}
