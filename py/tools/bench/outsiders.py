"""Libraries that only the benchmarks use. They are installed when one first needs them."""

from tools.setup import VENV, in_venv, run, unless_current

PINS = ("magent2==0.3.4", "mesa==3.3.1", "networkx", "scikit-learn==1.9.1")


def install_outsiders() -> None:
    def install() -> None:
        run(in_venv("python"), "-m", "pip", "install", "-qq", *PINS)

    unless_current(VENV / ".outsiders", repr(PINS).encode(), "Installing the libraries to compare with…", install)
