"""The Python that the page loads: the standard library, numpy and the engine, trimmed and compiled to bytecode."""

import ast
import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from crobarium.spec.packs import NOT_IN_THE_PAGE, PACKS
from tools.setup import CACHE, COMPILER, NUMPY_WHEEL, PDF_WHEEL, ROOT, unless_current
from tools.wasm import HERE, run_in_pyodide

CORE = "engine"
"""The pack of all that no other holds."""
PARTS = [pack.name for pack in PACKS]
PACKAGE = ROOT / "py" / "crobarium"
PALETTES = ROOT / "palettes"
PYODIDE = ROOT / "node_modules" / "pyodide"
BUILT = CACHE / "runtime"
_UNSURVEYED = ("encodings.cp437", "encodings.utf_16", "encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1")
"""Looked up by name, when a file needs one."""
_STAND_IN = (HERE / "stand_in.py").read_bytes()
_NEVER_CALLED = (
    *("asyncio", "html.entities", "platform", "numpy.linalg"),
    *(f"numpy.lib._{name}_impl" for name in ("format", "polynomial", "nanfunctions", "histograms", "utils")),
)
"""They are imported as Pyodide and numpy start, and with all that they import, they weigh a megabyte."""
_REPLACED = {
    "numpy._core._add_newdocs": b"",
    "numpy._core._add_newdocs_scalars": b"",
    "numpy.lib._npyio_impl": _STAND_IN + b"from numpy._core.multiarray import packbits, unpackbits",
    "pyodide.webloop": b"def _initialize_event_loop(): pass",
}
"""The first two hold only docstrings. The page never awaits Python, and so needs no event loop."""
Files = Mapping[str, bytes]


def archives() -> dict[str, bytes]:
    """Packs, by name. Each is made again only when what it is made from has changed."""
    BUILT.mkdir(exist_ok=True)
    engine = {**_engine_files(), "pydyf/__init__.py": _unzipped(PDF_WHEEL)["pydyf/__init__.py"]}
    imports = {
        line
        for text in engine.values()
        for line in re.findall(rb"(?:from|import) (?!crobarium)[\w.]+$|from (?!crobarium)[\w.]+ import", text, re.M)
    }
    recipe = b"".join(
        path.read_bytes() for path in [Path(__file__), PYODIDE / "package.json", *sorted(HERE.glob("*.*"))]
    )
    libraries = recipe + NUMPY_WHEEL.name.encode() + b"".join(sorted(imports))
    unless_current(BUILT / "libraries.stamp", libraries, "Trimming Python and numpy…", _build_libraries)
    unless_current(
        BUILT / "engine.stamp", recipe + zipped(engine), "Compiling the engine…", lambda: _build_engine(engine)
    )
    return {name: (BUILT / f"{name}.pack").read_bytes() for name in ("stdlib", "numpy", CORE, *PARTS)}


def zipped(files: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), files[name], method)
    return buffer.getvalue()


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def _module(file: str) -> str:
    return file.partition(".")[0].replace("/", ".").removesuffix(".__init__")


def _engine_files() -> Files:
    paths = {*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json"), *PACKAGE.rglob("*.txt")}
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.relative_to(PACKAGE).parts[0] not in NOT_IN_THE_PAGE
    }
    files |= {f"crobarium/palettes/{path.name}": path.read_bytes() for path in PALETTES.glob("*.json")}
    # All that it holds is the Python API's front door.
    return files | {"crobarium/__init__.py": b""}


def _build_libraries() -> None:
    """Runs the engine on the whole libraries but for their stand-ins, and keeps the modules that this took."""
    libraries = {"stdlib": _with_stand_ins(PYODIDE / "python_stdlib.zip"), "numpy": _with_stand_ins(NUMPY_WHEEL)}
    (folder := BUILT / "survey").mkdir(exist_ok=True)
    for name, files in libraries.items():
        (folder / f"{name}.zip").write_bytes(zipped(files))
    run_in_pyodide("survey.py", folder / "numpy.zip", PDF_WHEEL, survey := folder / "modules.json")
    used = {*json.loads(survey.read_bytes()), *_UNSURVEYED}

    def trimmed(files: Files) -> Files:
        return {name: files[name] for name in files if name.endswith((".py", ".so")) and _module(name) in used}

    _compile({name: trimmed(files) for name, files in libraries.items()})


def _with_stand_ins(archive: Path) -> Files:
    stand_ins = dict.fromkeys(_NEVER_CALLED, _STAND_IN) | _REPLACED
    return {name: stand_ins.get(_module(name), content) for name, content in _unzipped(archive).items()}


def _build_engine(files: Files) -> None:
    parts: dict[str, dict[str, bytes]] = {part: {} for part in (CORE, *PARTS)}
    for name, content in files.items():
        parts[next((pack.name for pack in PACKS if pack.holds(_module(name))), CORE)][name] = _bare(name, content)
    _compile(parts)


def _bare(name: str, content: bytes) -> bytes:
    """A module without its docstrings, which are a fifth of its weight. Its lines keep their numbers."""
    if not name.endswith(".py"):
        return content
    lines = content.split(b"\n")
    for node in ast.walk(ast.parse(content)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            first = node.lineno - 1
            blanks = [b""] * len(lines[first + 1 : node.end_lineno])
            lines[first : node.end_lineno] = [lines[first][: node.col_offset] + b'""', *blanks]
    return b"\n".join(lines)


def _compile(contents: Mapping[str, Files]) -> None:
    paths = {BUILT / f"{name}.zip": files for name, files in contents.items()}
    for path, files in paths.items():
        path.write_bytes(zipped(files))
    run_in_pyodide("compile.py", COMPILER, *paths)
    for path in paths:
        # A pack is a zip deflated as a whole: smaller than file by file, and the browser inflates it natively.
        path.with_suffix(".pack").write_bytes(zlib.compress(zipped(_unzipped(path)), 9))
