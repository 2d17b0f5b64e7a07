// Fetching the site's own files. Whatever a host does wrong ends in a message that names the file.

import { whyUnfetched } from "./hosts.js";

const PATIENCE = 30_000;

/**
 * @param {{ name: string, size: number }} file
 * @param {(count: number) => void} onBytes
 */
export async function fetchWhole({ name, size }, onBytes = () => {}) {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(new Error("the host has stopped sending it")), PATIENCE);
  let timer = wait();
  try {
    const response = await fetch(name, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = wait();
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const buffer = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (buffer.byteLength === size) return buffer;
    if (/^\s*<(!doctype|html|head|body)/i.test(new TextDecoder().decode(buffer.slice(0, 200)))) {
      throw new Error("the host sent a web page in its place, so the file is missing there or needs a sign-in");
    }
    throw new Error(`it has ${buffer.byteLength} bytes and should have ${size}, so it is cut short or still gzipped`);
  } catch (error) {
    const failure = /** @type {Error} */ (stall.signal.reason ?? error);
    const cause = failure instanceof TypeError ? await whyUnfetched(name, failure) : failure.message;
    throw new Error(`${name} could not be loaded: ${cause}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Where service workers are denied, as in a sandboxed frame, the page only can't open offline. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {}
}
