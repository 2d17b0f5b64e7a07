// node launch.js SCRIPT ARGUMENTS: runs one of the Python scripts beside this file, in Pyodide.

import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [script, argv] = process.argv.slice(2);
// Docstrings and column numbers are dropped, and bytecode is the same from build to build.
const compiling = {
  PYTHONOPTIMIZE: "2",
  PYTHONNODEBUGRANGES: "1",
  SOURCE_DATE_EPOCH: "946684800",
  PYTHONHASHSEED: "0",
};
const env = { PYTHONDONTWRITEBYTECODE: "1", ...(script === "compile.py" && compiling) };
const folder = { "examine.py": "runtime", "survey.py": "runtime/survey" }[script];
const trimmed = folder && { stdLibURL: join(process.cwd(), ".cache", folder, "stdlib.zip") };
const pyodide = await loadPyodide({ env, ...trimmed });
pyodide.mountNodeFS("/project", process.cwd());
pyodide.globals.set("argv", pyodide.toPy([script, ...JSON.parse(argv)]));
try {
  pyodide.runPython("import sys; sys.argv = argv");
  pyodide.runPython(pyodide.FS.readFile(`/project/py/tools/wasm/${script}`, { encoding: "utf8" }));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(1);
}
