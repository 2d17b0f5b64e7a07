// Keeps the world running at its own pace, and makes everything that touches it wait its turn.

import { unpack } from "./scene.js";

/**
 * @typedef {object} Status
 * @property {string} hash
 * @property {Record<string, any>} values The settings.
 */

/** At this many frames a second or fewer, the world slows down rather than skip ticks. */
const SLOWEST_FRAMES = 30;
const UNPAINTED_BATCH = 200;

export class Player {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #busy = 0;
  #owed = 0;
  #lastTime = 0;
  #stage;
  #onFailure;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./stage.js").Stage} stage
   * @param {Status} status
   * @param {(error: Error) => void} onFailure
   */
  constructor(engine, stage, status, onFailure) {
    this.engine = engine;
    this.status = status;
    this.#stage = stage;
    this.#onFailure = onFailure;
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  inTurn(work) {
    this.#busy++;
    const result = this.#queue.then(work).finally(() => this.#busy--);
    this.#queue = result.catch(() => {});
    return result;
  }

  async start() {
    await this.#paint(0);
    this.#take(this.status);
    requestAnimationFrame((time) => this.#onFrame(time));
  }

  /** @param {string} name @param {unknown} value */
  async set(name, value) {
    this.#take(await this.engine.call("set", name, value));
    await this.#paint(0);
  }

  /** @param {number} ticks @param {boolean} painting */
  async step(ticks, painting) {
    this.#take(await this.engine.call("set", "paused", true));
    for (let left = ticks; left > 0; left -= painting ? 1 : UNPAINTED_BATCH) {
      await (painting ? this.#paint(1) : this.engine.call("advance", Math.min(left, UNPAINTED_BATCH)));
    }
    if (!painting) await this.#paint(0);
    return this.engine.call("census");
  }

  /** @param {Status} status */
  #take(status) {
    this.status = status;
    document.documentElement.dataset.state = status.values.paused ? "paused" : "running";
  }

  /** @param {number} ticks How many to run first. */
  async #paint(ticks) {
    this.#stage.show(unpack(await this.engine.bytes("frame", ticks, this.#stage.outgrown)));
  }

  /** @param {number} time */
  #onFrame(time) {
    const { paused, speed } = this.status.values;
    const most = Math.ceil(speed / SLOWEST_FRAMES);
    // The debt is capped, so a tab that was hidden does not race when it returns.
    this.#owed = paused ? 0 : Math.min(this.#owed + ((time - this.#lastTime) / 1000) * speed, most + 1);
    this.#lastTime = time;
    const ticks = Math.min(Math.floor(this.#owed), most);
    if (!this.#busy && (ticks || this.#stage.outgrown)) {
      this.#owed -= ticks;
      this.inTurn(() => this.#paint(ticks)).catch(this.#onFailure);
    }
    if (document.documentElement.dataset.state !== "error") requestAnimationFrame((next) => this.#onFrame(next));
  }
}
