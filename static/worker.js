// The worker: Pyodide, numpy and the engine, started from bytes that the page has fetched.

import { expose, transfer } from "comlink";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const HOME = "https://runtime.invalid/";

/** @type {any} The engine's `Bridge`. */
let bridge;

/** Copies Python bytes out, to be handed to the page. @param {import("pyodide/ffi").PyBuffer} bytes */
function copyOut(bytes) {
  const { buffer } = bytes.toJs();
  bytes.destroy();
  return /** @type {ArrayBuffer} */ (buffer);
}

const engine = {
  /** @param {Record<Runtime, ArrayBuffer>} files */
  async start(files) {
    // Pyodide never settles on a bad interpreter, so find that out first.
    if (!WebAssembly.validate(files.wasm)) throw new Error("this browser can't run the Python interpreter");
    // It takes only URLs. Answering from memory also means that a host's media types don't matter.
    const headers = { "Content-Type": "application/wasm" };
    globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? files.wasm : files.stdlib, { headers });
    const pyodide = await loadPyodide({ indexURL: HOME, lockFileContents: LOCK, createPyodideModule });
    const extractDir = pyodide.pyimport("site").getsitepackages().get(0);
    for (const archive of [files.numpy, files.engine]) pyodide.unpackArchive(archive, "zip", { extractDir });
    bridge = pyodide.pyimport("crobarium.app.bridge").Bridge();
  },

  /** @param {string} request @param {ArrayBuffer} [file] @returns {string} */
  call: (request, file) => bridge.call(request, file),

  /** @param {string} method */
  bytes(method) {
    const buffer = copyOut(bridge[method]());
    return transfer(buffer, [buffer]);
  },

  /** @param {number} ticks @param {boolean} whole @param {boolean} timed */
  frame(ticks, whole, timed) {
    const scene = copyOut(bridge.frame(ticks, whole, timed));
    return transfer({ scene, news: String(bridge.news) }, [scene]);
  },
};

/** @typedef {typeof engine} EngineWorker */

expose(engine);
