"""examine.py NUMPY WHEELS TEST...: runs tests on the trimmed runtime.

The test tools need modules that were trimmed away. They may borrow them, and the engine may not.
"""

import builtins
import importlib.machinery
import site
import sys
import zipfile
from pathlib import Path
from types import FrameType
from typing import Any

numpy_wheel, wheels, *tests = sys.argv[1:]
packages = site.getsitepackages()[0]
SPARE = "/spare"
for archive in Path("/project/.cache/runtime").glob("*.zip"):
    if archive.stem != "stdlib":
        zipfile.ZipFile(archive).extractall(packages)
for spare in ("/project/node_modules/pyodide/python_stdlib.zip", numpy_wheel, *map(str, Path(wheels).glob("*.whl"))):
    zipfile.ZipFile(spare).extractall(SPARE)
sys.path_importer_cache.clear()
borrowed: set[str] = set()
plain_import = builtins.__import__


class Lender:
    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> importlib.machinery.ModuleSpec | None:
        parents = name.split(".")[:-1]
        folders = [str(Path(root, *parents)) for root in (SPARE, "/project/py")]
        if spec := importlib.machinery.PathFinder.find_spec(name, folders):
            borrowed.add(name)
        return spec


def on_behalf_of_the_engine(frame: FrameType | None) -> bool:
    while frame and (name := frame.f_globals.get("__name__", "")) not in borrowed:
        if name.startswith("crobarium"):
            return True
        frame = frame.f_back
    return False


def guarded_import(name: str, *rest: Any, **named: Any) -> Any:
    module = plain_import(name, *rest, **named)
    if name in borrowed and on_behalf_of_the_engine(sys._getframe(1)):
        raise ImportError(f"{name} is trimmed away")
    return module


sys.meta_path.append(Lender)
builtins.__import__ = guarded_import
options = ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
if status := importlib.import_module("pytest").main([*options, *(f"/project/{test}" for test in tests)]):
    raise SystemExit(f"pytest ended with {status}")
