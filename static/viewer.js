// Joins the ways in (keys, gestures, menus, the browser's history) to the table of commands, and shows each status.

import { AT_THE_DOOR, hashInFragment, linkTo } from "./address.js";
import { byId, root } from "./dom.js";
import { runEffect } from "./effects.js";
import { works } from "./explore/works.js";
import { watchGestures } from "./gestures.js";
import { gather } from "./inputs.js";
import { offerInstall } from "./install.js";
import { watchKeys } from "./keys.js";
import { Menu } from "./menus/menu.js";
import { toast } from "./menus/toast.js";
import { offerLast, showOverlay, watchOverlay } from "./overlay.js";
import { watchPhotos } from "./photos.js";
import { noteMint, store, storedEntries, watchOtherTabs } from "./storage.js";
import { watchStrokes } from "./strokes.js";
import { Trail } from "./trail.js";
import { setWall, watchWall, wokeTheControls } from "./wall.js";

const HOLDS_A_BATTLE = /^#(.*&)?(challenge|first)=/;

export class Viewer {
  #player;
  #menu;
  #trail;
  #hash = "";
  /** Effects wait for this, as a challenge must know what is on the shelf. */
  #stocked;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    this.#menu = new Menu(
      {
        press: (name, by, given) => this.press(name, by, given),
        set: (name, value) => this.#report(player.change("set", name, value)),
        read: (page) => player.ask("readings", page),
        toggled: (open) => this.#onMenu(open),
      },
      player,
    );
    this.#trail = new Trail({
      onMenu: (open) => this.#menu.setOpen(open),
      onReturn: (place) => this.#onReturn(place),
      onFragment: () => this.#onFragment(),
    });
    watchOverlay(
      (name) => this.press(name),
      (name, value) => this.#report(player.change("set", name, value)),
    );
    watchKeys(
      () => player.status.commands,
      (name, by) => this.press(name, by),
    );
    watchGestures(
      byId("stage"),
      () => player.status.staged,
      (gesture, x, y) => this.#onGesture(gesture, x, y),
    );
    watchStrokes(player.easel, (piece) => this.#report(player.draw(piece)));
    watchPhotos(player);
    watchWall(() => this.#onAbandoned(), player.status.values.wall);
    watchOtherTabs((keys) => this.restock(keys));
    if (AT_THE_DOOR) this.#welcomeBack();
    this.#stocked = this.restock();
  }

  /** Takes up the brains and the stands that the browser has kept. @param {string[]} [keys] Only these. */
  async restock(keys) {
    const stored = await storedEntries(keys);
    if (stored.length) await this.#report(this.#player.change("restock", stored));
  }

  async #welcomeBack() {
    const [last] = await works.load();
    if (last) offerLast(works.pictureOf(last), () => this.#report(works.open(this.#player, last)));
  }

  /** @param {Status} status */
  show(status) {
    Object.assign(window, { $features: status.features });
    for (const [name, colour] of Object.entries(status.theme)) root.style.setProperty(`--${name}`, colour);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", status.theme.ground);
    this.#trail.show(status.place, linkTo(status.address));
    offerInstall(linkTo(status.address), status.theme.ground);
    if (status.hash !== this.#hash) noteMint(status.hash);
    this.#hash = status.hash;
    showOverlay(status);
    works.watch(this.#player);
    setWall(status.values.wall);
    this.#menu.show(status.pages, status.brainSerial);
    // A message may say that something is kept, and so waits until it is.
    const writes = status.effects.filter(({ kind }) => kind === "store");
    const announce = (trouble = "") => this.#announce(status, trouble);
    if (writes.length) this.#report(this.#stocked.then(() => store(writes, this.#player, announce)));
    else announce();
    for (const effect of status.effects) {
      if (effect.kind !== "store") this.#report(this.#stocked.then(() => this.#run(effect)));
    }
  }

  /** @param {Status} status @param {string} trouble A sentence to follow its message, if anything went wrong. */
  #announce({ message, commands, offer }, trouble) {
    if (!message) return;
    const offered = commands.find(({ name }) => name === offer);
    toast(trouble ? `${message.replace(/\.$/, "")}. ${trouble}` : message, {
      trouble: !!trouble,
      offer: offered && [offered.label, () => this.press(offered.name)],
    });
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
    const input = given || (await gather(command, this.#menu));
    if (input === null) return;
    const { brainSerial } = this.#player.status;
    await this.#player.change("press", name, by, input);
    // A pasted brain that has only been fought or examined may yet be loaded.
    const stillWanted = command.takes === "network" && brainSerial === this.#player.status.brainSerial;
    if (command.takes && !stillWanted) this.#menu.forgetDraft(command.takes);
  }

  /** @param {Effect} effect */
  #run(effect) {
    return runEffect(effect, { player: this.#player, menu: this.#menu });
  }

  /** @param {string} gesture @param {number} x @param {number} y */
  #onGesture(gesture, x, y) {
    const { brushing, staged, working, values, commands } = this.#player.status;
    if (brushing && !staged) return;
    if (wokeTheControls() && !staged && (values.wall || gesture === "tap")) return;
    if (gesture === "tap") return this.#report(this.#player.change("tap", ...this.#player.easel.pointAt(x, y)));
    // A slip of the finger must not restart the world under a show, or on a wall.
    if (staged || (gesture === "hold" && (working || values.wall))) return;
    const command = commands.find((c) => c.gesture === gesture);
    return command && this.press(command.name);
  }

  /** @param {boolean} open */
  #onMenu(open) {
    this.#trail.showMenu(open);
    if (!open) this.#report(this.#player.change("close_menu"));
  }

  /** @param {string} place */
  #onReturn(place) {
    return this.#player.change("press", "revisit", 1, `${place} ${location.href}`).catch(() => location.reload());
  }

  /** The fragment that was typed or followed may be a hash, a battle, or the rest of another link. */
  #onFragment() {
    if (HOLDS_A_BATTLE.test(location.hash)) return this.press("follow_link", 1, location.hash.slice(1));
    return this.press("open", 1, hashInFragment() ?? location.href);
  }

  /** Whoever touched the wall has walked away. */
  #onAbandoned() {
    this.#menu.setOpen(false);
    if (this.#player.status.following) this.press("unfollow");
  }

  /** @param {Promise<unknown>} work */
  async #report(work) {
    await work.catch((error) => error.name !== "AbortError" && toast(error.message, { trouble: true }));
  }
}
