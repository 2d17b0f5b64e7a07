// Small pictures of a hash in each of its worlds. They are made one at a time, and only while they can be seen.

import { fromBase64 } from "./dom.js";
import { Painter } from "./paint/painter.js";
import { pixelSize, unpack } from "./paint/scene.js";

const SIZE = 320;
/** Milliseconds that the world on the screen has to itself between two bursts. */
const REST = 20;

export class Thumbnails {
  /** @type {Map<HTMLCanvasElement, { hash: string, world: string }>} */
  #wanted = new Map();
  #working = false;
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** Has a canvas painted, unless it already shows that. @param {HTMLCanvasElement} canvas @param {string} hash @param {string} world */
  want(canvas, hash, world) {
    if (canvas.dataset.shows === `${hash} ${world}`) return;
    delete canvas.dataset.shows;
    canvas.oncontextrestored = () => {
      delete canvas.dataset.shows;
      this.want(canvas, hash, world);
    };
    this.#wanted.set(canvas, { hash, world });
    if (!this.#working) this.#work();
  }

  async #work() {
    this.#working = true;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, REST));
      const next = [...this.#wanted].find(([canvas]) => canvas.offsetParent);
      if (!next) break;
      // With no network, another world's picture stays blank. Going there then says why.
      await this.#burst(...next).catch(() => this.#wanted.delete(next[0]));
    }
    this.#working = false;
  }

  /** @param {HTMLCanvasElement} canvas @param {{ hash: string, world: string }} subject */
  async #burst(canvas, { hash, world }) {
    // It leaves the running world alone, so it need not wait its turn, nor hold that up while a pack comes.
    const packed = await this.#player.engine.call("thumbnail", hash, world);
    if (!packed || this.#wanted.get(canvas)?.hash !== hash) return;
    const scene = unpack(fromBase64(packed).buffer);
    Object.assign(canvas, pixelSize(scene.height, SIZE));
    new Painter(canvas, this.#player.easel.grain).paint(scene);
    canvas.dataset.shows = `${hash} ${world}`;
    this.#wanted.delete(canvas);
  }
}
