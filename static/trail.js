// The browser's history. Each place has an entry, and so has the open menu, so Back closes that and then goes back a
// place. The engine names the places, and keeps each world as it was left.

/** @typedef {{ place: string, menu?: boolean }} Entry What an entry of the history holds. */

/** A frame shares its history with the page round it, which must not fill with ours. */
const FRAMED = window.top !== window;

export class Trail {
  /** The place that the page shows, or is on its way back to. */
  #place = "";
  #address = "";
  #menu = false;
  /** Whether a step back that this asked for is still on its way. */
  #stepping = false;
  /** How many returns the engine has yet to make. Until then, what it shows is behind the history. */
  #returning = 0;

  /**
   * @param {object} listeners
   * @param {(open: boolean) => unknown} listeners.onMenu Back or Forward has closed or opened the menu.
   * @param {(place: string) => Promise<unknown>} listeners.onReturn They have led to another place.
   * @param {() => unknown} listeners.onFragment Someone has changed the fragment.
   */
  constructor({ onMenu, onReturn, onFragment }) {
    // After a reload the menu is closed, whatever this entry says.
    write("replaceState", null, location.href);
    addEventListener("popstate", async () => {
      /** @type {Entry | null} */
      const entry = history.state;
      if (this.#stepping) this.#stepping = false;
      else if (!entry?.place) return onFragment();
      else if (entry.place === this.#place) onMenu(!!entry.menu);
      else {
        this.#place = entry.place;
        this.#returning++;
        await onReturn(entry.place);
        this.#returning--;
      }
      this.#follow();
    });
  }

  /** @param {string} place @param {string} address */
  show(place, address) {
    if (this.#returning && place !== this.#place) return;
    this.#place = place;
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
    const place = this.#place;
    if (this.#stepping || this.#returning || !place) return;
    /** @type {Entry} */
    const here = history.state?.place ? history.state : { place };
    const moved = here.place !== place;
    if (here.menu && (moved || !this.#menu)) {
      this.#stepping = true;
      return history.back();
    }
    if (moved) write(FRAMED ? "replaceState" : "pushState", { place }, this.#address);
    else if (!history.state?.place || location.href !== this.#address) write("replaceState", here, this.#address);
    if (this.#menu && !here.menu && !FRAMED) write("pushState", { place, menu: true }, this.#address);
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
