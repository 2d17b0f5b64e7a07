"""Installs what a checkout lacks. Standard library only: it runs before there is anything else."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
CACHE = ROOT / ".cache"
NUMPY_WHEEL = CACHE / "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
_NUMPY_PIN = "numpy==2.6.0rc1 --hash=sha256:e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"


def in_venv(program: str) -> str:
    return str(VENV / "bin" / program)


def in_node_modules(program: str) -> str:
    return str(ROOT / "node_modules" / ".bin" / program)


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
    if not shutil.which("npm"):
        sys.exit("build.py: Node 20 or newer is needed, with npm.")
    project, lock = (ROOT / "pyproject.toml").read_bytes(), (ROOT / "package-lock.json").read_bytes()
    unless_current(VENV / ".stamp", project + bytes(ROOT), "Installing Python packages…", _install_python)
    unless_current(ROOT / "node_modules" / ".stamp", lock, "Installing Node packages…", _install_node)
    if not NUMPY_WHEEL.exists():
        _download_numpy()
    if browser:
        _install_browser()


def _install_python() -> None:
    run(sys.executable, "-m", "venv", VENV)
    run(in_venv("python"), "-m", "pip", "install", "-qq", "--disable-pip-version-check", "-e", ".[dev]")


def _install_node() -> None:
    run("npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")


def _download_numpy() -> None:
    print("Fetching numpy for WebAssembly…", file=sys.stderr)
    CACHE.mkdir(exist_ok=True)
    (pin := CACHE / "numpy.txt").write_text(_NUMPY_PIN)
    target = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary=:all:")
    run(in_venv("python"), "-m", "pip", "download", "-qq", "--no-deps", *target, "-r", pin, "-d", CACHE)


def _install_browser() -> None:
    """Debian's Chromium where we may install it, and otherwise Playwright's own."""
    if any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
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
