// The Explore page's grid. It draws the tiles that are in sight or nearly so, and adds fresh ones as its end comes near.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { keyOf } from "./favourites.js";
import { Helper } from "./helper.js";
import { freshHashes, previewOf, TRIED_AT_ONCE } from "./previews.js";

/** @typedef {import("./favourites.js").Mint} Mint */

const FIRST_TILES = 12;
/** Pixels beyond the window within which a tile is drawn. */
const REACH = 150;
/** A search gives up after trying this many hashes in a row. */
const MOST_TRIED = 3000;

export class Grid {
  /** @type {Mint[]} */
  #mints = [];
  /** @type {{ chosen: string[][], wanted: Record<string, string> } | null} What fresh ones are to be, if any come. */
  #fresh = null;
  /** @type {Map<string, string>} Object URLs, by `keyOf`. */
  #pictures = new Map();
  /** @type {Element | undefined} */
  #element;
  /** @type {Set<string>} Those whose pictures are being made. */
  #drawing = new Set();
  #helper = new Helper();
  #tried = 0;
  #trouble = "";
  #working = false;
  #player;
  #changed;

  /** @param {import("../player.js").Player} player @param {() => void} changed Shows it again. */
  constructor(player, changed) {
    this.#player = player;
    this.#changed = changed;
    addEventListener("scroll", () => this.work(), { capture: true, passive: true });
  }

  /** @param {Mint[]} mints @param {{ chosen: string[][], wanted: Record<string, string> } | null} fresh */
  fill(mints, fresh) {
    this.#mints = mints;
    this.#fresh = fresh;
    this.#tried = 0;
    this.#trouble = "";
  }

  /** Lets go of the pictures of all but these. @param {Mint[]} mints */
  keepOnly(mints) {
    const kept = new Set(mints.map(keyOf));
    for (const [key, picture] of this.#pictures) {
      if (kept.has(key)) continue;
      URL.revokeObjectURL(picture);
      this.#pictures.delete(key);
    }
  }

  /** @param {(mint: Mint, picture: string | undefined) => unknown} tile */
  template(tile) {
    const note = (/** @type {Element | undefined} */ element) => {
      this.#element = element ?? this.#element;
      queueMicrotask(() => this.work());
    };
    const searching = this.#tried ? `Looking: none in the last ${this.#tried.toLocaleString("en")} hashes` : "";
    const words = this.#trouble || searching;
    return html`<ul class="tiles" ${ref(note)}>${this.#mints.map((mint) => tile(mint, this.#pictures.get(keyOf(mint))))}</ul>
      ${words ? html`<p class="small">${words}</p>` : nothing}`;
  }

  /** Works until all in sight is drawn. The world stands still meanwhile, as they share one engine. */
  async work() {
    if (this.#working) return;
    this.#working = true;
    try {
      for (let job = this.#nextJob(); job; job = this.#nextJob()) {
        this.#player.yielding = true;
        await job();
        this.#changed();
      }
    } catch (error) {
      this.#trouble = /** @type {Error} */ (error).message;
      this.#changed();
    } finally {
      this.#player.yielding = false;
      this.#working = false;
    }
  }

  get #isShown() {
    return this.#element instanceof HTMLElement && !!this.#element.offsetParent;
  }

  /** The first tile that wants a picture, and that no engine is drawing. */
  #due() {
    if (!this.#isShown || !this.#element || this.#trouble) return undefined;
    const tiles = this.#element.children;
    const isFree = (/** @type {string} */ key) => !this.#pictures.has(key) && !this.#drawing.has(key);
    return this.#mints.find(
      (mint, place) => isFree(keyOf(mint)) && tiles[place] && (place < FIRST_TILES || isNear(tiles[place])),
    );
  }

  #nextJob() {
    if (!this.#isShown || !this.#element || this.#trouble) return null;
    const endIsNear = this.#element.getBoundingClientRect().bottom < innerHeight + REACH;
    const wantsMore = this.#fresh && (endIsNear || this.#mints.length < FIRST_TILES);
    const mint = this.#due();
    // Without a filter, empty tiles cost nothing, and give the page its length at once.
    if (wantsMore && (!mint || !Object.keys(this.#fresh?.wanted ?? {}).length)) return () => this.#addFresh();
    if (!mint) return null;
    this.#helper.lend((engine) => this.#drawAll(engine));
    return () => this.#draw(this.#player.engine, mint);
  }

  /** @param {import("../engine.js").Engine} engine */
  async #drawAll(engine) {
    try {
      for (let mint = this.#due(); mint; mint = this.#due()) {
        await this.#draw(engine, mint);
        this.#changed();
      }
    } finally {
      // It may have let a tile go, after the page's own engine had run out of work.
      this.work();
    }
  }

  /** @param {import("../engine.js").Engine} engine @param {Mint} mint */
  async #draw(engine, mint) {
    const key = keyOf(mint);
    this.#drawing.add(key);
    try {
      const picture = await previewOf(engine, mint, () => this.#isShown && this.#mints.includes(mint));
      if (picture) this.#pictures.set(key, picture);
    } finally {
      this.#drawing.delete(key);
    }
  }

  async #addFresh() {
    const fresh = this.#fresh;
    if (!fresh) return;
    const hashes = await freshHashes(this.#player, fresh.chosen, fresh.wanted);
    if (fresh !== this.#fresh) return;
    this.#mints.push(...hashes.map((hash) => ({ hash, chosen: fresh.chosen })));
    this.#tried = hashes.length ? 0 : this.#tried + TRIED_AT_ONCE;
    if (this.#tried >= MOST_TRIED)
      throw new Error(`None of ${MOST_TRIED.toLocaleString("en")} hashes has all of these. Try a lock.`);
  }
}

/** @param {Element} tile */
function isNear(tile) {
  const { top, bottom } = tile.getBoundingClientRect();
  return bottom > -REACH && top < innerHeight + REACH;
}
