"""Pyodide as it comes, with micropip and numpy beside it: what someone else's page would load."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.hosting import served
from tools.runtime import PYODIDE
from tools.setup import CACHE, NUMPY_WHEEL, fetch_wheels, in_venv

_MICROPIP = CACHE / "micropip" / "micropip-0.11.1-py3-none-any.whl"
START = f"""
    const {{ loadPyodide }} = await import(location.origin + "/pyodide.mjs");
    const pyodide = await loadPyodide();
    await pyodide.loadPackage(location.origin + "/{_MICROPIP.name}");
    await pyodide.pyimport("micropip").install(location.origin + "/{NUMPY_WHEEL.name}");
    pyodide.runPython("import numpy");
"""
"""The body of an async function."""


@contextmanager
def stock_site(*wheels: Path) -> Iterator[str]:
    """Gives its address."""
    fetch_wheels(in_venv("python"), _MICROPIP.parent, ["micropip==0.11.1"])
    with TemporaryDirectory() as folder:
        for file in (*PYODIDE.glob("py*"), _MICROPIP, NUMPY_WHEEL, *wheels):
            shutil.copy(file, folder)
        with served(Path(folder)) as address:
            yield address
