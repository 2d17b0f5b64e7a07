// node launch.js SCRIPT ARGUMENTS: runs one of the Python scripts beside this file, in Pyodide.

import { loadPyodide } from "pyodide";

const [script, argv] = process.argv.slice(2);
// Docstrings are dropped, and bytecode is the same from build to build.
const compiling = { PYTHONOPTIMIZE: "2", SOURCE_DATE_EPOCH: "946684800", PYTHONHASHSEED: "0" };
const env = { PYTHONDONTWRITEBYTECODE: "1", ...(script === "compile.py" && compiling) };
const trimmed = script === "examine.py" && { stdLibURL: `${process.cwd()}/.cache/runtime/stdlib.zip` };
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
