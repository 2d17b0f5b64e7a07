// The worker: Pyodide, numpy and the engine, started from bytes that the page has fetched.

import { expose, transfer } from "comlink";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const HOME = "https://runtime.invalid/";
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** @type {any} The engine's `Bridge`. */
let bridge;
/** @type {import("pyodide").PyodideInterface} */
let pyodide;

/** Copies Python bytes out, to be handed to the page. @param {import("pyodide/ffi").PyBuffer} bytes */
function copyOut(bytes) {
  const { buffer } = bytes.toJs();
  bytes.destroy();
  return /** @type {ArrayBuffer} */ (buffer);
}

/** @param {ArrayBuffer} pack @returns {Promise<ArrayBuffer>} A zip. */
const inflated = (pack) =>
  new Response(new Blob([pack]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

/** @param {ArrayBuffer} zip */
function install(zip) {
  pyodide.unpackArchive(zip, "zip", { extractDir: pyodide.pyimport("site").getsitepackages().get(0) });
  // Not `invalidate_caches`, which needs a part of the standard library that is trimmed away.
  pyodide.pyimport("sys").path_importer_cache.clear();
}

const engine = {
  /** Takes a lock for life, and gives its name. Null where locks are denied. @returns {Promise<string | null>} */
  holdLock: () =>
    new Promise((resolve) => {
      const name = `crobarium ${Math.random()}`;
      const hold = () => new Promise(() => resolve(name));
      (navigator.locks?.request(name, hold) ?? Promise.reject()).catch(() => resolve(null));
    }),

  /** Whether the host's policy lets WebAssembly be compiled. Pyodide would never settle if it didn't. */
  mayCompile() {
    if (!globalThis.WebAssembly) throw new Error("This browser has no WebAssembly, or has it switched off.");
    return WebAssembly.compile(EMPTY_MODULE).then(Boolean, () => false);
  },

  /** @param {Record<Runtime, ArrayBuffer>} files */
  async start(files) {
    // Pyodide never settles on a bad interpreter, so find that out first.
    if (!WebAssembly.validate(files.wasm)) throw new Error("this browser can't run the Python interpreter");
    const [stdlib, ...packages] = [files.stdlib, files.numpy, files.engine].map(inflated);
    // It takes only URLs. Answering from memory also means that the media types of these files don't matter.
    const headers = { "Content-Type": "application/wasm" };
    globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? files.wasm : await stdlib, { headers });
    pyodide = await loadPyodide({ indexURL: HOME, lockFileContents: LOCK, createPyodideModule });
    for (const zip of packages) install(await zip);
    bridge = pyodide.pyimport("crobarium.app.bridge").Bridge();
  },

  /** @param {ArrayBuffer} pack */
  add: async (pack) => install(await inflated(pack)),

  /** @param {string} request @param {ArrayBuffer} [file] @returns {string} */
  call: (request, file) => bridge.call(request, file),

  /** @param {string} method */
  bytes(method) {
    const buffer = copyOut(bridge[method]());
    return transfer(buffer, [buffer]);
  },

  /** @param {number} ticks @param {boolean} whole @param {boolean} timed @param {number} seconds */
  frame(ticks, whole, timed, seconds) {
    const scene = copyOut(bridge.frame(ticks, whole, timed, seconds));
    return transfer({ scene, tick: Number(bridge.tick), status: String(bridge.fresh_status) }, [scene]);
  },
};

/** @typedef {typeof engine} EngineWorker */

expose(engine);
