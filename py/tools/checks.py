"""The test command: linters, type checks and tests."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tools.setup import ROOT, in_node_modules, in_venv

LINTERS = {
    "ruff": [in_venv("ruff"), "check", "."],
    "ruff format": [in_venv("ruff"), "format", "--check", "."],
    "mypy": [in_venv("mypy")],
    "import-linter": [in_venv("lint-imports")],
    "Biome": [in_node_modules("biome"), "ci", "--error-on-warnings"],
    "tsc": [in_node_modules("tsc")],
}
PYTEST = [in_venv("pytest"), "-q", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]
"""Each file goes to whichever process is free, in the order that `tests/conftest.py` gives."""


def run_all(fast: bool) -> int:
    """Runs every check, even after one fails, and gives the exit status. `fast` leaves out the slow tests."""
    # The linters run beside the tests, and report after them.
    with ThreadPoolExecutor(1) as aside:
        linted = aside.map(_captured, LINTERS.values())
        failed = ["pytest"] if _run_tests(fast) else []
    for name, result in zip(LINTERS, linted, strict=True):
        print(f"── {name}\n{result.stdout}", end="")
        if result.returncode:
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return int(bool(failed))


def _run_tests(fast: bool) -> int:
    print("── pytest", flush=True)
    # Without cached bytecode, each of the many processes that tests start would compile the package again.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.call([*PYTEST, "-m", "not slow"] if fast else PYTEST, cwd=ROOT, env=environment)


def _captured(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace"
    )
