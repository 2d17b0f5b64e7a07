// The browser's history. Each mint has an entry, and so has the open menu, so Back closes that and then goes back a mint.

/** @typedef {{ mint: string, menu?: boolean }} Entry What an entry of the history holds. */

/** A frame shares its history with the page round it, which must not fill with ours. */
const FRAMED = window.top !== window;

export class Trail {
  #mint = "";
  #address = "";
  #menu = false;
  /** Whether a step back that this asked for is still on its way. */
  #stepping = false;

  /**
   * @param {object} listeners
   * @param {(open: boolean) => unknown} listeners.onMenu Back or Forward has closed or opened the menu.
   * @param {() => unknown} listeners.onReturn They have led to another mint.
   * @param {() => unknown} listeners.onFragment Someone has changed the fragment.
   */
  constructor({ onMenu, onReturn, onFragment }) {
    // After a reload the menu is closed, whatever this entry says.
    write("replaceState", null, location.href);
    addEventListener("popstate", () => {
      /** @type {Entry | null} */
      const entry = history.state;
      if (this.#stepping) this.#stepping = false;
      else if (!entry?.mint) return onFragment();
      else if (entry.mint !== this.#mint) return onReturn();
      else onMenu(!!entry.menu);
      this.#follow();
    });
  }

  /** @param {string} mint Names the hash and its world. @param {string} address */
  show(mint, address) {
    this.#mint = mint;
    this.#address = address;
    this.#follow();
  }

  /** @param {boolean} open */
  showMenu(open) {
    this.#menu = open;
    this.#follow();
  }

  /** Makes the history's last entries say what the page shows. */
  #follow() {
    if (this.#stepping || !this.#mint) return;
    /** @type {Entry} */
    const here = history.state?.mint ? history.state : { mint: this.#mint };
    const moved = here.mint !== this.#mint;
    if (here.menu && (moved || !this.#menu)) {
      this.#stepping = true;
      return history.back();
    }
    if (moved) write(FRAMED ? "replaceState" : "pushState", { mint: this.#mint }, this.#address);
    else if (!history.state?.mint || location.href !== this.#address) write("replaceState", here, this.#address);
    if (this.#menu && !here.menu && !FRAMED) write("pushState", { mint: this.#mint, menu: true }, this.#address);
  }
}

/** @param {"pushState" | "replaceState"} method @param {Entry | null} entry @param {string} address */
function write(method, entry, address) {
  try {
    history[method](entry, "", address);
  } catch {
    // A sandboxed frame may not change its address, and Safari allows only so many changes a minute.
  }
}
