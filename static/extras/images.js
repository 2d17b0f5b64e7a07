// Reading a photo's pixels, and choosing a part of it. The browser decodes it, turns it upright and brings it to sRGB.

const LARGEST_SIDE = 1024;
const MOST_MEGAPIXELS = 80;
/** A file that the system has no name for is given a try. */
const TYPES = /^(image\/(jpeg|png|webp|hei[cf])|application\/octet-stream|)$/;
const MOST_ZOOM = 5;
const NUDGE = 0.05;

/** Its pixels, shrunk for the engine. @param {Blob} file @param {string} name */
export async function pixelsOf(file, name) {
  if (!TYPES.test(file.type)) throw new Error(`${name} is not a JPEG, PNG, WebP or HEIC picture.`);
  const unreadable = () => {
    const isHeic = /hei[cf]$/i.test(file.type || name);
    throw new Error(
      isHeic
        ? `This browser can't read HEIC. Save ${name} as a JPEG first.`
        : `${name} is damaged, or is not a picture.`,
    );
  };
  const megapixels = await megapixelsOf(file).catch(unreadable);
  if (megapixels > MOST_MEGAPIXELS) {
    throw new Error(`${name} has ${Math.ceil(megapixels)} megapixels, and the limit is ${MOST_MEGAPIXELS}.`);
  }
  const bitmap = await createImageBitmap(file).catch(unreadable);
  const scale = Math.min(1, LARGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = contextOf(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** An image element knows its size without decoding its pixels. @param {Blob} file */
async function megapixelsOf(file) {
  const image = new Image();
  const src = URL.createObjectURL(file);
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src })).finally(() =>
    URL.revokeObjectURL(src),
  );
  return (image.naturalWidth * image.naturalHeight) / 1e6;
}

/** @param {number} width @param {number} height */
function contextOf(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** A frame of the picture's shape, which is dragged over the photo, and a slider for its size. */
export class Cropper {
  element = Object.assign(document.createElement("div"), { className: "cropper" });
  #frame = Object.assign(document.createElement("button"), {
    type: "button",
    ariaLabel: "The part to draw. Drag it, or use the arrow keys",
  });
  /** The frame's middle and size, and its size when it is as large as can be, in shares of the photo's sides. */
  #middle;
  #size;
  #largest;

  /** @param {{ width: number, height: number, rgba: string, window: number[] }} photo */
  constructor({ width, height, rgba, window: [left, top, ...size] }) {
    const context = contextOf(width, height);
    context.putImageData(
      new ImageData(
        Uint8ClampedArray.from(atob(rgba), (byte) => byte.charCodeAt(0)),
        width,
      ),
      0,
      0,
    );
    this.#size = size;
    this.#middle = [left + size[0] / 2, top + size[1] / 2];
    this.#largest = size.map((side) => side / Math.max(...size));

    const sheet = document.createElement("div");
    sheet.append(context.canvas, this.#frame);
    sheet.onpointerdown = ({ pointerId }) => sheet.setPointerCapture(pointerId);
    sheet.onpointermove = ({ buttons, movementX, movementY }) =>
      buttons && this.#move(movementX / sheet.clientWidth, movementY / sheet.clientHeight);
    this.#frame.onkeydown = ({ key }) =>
      this.#move(
        NUDGE * (+(key === "ArrowRight") - +(key === "ArrowLeft")),
        NUDGE * (+(key === "ArrowDown") - +(key === "ArrowUp")),
      );

    const zoom = Object.assign(document.createElement("input"), {
      type: "range",
      ariaLabel: "Zoom",
      min: 1,
      max: MOST_ZOOM,
      step: 0.05,
    });
    zoom.valueAsNumber = 1 / Math.max(...size);
    zoom.oninput = () => {
      this.#size = this.#largest.map((side) => side / zoom.valueAsNumber);
      this.#move(0, 0);
    };
    this.element.append(sheet, zoom);
    this.#move(0, 0);
  }

  /** The value of the setting `crop`. */
  get crop() {
    return this.#box.map((share) => share.toFixed(4)).join();
  }

  get #box() {
    return [...this.#middle.map((middle, axis) => Math.max(0, middle - this.#size[axis] / 2)), ...this.#size];
  }

  /** @param {number[]} by */
  #move(...by) {
    this.#middle = this.#size.map((side, axis) =>
      Math.min(Math.max(this.#middle[axis] + by[axis], side / 2), 1 - side / 2),
    );
    const [left, top, width, height] = this.#box.map((share) => `${100 * share}%`);
    Object.assign(this.#frame.style, { left, top, width, height });
  }
}
