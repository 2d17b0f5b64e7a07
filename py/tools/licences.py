"""The notices of all that the site ships, gathered into one file."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools.setup import NUMPY_WHEEL, PDF_WHEEL, ROOT

NAME = "LICENSES.txt"
_RULE = b"=" * 80


def notices() -> bytes:
    found = [("Crobarium", (ROOT / "LICENSE").read_bytes())]
    # Pyodide's package holds no notice, of its own or of what is built into it.
    found += [(path.stem, path.read_bytes()) for path in sorted((ROOT / "licences").iterdir(), key=str)]
    found += [*_of_wheel(NUMPY_WHEEL), *_of_wheel(PDF_WHEEL), *_of_scripts()]
    return b"\n".join(b"\n".join([_RULE, title.encode(), _RULE, text]) for title, text in found)


def _of_wheel(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as wheel:
        for name in wheel.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                yield name.replace(".dist-info/licenses/", ": "), wheel.read(name)


def _of_scripts() -> Iterator[tuple[str, bytes]]:
    for name, version in json.loads((ROOT / "package.json").read_bytes())["dependencies"].items():
        for path in (ROOT / "node_modules" / name).glob("LICEN*"):
            yield f"{name} {version}", path.read_bytes()
