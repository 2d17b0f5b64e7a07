// Bundles one file, by the options on standard input. On Windows they would not survive a command line.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

const options = /** @type {import("esbuild").BuildOptions} */ (await json(process.stdin));
const { outputFiles } = await build({ ...options, write: false });
process.stdout.write(outputFiles[0].contents);
