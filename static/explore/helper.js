// A second engine, which draws previews on another core. It lasts only while there are some to draw.

import { Engine } from "../engine.js";
import { project } from "../project.js";

/** Milliseconds that it waits for more work. It holds about 40 MB. */
const IDLE = 20_000;

export class Helper {
  /** @type {Promise<Engine> | null} */
  #engine = null;
  #timer = 0;
  #busy = false;
  #able = navigator.hardwareConcurrency > 1;

  /** Unless it is at work already, does this with its engine. @param {(engine: Engine) => Promise<void>} work */
  async lend(work) {
    if (this.#busy || !this.#able) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    try {
      this.#engine ??= start();
      await work(await this.#engine);
    } catch {
      // The page's own engine does all the work from here on, and reports any fault that is not this one's alone.
      this.#able = false;
    } finally {
      this.#busy = false;
      this.#timer = setTimeout(() => this.#dismiss(), IDLE);
    }
  }

  async #dismiss() {
    const engine = this.#engine;
    this.#engine = null;
    (await engine?.catch(() => null))?.stop(new Error("It had no more work."));
  }
}

async function start() {
  const engine = await Engine.start(() => {});
  await engine.call("adopt", await project);
  return engine;
}
