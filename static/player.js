// Keeps the world running at its own pace, and makes everything that touches it wait its turn.

import { root } from "./dom.js";
import { Refusal } from "./engine.js";
import { withProgress } from "./menus/dialog.js";
import { unpack } from "./paint/scene.js";
import { caughtUp } from "./ticks.js";

/** @typedef {{ scene: ArrayBuffer, tick: number }} Frame */

/** At this many frames a second or fewer, the world slows down rather than skip ticks. */
const SLOWEST_FRAMES = 30;
const UNPAINTED_BATCH = 200;
/** Seconds. A longer wait for a frame means that the tab was hidden, and the timers don't count it. */
const LONGEST_FRAME = 2;

export class Player {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #busy = 0;
  #owed = 0;
  #lastTime = 0;
  /** Seconds of play that the engine has yet to be told of. */
  #played = 0;
  /** Whether the world stands still, so that other work can have the engine. */
  yielding = false;
  /** The tick that the canvas shows. */
  tick = 0;
  /** @type {Frame | null} Computed, and waiting for the next frame. */
  #ahead = null;
  /** @type {(status: Status) => void} */
  #onStatus = () => {};

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./easel.js").Easel} easel
   * @param {Status} status
   */
  constructor(engine, easel, status) {
    this.engine = engine;
    this.easel = easel;
    this.status = status;
  }

  /** @param {(status: Status) => void} onStatus */
  async start(onStatus) {
    this.#onStatus = onStatus;
    await this.resume(this.engine, this.status);
    requestAnimationFrame((time) => this.#onFrame(time));
  }

  /** @param {import("./engine.js").Engine} engine @param {Status} status */
  async resume(engine, status) {
    this.engine = engine;
    this.#ahead = null;
    await this.#paint(0);
    this.#take(status);
  }

  /**
   * Runs work when all before it is done. The world stands still meanwhile, and the canvas shows it.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  inTurn(work) {
    return this.#enqueue(() => {
      this.#showAhead();
      return work();
    });
  }

  /** @param {string} method @param {unknown[]} values */
  ask(method, ...values) {
    return this.inTurn(() => this.engine.call(method, ...values));
  }

  /** Calls a method that answers with a status, and shows its effect. @param {string} method @param {unknown[]} values */
  change(method, ...values) {
    return this.inTurn(async () => {
      const asked = await this.engine.call(method, ...values);
      const status = await caughtUp(this.engine, asked, withProgress, () => this.#paint(0));
      await this.#paint(0);
      this.#take(status);
    });
  }

  /**
   * Part of a stroke. A frame follows each, or a slow device would show nothing until the finger lifted.
   * @param {import("./strokes.js").Piece} piece
   */
  draw({ points, begins, ends }) {
    return this.inTurn(async () => {
      const status = await this.engine.call("draw", points, begins, ends);
      if (status) this.#take(status);
      await this.#runAhead();
    });
  }

  /** @param {number} ticks @param {boolean} painting */
  step(ticks, painting) {
    return this.inTurn(async () => {
      if (!Number.isSafeInteger(ticks) || ticks < 0) {
        throw new Refusal(`step takes a whole number from 0, not ${ticks}.`);
      }
      const status = await this.engine.call("hold");
      if (root.dataset.state !== "paused") this.#take(status);
      await (painting ? this.#paintEach(ticks) : this.#skip(ticks));
      this.#take(await this.engine.call("status"));
      return this.engine.call("census");
    });
  }

  /** Each tick is computed while the one before it is painted. @param {number} ticks */
  async #paintEach(ticks) {
    const ask = () => this.engine.frame(1, this.easel.outgrown, false);
    for (let left = ticks, next = left ? ask() : null; next; ) {
      const frame = await next;
      next = --left ? ask() : null;
      this.#show(frame);
    }
  }

  /** @param {number} ticks */
  async #skip(ticks) {
    for (let left = ticks; left > 0; left -= UNPAINTED_BATCH) {
      await this.engine.call("advance", Math.min(left, UNPAINTED_BATCH));
    }
    await this.#paint(0);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  #enqueue(work) {
    // Starting at once, when idle, lets the worker compute the next tick while this one is painted.
    const result = (this.#busy++ ? this.#queue.then(work) : work()).finally(() => this.#busy--);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {Status} status */
  #take(status) {
    this.status = status;
    if (status.values.paused) this.easel.governor.rest();
    this.#onStatus(status);
    root.dataset.state = status.values.paused ? "paused" : "running";
  }

  /** @param {number} ticks How many to run first. */
  async #paint(ticks) {
    this.#show(await this.engine.frame(ticks, this.easel.outgrown, false));
  }

  /** @param {Frame} frame */
  #show({ scene, tick }) {
    this.easel.show(unpack(scene));
    this.tick = tick;
  }

  #showAhead() {
    const frame = this.#ahead;
    this.#ahead = null;
    if (frame) this.#show(frame);
  }

  /** The most ticks that one frame takes. */
  get #stride() {
    return Math.ceil(this.status.values.speed / SLOWEST_FRAMES);
  }

  /** The ticks that the next frame takes. */
  get #due() {
    return this.status.values.paused || this.yielding ? 0 : Math.min(Math.floor(this.#owed), this.#stride);
  }

  async #runAhead() {
    const [ticks, seconds] = [this.#due, this.#played];
    this.#owed -= ticks;
    this.#played = 0;
    const { status, ...frame } = await this.engine.frame(ticks, this.easel.outgrown, true, seconds);
    // A scene follows from the one before, so none may be skipped.
    this.#showAhead();
    // Hurried work paints nothing.
    this.#ahead = frame.scene.byteLength ? frame : null;
    if (status) this.#take(JSON.parse(status));
  }

  /** An engine that has fallen behind starts on its next frame at once, and doesn't wait for the screen's. */
  #run() {
    this.#enqueue(() => this.#runAhead()).then(
      () => !this.#busy && this.#ahead && this.#due && !this.easel.outgrown && this.#run(),
      (error) => this.engine.stop(error),
    );
  }

  /** @param {number} time */
  #onFrame(time) {
    requestAnimationFrame((next) => this.#onFrame(next));
    if (root.dataset.state === "error" || root.dataset.state === "loading") return;
    const { paused, speed } = this.status.values;
    // The debt is capped, so a tab that was hidden does not race when it returns.
    const elapsed = (time - this.#lastTime) / 1000;
    this.#owed = paused || this.yielding ? 0 : Math.min(this.#owed + elapsed * speed, this.#stride + 1);
    if (!paused && elapsed < LONGEST_FRAME) this.#played += elapsed;
    if (!paused && !this.yielding) this.easel.governor.note(elapsed);
    this.#lastTime = time;
    if (!this.#busy && (this.#due || (this.easel.outgrown && !this.#ahead))) this.#run();
    this.#showAhead();
  }
}
