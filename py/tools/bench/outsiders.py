"""Libraries that only the benchmarks use. They go in a virtual environment of their own when one first needs them."""

import site
import sys
import sysconfig
from pathlib import Path

from tools.setup import CACHE, ROOT, in_venv, run, unless_current

OUTSIDERS = CACHE / "outsiders"
PINS = {
    "peers": ("magent2==0.3.4", "mesa==3.3.1", "networkx"),
    "scikit-learn": ("scikit-learn==1.9.1",),
    "trainers": ("stable-baselines3==2.9.2", "supersuit==3.11.0", "torch==2.13.0"),
    "jupyterlab": ("jupyterlab==4.7.0",),
}
_PACKAGES = Path(sysconfig.get_path("purelib", "venv", {"base": str(OUTSIDERS)}))


def python_with(group: str) -> str:
    """A Python that has this group of libraries, and sees this checkout and all that the running Python has."""
    python = in_venv("python", OUTSIDERS)

    def install() -> None:
        run(sys.executable, "-m", "venv", "--without-pip", OUTSIDERS)
        (_PACKAGES / "checkout.pth").write_text(f"{ROOT / 'py'}\n{sysconfig.get_path('purelib')}\n")
        run(python, "-m", "pip", "install", "-qq", "--no-compile", "--disable-pip-version-check", *PINS[group])

    unless_current(OUTSIDERS / f".{group}", repr(PINS[group]).encode(), f"Installing {group}…", install)
    return python


def make_importable(group: str) -> None:
    """Lets this process import a group of libraries."""
    python_with(group)
    site.addsitedir(str(_PACKAGES))
