"""Builds the static site. Every file but the page, its service worker and the licences is named by its content."""

import hashlib
import json
import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from crobarium.mint.buckets import BUCKETS
from crobarium.scene.layout import painters_copy
from tools import licences, runtime
from tools.runtime import PACKAGE, PALETTES, PYODIDE
from tools.setup import ROOT, fxhash_script

DIST = ROOT / "dist"
FXHASH_ZIP = ROOT / "crobarium-fxhash.zip"
PICTURES = ("icon.png", "door.jpg")
"""Those that the page's HTML names."""
EXTRAS: dict[str, dict[str, Any]] = {"charts": {"navigator": {"language": "en"}}, "images": {}, "qr": {}, "video": {}}
"""Scripts that the page loads on first use, with their constants. uPlot fails to load where the language is "C"."""


class _Site(dict[str, bytes]):
    def add(self, name: str, content: bytes) -> dict[str, Any]:
        stem, suffix = name.split(".")
        named = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{suffix}"
        self[named] = content
        return {"name": named, "size": len(content)}


def build_site() -> None:
    site = _Site()
    # The runtime's own lock file names packages that we don't serve, so ours keeps only its header.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    manifest = {
        "wasm": site.add("python.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "worker": site.add("worker.js", esbuild("static/worker.js", is_module=True, LOCK=lock)),
        **{name: site.add(f"{name}.pack", content) for name, content in runtime.archives().items()},
        **{
            name: site.add(f"{name}.js", esbuild(f"static/extras/{name}.js", is_module=True, **constants))
            for name, constants in EXTRAS.items()
        },
    }
    for name in ("hands", "worlds"):
        manifest[name] = site.add(f"{name}.webp", (ROOT / "static" / f"{name}.webp").read_bytes())
    script = site.add("main.js", esbuild("static/main.js", MANIFEST=manifest, PALETTES=dealt_palettes()))["name"]

    page = (ROOT / "index.html").read_text("utf-8")
    for source, built in {
        "static/style.css": site.add("style.css", esbuild("static/style.css"))["name"],
        "static/main.js": script,
        **{f"static/{name}": site.add(name, (ROOT / "static" / name).read_bytes())["name"] for name in PICTURES},
    }.items():
        page = page.replace(source, built)
    release = {"script": script, "sizes": {name: len(content) for name, content in site.items()}}
    site |= {"index.html": page.encode(), "offline.js": esbuild("static/offline.js", RELEASE=release)}
    site[licences.NAME] = licences.notices()

    _write(DIST, site)
    _write(PACKAGE / "cli" / "site", site | {"gallery.js": esbuild("static/gallery.js")})
    (PACKAGE / "lab" / "widget.js").write_bytes(esbuild("static/widget.js", is_module=True))


def fxhash_zip() -> bytes:
    """The built site, with fxhash's script ahead of ours."""
    files = {path.name: path.read_bytes() for path in DIST.iterdir() if path.name != "offline.js"}
    files["index.html"] = files["index.html"].replace(b"<script", b'<script src="./fxhash.min.js"></script><script', 1)
    files["fxhash.min.js"] = fxhash_script()
    return runtime.zipped(files, zipfile.ZIP_DEFLATED)


def dealt_palettes(folder: Path = PALETTES) -> list[list[dict[str, Any]]]:
    """The buckets that a hash is dealt from, with their colours, for the loading screen."""
    palettes = {entry["name"]: entry for path in folder.glob("*.json") for entry in json.loads(path.read_bytes())}
    return [[palettes[name] for name in bucket] for bucket in BUCKETS]


def esbuild(entry: str, is_module: bool = False, **constants: object) -> bytes:
    """Bundles a file of the project, with each of the constants as a global."""
    options = {
        "entryPoints": [entry],
        "bundle": True,
        "minify": True,
        "format": "esm" if is_module else "iife",
        # A script that imports a style sheet gets its text.
        "loader": {".css": "text" if is_module else "css"},
        "define": {name: json.dumps(value) for name, value in (constants | {"LAYOUT": painters_copy()}).items()},
        # Pyodide imports these only under Node.
        "external": ["node:*", "ws"],
    }
    return subprocess.check_output(["node", "py/tools/esbuild.js"], input=json.dumps(options).encode(), cwd=ROOT)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
