// Fetches the runtime, starts it in a worker, and carries calls to it.

import { transfer, wrap } from "comlink";
import { fetchWhole } from "./files.js";
import { policyFault, unstarted } from "./hosts.js";

/** A worker that is silent for this long may have been cut short. */
const SUSPICION = 3000;

/** The engine's answer to bad input. Its message is meant for the user. */
export class Refusal extends Error {}

export class Engine {
  #worker = startWorker();
  #remote = /** @type {import("comlink").Remote<import("./worker.js").EngineWorker>} */ (wrap(this.#worker));
  /** @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  /** @type {Error | null} */
  #death = null;
  /** @type {(error: Error) => void} */
  onDeath = () => {};

  /** @param {(share: number) => void} onProgress */
  static async start(onProgress) {
    if (location.protocol === "file:") {
      throw new Error(
        "A browser won't run this from a file. In its folder, run “python3 -m http.server” and open that.",
      );
    }
    const engine = new Engine();
    const wanted = [MANIFEST.wasm, MANIFEST.stdlib, MANIFEST.numpy, MANIFEST.engine];
    const total = wanted.reduce((sum, file) => sum + file.size, 0);
    let arrived = 0;
    const onBytes = (/** @type {number} */ count) => {
      arrived += count;
      onProgress(arrived / total);
    };
    const [, ...buffers] = await Promise.all([engine.#watch(), ...wanted.map((file) => fetchWhole(file, onBytes))]);
    const [wasm, stdlib, numpy, code] = buffers;
    await engine.#unlessDead(engine.#remote.start(transfer({ wasm, stdlib, numpy, engine: code }, buffers)));
    return engine;
  }

  /** Resolves once the worker is alive. No event tells of a worker's death, but its lock is then released. */
  async #watch() {
    this.#worker.onerror = async ({ message }) => {
      const { name } = MANIFEST.worker;
      this.stop(message ? new Error(`${name} failed: ${message}.`) : await unstarted(name));
    };
    const suspicion = setTimeout(() => fetchWhole(MANIFEST.worker).catch((error) => this.stop(error)), SUSPICION);
    const lock = await this.#unlessDead(this.#remote.holdLock()).finally(() => clearTimeout(suspicion));
    if (!(await this.#unlessDead(this.#remote.mayCompile()))) {
      throw new Error(`Python may not run here: ${policyFault("script")}.`);
    }
    if (lock) navigator.locks.request(lock, () => this.stop(new Error("The browser closed its worker.")));
  }

  /** Ends the worker, and fails every call that waits for it. @param {Error} cause */
  stop(cause) {
    if (this.#death) return;
    this.#death = cause;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(cause);
    this.onDeath(cause);
  }

  /**
   * Calls a method of the engine's `Bridge`. The last value may be a file's bytes.
   * @param {string} method
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  async call(method, ...values) {
    const file = values.at(-1) instanceof ArrayBuffer ? /** @type {ArrayBuffer} */ (values.pop()) : undefined;
    const request = JSON.stringify([method, ...values]);
    for (const fetched = new Set(); ; ) {
      /** @type {{ result?: unknown, refusal?: string, needs?: string }} */
      const { result, refusal, needs } = JSON.parse(await this.#unlessDead(this.#remote.call(request, file)));
      if (refusal) throw new Refusal(refusal);
      if (!needs) return result;
      if (fetched.has(needs)) throw new Error(`${MANIFEST[needs].name} lacks a module.`);
      await this.#unlessDead(this.#remote.add(await fetchWhole(MANIFEST[needs])));
      fetched.add(needs);
    }
  }

  /** Calls one that returns bytes. @param {string} method */
  bytes(method) {
    return this.#unlessDead(this.#remote.bytes(method));
  }

  /** @param {number} ticks @param {boolean} whole @param {boolean} timed */
  frame(ticks, whole, timed, seconds = 0) {
    return this.#unlessDead(this.#remote.frame(ticks, whole, timed, seconds));
  }

  /**
   * A dead worker never answers. Racing each call against one lasting promise would leak every frame.
   * @template T
   * @param {Promise<T>} answer
   * @returns {Promise<T>}
   */
  #unlessDead(answer) {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }
}

function startWorker() {
  const url = new URL(MANIFEST.worker.name, document.baseURI).href;
  // A sandboxed frame has no origin, and can start a worker only from a data: URL.
  const sandboxed = `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(url)}`)}`;
  return new Worker(window.origin === "null" ? sandboxed : url, { type: "module" });
}
