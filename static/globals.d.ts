/** The site's files, as the bundler names them. */
declare const MANIFEST: Record<"wasm" | "stdlib" | "numpy" | "engine" | "worker", { name: string; size: number }>;
declare const LOCK: import("pyodide").Lockfile;
/** Hosts declare this with `let`, so it is not on `window`. */
declare const tokenData: { hash?: unknown } | undefined;

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
