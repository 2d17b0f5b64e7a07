"""compile.py TOOLS ARCHIVE...: turns each archive's Python into bytecode, in place, with pyodide-build."""

import importlib
import sys
from pathlib import Path

tools, *archives = map(Path, sys.argv[1:])
sys.path += map(str, tools.glob("*.whl"))
compile_archive = importlib.import_module("pyodide_build._py_compile")._compile
for archive in archives:
    compile_archive(archive, archive, keep=False, verbose=False, compression_level=0)
