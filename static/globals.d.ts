type Runtime = "wasm" | "stdlib" | "numpy" | "engine";
type Part = "school" | "meadow" | "trials";
type Palette = { name: string; ground: string; ramps: string[][] };
type Extras = {
  charts: typeof import("./extras/charts.js");
  qr: typeof import("./extras/qr.js");
  video: typeof import("./extras/video.js");
};

/** The site's files, as the bundler names them. */
declare const MANIFEST: Record<Runtime | Part | keyof Extras | "worker", { name: string; size: number }>;
declare const LOCK: import("pyodide").Lockfile;
declare const PALETTES: Palette[][];
declare const RELEASE: { script: string; sizes: Record<string, number> };
/** What fxhash's script offers, in its zip. */
declare const $fx: { hash: string; isPreview: boolean; features(features: object): void; preview(): void } | undefined;
/** Hosts declare this with `let`, so it is not on `window`. */
declare const tokenData: { hash?: unknown } | undefined;

// biome-ignore lint/suspicious/noExplicitAny: Python gives these their shapes
type Json = any;

/** One piece of a menu page. `scene/blocks.py` and `app/menus.py` make them. */
type Block = { kind: string } & Record<string, Json>;

/** A row of the table of commands. */
interface Command {
  name: string;
  key: string;
  gesture: string;
  page: string | null;
  /** What it needs from the page: "file", "clipboard", the name of a text box, or nothing. */
  takes: string;
  /** The largest file that it takes, in bytes. */
  limit: number;
}

/** Something that the engine asks of the browser. `app/errands.py` makes them. */
type Errand = { kind: string } & Record<string, Json>;

/** All that the page shows round the picture. */
interface Status {
  hash: string;
  features: Record<string, string>;
  values: Record<string, Json>;
  link: [string, string][];
  /** The Network text, kept here in case the worker dies. */
  brain: string;
  theme: Record<string, string>;
  pages: Record<string, Block[]>;
  commands: Command[];
  /** Whether a battle or a lesson has taken the artwork's place. */
  staged: boolean;
  brushing: boolean;
  caption: string;
  message: string;
  errands: Errand[];
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}

declare module "*.css" {
  const text: string;
  export default text;
}
