"""Installs what a checkout lacks. Standard library only: it runs before there is anything else."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
CACHE = ROOT / ".cache"
NUMPY_WHEEL = CACHE / "numpy" / "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
COMPILER = CACHE / "compiler"
PDF_WHEEL = CACHE / "pydyf" / "pydyf-0.13.0-py3-none-any.whl"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_COMPILER_PINS = (
    "pyodide-build==0.39.2 rich==15.0.0 pygments==2.21.1 markdown-it-py==4.4.0 mdurl==0.1.2 platformdirs==4.16.0 "
    "packaging==26.4"
)
_NUMPY_PIN = "numpy==2.6.0rc1 --hash=sha256:e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"


def in_venv(program: str, venv: Path = VENV) -> str:
    return str(Path(sysconfig.get_path("scripts", "venv", {"base": str(venv)})) / program)


def in_node_modules(program: str) -> str:
    return str(ROOT / "node_modules" / ".bin" / program) + ".cmd" * (os.name == "nt")


def npm() -> str:
    """Its whole path, as on Windows it is a `.cmd`, which a bare name doesn't find."""
    return shutil.which("npm") or sys.exit("build.py: Node 20 or newer is needed, with npm.")


def run(*command: str | Path) -> None:
    """Runs a step with its output on standard error, and stops with one line if it fails."""
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"build.py: this step failed: {' '.join(map(str, command))}")


def unless_current(stamp: Path, inputs: bytes, note: str, work: Callable[[], None]) -> None:
    """Does the work unless the stamp says that it was done for these inputs."""
    fingerprint = hashlib.sha256(inputs).hexdigest()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        print(note, file=sys.stderr)
        work()
        stamp.write_text(fingerprint)


def prepare(browser: bool) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    unless_current(VENV / ".stamp", project + bytes(ROOT), "Installing Python packages…", _install_python)
    prepare_site(in_venv("python"))
    if browser:
        _install_browser()


def prepare_site(python: str) -> None:
    """What the site is built from. `python` is one that has pip."""
    lock = (ROOT / "package-lock.json").read_bytes()
    unless_current(ROOT / "node_modules" / ".stamp", lock, "Installing Node packages…", _install_node)
    fetch_wheels(python, NUMPY_WHEEL.parent, [_NUMPY_PIN])
    fetch_wheels(python, PDF_WHEEL.parent, ["pydyf==0.13.0"])
    fetch_wheels(python, COMPILER, _COMPILER_PINS.split())


def fetch_wheels(python: str, folder: Path, pins: list[str]) -> None:
    """Wheels for Pyodide, without their dependencies."""

    def fetch() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        (listed := folder / "requirements.txt").write_text("\n".join(pins))
        target = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary=:all:")
        run(python, "-m", "pip", "download", "-qq", "--no-deps", *target, "-r", listed, "-d", folder)

    unless_current(folder / ".stamp", repr(pins).encode(), f"Fetching wheels for Pyodide: {folder.name}…", fetch)


def fxhash_script() -> bytes:
    """From its own package alone, as what that depends on is not needed."""
    if not (packed := CACHE / "fxhash-project-sdk-0.0.17.tgz").exists():
        run(npm(), "pack", "@fxhash/project-sdk@0.0.17", "--loglevel=error", "--pack-destination", CACHE)
    with tarfile.open(packed) as archive:
        script = archive.extractfile("package/dist/fxhash.min.js")
        assert script is not None
        return script.read()


def _install_python() -> None:
    run(sys.executable, "-m", "venv", VENV)
    run(in_venv("python"), "-m", "pip", "install", "-qq", "--disable-pip-version-check", "-e", ".[dev]")


def _install_node() -> None:
    run(npm(), "ci", "--no-audit", "--no-fund", "--loglevel=error")


def _install_browser() -> None:
    """Debian's Chromium where we may install it, and otherwise Playwright's own."""
    if os.environ.get("CROBARIUM_BROWSER") or any(map(shutil.which, BROWSERS)):
        return
    print("Installing Chromium…", file=sys.stderr)
    if shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        install = (
            "apt-get",
            "install",
            "-qq",
            "-y",
            "--no-install-recommends",
            "chromium",
            "fonts-dejavu-core",
        )
        run("env", "DEBIAN_FRONTEND=noninteractive", *install)
    else:
        run(in_venv("playwright"), "install", "chromium")
