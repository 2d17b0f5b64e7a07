type Runtime = "wasm" | "stdlib" | "numpy" | "engine";
type Palette = { name: string; ground: string; ramps: string[][] };
type Extras = {
  charts: typeof import("./extras/charts.js");
  images: typeof import("./extras/images.js");
  qr: typeof import("./extras/qr.js");
  video: typeof import("./extras/video.js");
};

/** The site's files, by the names of the runtime's parts, the packs, the extras and the worker. */
declare const MANIFEST: Record<string, { name: string; size: number }>;
declare const LOCK: import("pyodide").Lockfile;
declare const PALETTES: Palette[][];
/** How a mark lies in memory, from `scene/layout.py`. Offsets and the size are in 32-bit words. */
declare const LAYOUT: { offsets: Record<string, number>; size: number; outlines: Record<string, number> };
declare const RELEASE: { script: string; sizes: Record<string, number> };
/** What fxhash's script offers, in its zip. */
declare const $fx: { hash: string; isPreview: boolean; features(features: object): void; preview(): void } | undefined;
/** Hosts declare this with `let`, so it is not on `window`. */
declare const tokenData: { hash?: unknown } | undefined;

// biome-ignore lint/suspicious/noExplicitAny: Python gives these their shapes
type Json = any;

/** One piece of a menu page. `scene/blocks.py` and `page/menus.py` make them. */
type Block = { kind: string } & Record<string, Json>;

/** A row of the table of commands. */
interface Command {
  name: string;
  key: string;
  label: string;
  gesture: string;
  /** What it needs from the page: "file", "clipboard", the name of a text box, or nothing. */
  takes?: string;
  /** The largest file that it takes, in bytes. */
  limit?: number;
  /** All that it does, if that is the browser's work. */
  effect?: Effect | null;
}

/** Something that the engine asks of the browser. `world/replies.py` makes them. */
type Effect = { kind: string } & Record<string, Json>;

/** A link to this page, or why no link can make its world again. */
type Address = { query: string[][]; fragment: string; refusal: string };

/** All that the page shows round the picture. */
interface Status {
  /** Ticks that must still be run. If there are any, the status holds nothing else. */
  behind: number;
  hash: string;
  /** Names this world's entry in the browser's history. */
  place: string;
  /** Whether the picture has something in it that its hash didn't give it. */
  isOwn: boolean;
  ownThings: string;
  features: Record<string, string>;
  values: Record<string, Json>;
  /** What the address bar shows, and the link to what is on the screen, which lacks only its tick. */
  address: Address;
  link: Address;
  /** The Network text, kept here in case the worker dies. */
  brain: string;
  /** It changes whenever that brain is replaced. */
  brainSerial: number;
  theme: Record<string, string>;
  pages: Record<string, Block[]>;
  commands: Command[];
  /** Whether a battle or a lesson has taken the artwork's place. */
  staged: boolean;
  /** Whether one is still running, seen or not. */
  working: boolean;
  brushing: boolean;
  following: boolean;
  caption: string;
  /** That of a contest. It stays in sight when the menu is open. */
  score: Block[];
  legend: Block[];
  /** What Undo and Redo would take back, if anything. */
  undo: string;
  redo: string;
  message: string;
  /** The name of a command to offer beside the message. */
  offer: string;
  effects: Effect[];
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "gifenc" {
  type Colours = number[][];
  export function quantize(pixels: Uint8ClampedArray, count: number): Colours;
  export function applyPalette(pixels: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    stream: { writeBytes(bytes: number[]): void };
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Colours; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
