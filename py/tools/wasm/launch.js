// node launch.js SCRIPT ARGUMENTS: runs one of the Python scripts beside this file, in stock Pyodide.

import { loadPyodide } from "pyodide";

const [script, argv] = process.argv.slice(2);
// Docstrings are dropped, and bytecode is the same from build to build.
const compiling = { PYTHONOPTIMIZE: "2", SOURCE_DATE_EPOCH: "946684800", PYTHONHASHSEED: "0" };
const env = { PYTHONDONTWRITEBYTECODE: "1", ...(script === "compile.py" && compiling) };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/project", process.cwd());
pyodide.globals.set("argv", pyodide.toPy([script, ...JSON.parse(argv)]));
try {
  pyodide.runPython("import runpy, sys; sys.argv = argv; runpy.run_path(f'/project/py/tools/wasm/{argv[0]}')");
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(1);
}
