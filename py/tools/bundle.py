"""Builds the static site. Every file but the page is named by its content."""

import hashlib
import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

from tools.setup import NUMPY_WHEEL, ROOT, in_node_modules

DIST = ROOT / "dist"
PACKAGE = ROOT / "py" / "crobarium"
PYODIDE = ROOT / "node_modules" / "pyodide"
EXTRAS = ("charts", "qr", "video")
"""Scripts that the page loads on first use."""


def build_site() -> None:
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> dict[str, str | int]:
        stem, suffix = name.split(".")
        named = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{suffix}"
        files[named] = content
        return {"name": named, "size": len(content)}

    # The runtime's own lock file names packages that we don't serve, so ours keeps only its header.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"], "packages": {}}
    manifest = {
        "wasm": add("python.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "stdlib": add("stdlib.zip", (PYODIDE / "python_stdlib.zip").read_bytes()),
        "numpy": add("numpy.zip", NUMPY_WHEEL.read_bytes()),
        "engine": add("engine.zip", _engine()),
        **{
            name: add(f"{name}.js", _esbuild(f"extras/{name}.js", "--format=esm", "--loader:.css=text"))
            for name in EXTRAS
        },
        "worker": add("worker.js", _esbuild("worker.js", "--format=esm", f"--define:LOCK={json.dumps(lock)}")),
    }
    script = add("main.js", _esbuild("main.js", f"--define:MANIFEST={json.dumps(manifest)}"))
    style = add("style.css", _esbuild("style.css"))
    page = (ROOT / "index.html").read_text("utf-8")
    page = page.replace("static/main.js", str(script["name"])).replace("static/style.css", str(style["name"]))
    files["index.html"] = page.encode()

    _write(DIST, files)
    _write(PACKAGE / "cli" / "site", files | {"studio.js": _esbuild("studio.js")})


def _esbuild(entry: str, *options: str) -> bytes:
    command = [in_node_modules("esbuild"), f"static/{entry}", "--bundle", "--minify", "--log-level=warning"]
    # Pyodide imports these only under Node.
    return subprocess.check_output([*command, "--external:node:*", "--external:ws", *options], cwd=ROOT)


def _engine() -> bytes:
    sources = [path for path in PACKAGE.rglob("*.py") if "cli" not in path.relative_to(PACKAGE).parts]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(
            [
                *sources,
                *(PACKAGE / "palettes").glob("*.json"),
                *PACKAGE.glob("*/brains/*"),
                *PACKAGE.glob("*/*/stands/*"),
            ]
        ):
            # A bare ZipInfo has a fixed date, so the same sources give the same name.
            entry = zipfile.ZipInfo(path.relative_to(PACKAGE.parent).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
