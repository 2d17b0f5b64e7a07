// The worker: Pyodide, numpy and the engine, started from bytes that the page has fetched.

import { expose, transfer } from "comlink";
import { unzipSync } from "fflate";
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

/** Python's own zipfile would take several times as long. @param {ArrayBuffer} zip */
function install(zip) {
  const folder = pyodide.pyimport("site").getsitepackages().get(0);
  for (const [name, content] of Object.entries(unzipSync(new Uint8Array(zip)))) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  // Not `invalidate_caches`, which needs a part of the standard library that is trimmed away.
  pyodide.pyimport("sys").path_importer_cache.clear();
}

/**
 * Pyodide takes only URLs, so two of the browser's functions are replaced while it loads.
 * @param {ArrayBuffer} wasm @param {Promise<ArrayBuffer>} stdlib
 */
async function loadFromMemory(wasm, stdlib) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? null : await stdlib);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = WebAssembly.instantiate(wasm, imports);
        // Pyodide never settles on a bad interpreter.
        instantiated.catch(() => reject(new Error("This browser can't run the Python interpreter.")));
        return instantiated;
      };
      loadPyodide({ indexURL: HOME, lockFileContents: LOCK, createPyodideModule }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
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
    const [stdlib, ...packages] = [files.stdlib, files.numpy, files.engine].map(inflated);
    pyodide = await loadFromMemory(files.wasm, stdlib);
    for (const zip of packages) install(await zip);
    // Importing makes no garbage, and looking for it is a good part of the wait.
    const collector = pyodide.pyimport("gc");
    collector.disable();
    bridge = pyodide.pyimport("crobarium.page.bridge").Bridge();
    collector.freeze();
    collector.enable();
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
