// Fetches the runtime, starts it in a worker, and carries calls to it.

import { transfer, wrap } from "comlink";

/** The engine's answer to bad input. Its message is meant for the user. */
export class Refusal extends Error {}

export class Engine {
  #remote;
  /** @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  /** @type {Error | null} */
  #death = null;

  /** @param {Worker} worker */
  constructor(worker) {
    this.#remote = /** @type {import("comlink").Remote<import("./worker.js").EngineWorker>} */ (wrap(worker));
    worker.onerror = (event) => {
      this.#death = new Error(event.message || `${MANIFEST.worker.name} could not be loaded.`);
      for (const reject of this.#waiting) reject(this.#death);
    };
  }

  /** @param {(share: number) => void} onProgress */
  static async start(onProgress) {
    if (location.protocol === "file:") {
      throw new Error(
        "A browser won't run this from a file. In its folder, run “python3 -m http.server” and open that.",
      );
    }
    const engine = new Engine(startWorker());
    const wanted = [MANIFEST.wasm, MANIFEST.stdlib, MANIFEST.numpy, MANIFEST.engine];
    const total = wanted.reduce((sum, file) => sum + file.size, 0);
    let arrived = 0;
    const onBytes = (/** @type {number} */ count) => {
      arrived += count;
      onProgress(arrived / total);
    };
    const buffers = await Promise.all(wanted.map((file) => download(file, onBytes)));
    const [wasm, stdlib, numpy, code] = buffers;
    await engine.#unlessDead(engine.#remote.start(transfer({ wasm, stdlib, numpy, engine: code }, buffers)));
    return engine;
  }

  /**
   * Calls a method of the engine's `Bridge`. The last value may be a file's bytes.
   * @param {string} method
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  async call(method, ...values) {
    const file = values.at(-1) instanceof ArrayBuffer ? /** @type {ArrayBuffer} */ (values.pop()) : undefined;
    const reply = JSON.parse(await this.#unlessDead(this.#remote.call(JSON.stringify([method, ...values]), file)));
    if (reply.refusal) throw new Refusal(reply.refusal);
    return reply.result;
  }

  /** Calls one that returns bytes. @param {string} method */
  bytes(method) {
    return this.#unlessDead(this.#remote.bytes(method));
  }

  /** @param {number} ticks @param {boolean} whole @param {boolean} timed */
  frame(ticks, whole, timed) {
    return this.#unlessDead(this.#remote.frame(ticks, whole, timed));
  }

  /**
   * A dead worker never answers. Racing each call against one lasting promise would leak every frame.
   * @template T
   * @param {Promise<T>} answer
   * @returns {Promise<T>}
   */
  #unlessDead(answer) {
    return new Promise((resolve, reject) => {
      if (this.#death) reject(this.#death);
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

/**
 * @param {{ name: string, size: number }} file
 * @param {(count: number) => void} onBytes
 */
async function download({ name, size }, onBytes) {
  try {
    const response = await fetch(name);
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const buffer = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (buffer.byteLength !== size) throw new Error(`it has ${buffer.byteLength} bytes and should have ${size}`);
    return buffer;
  } catch (error) {
    throw new Error(`${name} could not be loaded: ${/** @type {Error} */ (error).message}.`);
  }
}
