// Joins the ways in (keys, gestures, menus) to the table of commands, and shows each status.

import { showAddress } from "./address.js";
import { byId, root } from "./dom.js";
import { runEffect } from "./effects.js";
import { watchGestures } from "./gestures.js";
import { gather } from "./inputs.js";
import { watchKeys } from "./keys.js";
import { Menu } from "./menus/menu.js";
import { toast } from "./menus/toast.js";
import { storedBrains } from "./storage.js";
import { watchStrokes } from "./strokes.js";
import { setWall } from "./wall.js";

export class Viewer {
  #player;
  #menu;
  #link;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    this.#link = String(player.status.link);
    this.#menu = new Menu({
      press: (name, by, given) => this.press(name, by, given),
      set: (name, value) => this.#report(player.change("set", name, value)),
      read: (page) => player.ask("readings", page),
      closed: () => this.#report(player.change("look_away")),
    });
    byId("play").onclick = () => this.press("paused");
    byId("leave").onclick = () => this.press("leave");
    byId("dry").onclick = () => this.#report(player.change("set", "brush", "off"));
    addEventListener("hashchange", () => this.#followLink());
    watchKeys(
      () => player.status.commands,
      (name, by) => this.press(name, by),
    );
    watchGestures(
      byId("stage"),
      () => player.status.staged,
      (gesture, x, y) => this.#onGesture(gesture, x, y),
    );
    watchStrokes(player.easel, (points) => this.#report(player.change("draw", points)));
  }

  /** Takes up what the visitor has brought: a battle in the address, and brains in storage. */
  welcome() {
    this.#followLink();
    this.restock();
  }

  async restock() {
    const stored = await storedBrains();
    if (stored.length) await this.#report(this.#player.change("restock", stored));
  }

  #followLink() {
    if (location.hash.includes("=")) this.press("follow_link", 1, location.hash.slice(1));
  }

  /** @param {Status} status */
  show(status) {
    Object.assign(window, { $features: status.features });
    for (const [name, colour] of Object.entries(status.theme)) root.style.setProperty(`--${name}`, colour);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", status.theme.ground);
    if (this.#link !== String(status.link)) showAddress(status.link);
    this.#link = String(status.link);
    root.toggleAttribute("data-staged", status.staged);
    root.toggleAttribute("data-brushing", status.brushing);
    byId("caption").textContent = status.caption;
    setWall(status.values.wall);
    this.#menu.show(status.pages);
    if (status.message) toast(status.message);
    for (const effect of status.effects) this.#report(this.#run(effect));
  }

  /** @param {Effect} effect */
  #run(effect) {
    return runEffect(effect, { player: this.#player, menu: this.#menu });
  }

  /** @param {string} name @param {number} by @param {string} [given] */
  press(name, by = 1, given = undefined) {
    return this.#report(this.#press(name, by, given));
  }

  /** @param {string} name @param {number} by @param {string} [given] */
  async #press(name, by, given) {
    const command = this.#player.status.commands.find((c) => c.name === name);
    if (!command) return;
    // Browsers allow the clipboard, sharing and full screen only within the tap, so these can't wait for the engine.
    if (command.effect) return this.#run(command.effect);
    const input = given ?? (await gather(command, this.#menu));
    if (input === null) return;
    await this.#player.change("press", name, by, input);
    if (command.takes) this.#menu.forgetDraft(command.takes);
  }

  /** @param {string} gesture @param {number} x @param {number} y */
  #onGesture(gesture, x, y) {
    if (this.#player.status.brushing) return;
    if (gesture === "tap") return this.#report(this.#player.change("tap", ...this.#player.easel.pointAt(x, y)));
    // A slip of the finger must not restart the world under a show.
    if (this.#player.status.staged) return;
    const command = this.#player.status.commands.find((c) => c.gesture === gesture);
    return command && this.press(command.name);
  }

  /** @param {Promise<unknown>} work */
  async #report(work) {
    await work.catch((error) => error.name !== "AbortError" && toast(error.message, true));
  }
}
