"""The command line and the Python API work with the lowest version of every library that we declare."""

import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.options import Options
from tools.setup import ROOT, in_venv

EXTRAS = ("render", "notebook", "rl", "cluster")
TESTS = ("tests/cli", "tests/lab", "tests/golden")
_TEST_TOOLS = ("biopython", "hypothesis", "pandas", "pypdfium2", "pytest", "pytest-xdist")


def floors() -> list[str]:
    """Each requirement, pinned at its lowest version."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = [requirement for extra in EXTRAS for requirement in project["optional-dependencies"][extra]]
    return [each.replace(">=", "==") for each in [*project["dependencies"], *optional] if ">=" in each]


def run(_: Options) -> bool:
    print(f"lowest: {', '.join(floors())}", flush=True)
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        python = in_venv("python", Path(folder))
        subprocess.run([python, "-m", "pip", "install", "-qq", *floors(), *_TEST_TOOLS, "-e", ROOT], check=True)
        tests = [*TESTS, "--ignore", "tests/lab/test_examples.py"]
        return not subprocess.call([python, "-m", "pytest", "-q", "-n", "2", *tests], cwd=ROOT)
