"""Builds the static site. Every file but the page and its service worker is named by its content."""

import hashlib
import json
import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from tools import runtime
from tools.runtime import PACKAGE, PYODIDE
from tools.setup import ROOT, fxhash_script, in_node_modules

DIST = ROOT / "dist"
FXHASH_ZIP = ROOT / "crobarium-fxhash.zip"
EXTRAS = ("charts", "qr", "video")
"""Scripts that the page loads on first use."""


class _Site(dict[str, bytes]):
    def add(self, name: str, content: bytes) -> dict[str, Any]:
        stem, suffix = name.split(".")
        named = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{suffix}"
        self[named] = content
        return {"name": named, "size": len(content)}


def build_site() -> None:
    site = _Site()
    # The runtime's own lock file names packages that we don't serve, so ours keeps only its header.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"], "packages": {}}
    manifest = {
        "wasm": site.add("python.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "worker": site.add("worker.js", _esbuild("worker.js", "--format=esm", LOCK=lock)),
        **{name: site.add(f"{name}.pack", content) for name, content in runtime.archives().items()},
        **{
            name: site.add(f"{name}.js", _esbuild(f"extras/{name}.js", "--format=esm", "--loader:.css=text"))
            for name in EXTRAS
        },
    }
    buckets = [json.loads(path.read_bytes()) for path in sorted((ROOT / "palettes").glob("*.json"))]
    script = site.add("main.js", _esbuild("main.js", MANIFEST=manifest, PALETTES=buckets))["name"]
    icon = site.add("icon.png", (ROOT / "static" / "icon.png").read_bytes())["name"]
    app = site.add(
        "app.webmanifest", (ROOT / "static" / "app.webmanifest").read_bytes().replace(b"icon.png", icon.encode())
    )

    page = (ROOT / "index.html").read_text("utf-8")
    for source, built in {
        '<link rel="stylesheet" href="static/style.css" />': f"<style>{_esbuild('style.css').decode()}</style>",
        "static/main.js": script,
        "static/icon.png": icon,
        "static/app.webmanifest": app["name"],
    }.items():
        page = page.replace(source, built)
    release = {"script": script, "sizes": {name: len(content) for name, content in site.items()}}
    site |= {"index.html": page.encode(), "offline.js": _esbuild("offline.js", RELEASE=release)}

    _write(DIST, site)
    _write(PACKAGE / "cli" / "site", site | {"studio.js": _esbuild("studio.js")})


def fxhash_zip() -> bytes:
    """The built site, with fxhash's script ahead of ours."""
    files = {path.name: path.read_bytes() for path in DIST.iterdir() if path.name != "offline.js"}
    files["index.html"] = files["index.html"].replace(b"<script", b'<script src="./fxhash.min.js"></script><script', 1)
    files["fxhash.min.js"] = fxhash_script()
    return runtime.zipped(files, zipfile.ZIP_DEFLATED)


def _esbuild(entry: str, *options: str, **constants: object) -> bytes:
    command = [in_node_modules("esbuild"), f"static/{entry}", "--bundle", "--minify", "--log-level=warning", *options]
    command += [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    # Pyodide imports these only under Node.
    return subprocess.check_output([*command, "--external:node:*", "--external:ws"], cwd=ROOT)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
