// A world in a notebook: a canvas, and a button to play and pause. `lab/widget.py` is its other half.

import { loadGrain, Painter } from "./paint/painter.js";
import { isWhole, pixelSize, unpack } from "./paint/scene.js";

/** Milliseconds: a world runs at no more than 30 ticks a second. */
const FRAME = 1000 / 30;

/** A copy of the bytes that a view of a message's buffer covers. @param {DataView} view */
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice().buffer;

/** @param {{ model: Json, el: HTMLElement }} context */
async function render({ model, el }) {
  const canvas = Object.assign(document.createElement("canvas"), { role: "img", ariaLabel: "The artwork" });
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const clock = document.createElement("span");
  canvas.style.cssText = "display: block; max-width: 100%";
  button.style.cssText = "min-width: 6em; margin: 0.5em 1em 0.5em 0; padding: 0.4em";
  // The notebook keeps a still of the world, which shows until there is a kernel to send frames.
  const hiding = document.createElement("style");
  hiding.textContent = `.${model.get("_still_name")} { display: none !important }`;
  const painter = new Painter(canvas, await loadGrain(bytesOf(model.get("_grain")), model.get("_grain_width")));
  const view = Math.random();
  /** @type {number | null} The tick on the canvas. */
  let shown = null;
  /** @type {number | null} When the frame that is awaited was asked for. */
  let asked = null;
  let open = true;

  function ask() {
    button.textContent = model.get("playing") ? "Pause" : "Play";
    if (asked !== null || !open) return;
    asked = performance.now();
    model.send({ view, shown });
  }

  /** @param {{ view: number, tick: number }} frame @param {DataView[]} buffers */
  function show(frame, [packed]) {
    if (frame.view !== view) return;
    const scene = unpack(bytesOf(packed));
    if (isWhole(scene)) {
      const { width, height } = pixelSize(scene.height, model.get("_size"));
      Object.assign(canvas, pixelSize(scene.height, Math.round(Math.max(width, height) * devicePixelRatio)));
      canvas.style.width = `${width}px`;
    }
    painter.paint(scene);
    if (shown === null) el.append(hiding, canvas, button, clock);
    shown = frame.tick;
    clock.textContent = `Tick ${shown.toLocaleString("en")}`;
    const wait = FRAME - (performance.now() - (asked ?? 0));
    asked = null;
    setTimeout(() => model.get("playing") && ask(), wait);
  }

  button.onclick = () => {
    model.set("playing", !model.get("playing"));
    model.save_changes();
  };
  model.on("change:playing", ask);
  model.on("msg:custom", show);
  ask();
  return () => {
    open = false;
  };
}

export default { render };
