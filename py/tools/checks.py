"""The test command: linters, type checks and every test."""

import subprocess

from tools.setup import ROOT, in_node_modules, in_venv

CHECKS = {
    "ruff": [in_venv("ruff"), "check", "."],
    "ruff format": [in_venv("ruff"), "format", "--check", "."],
    "mypy": [in_venv("mypy")],
    "import-linter": [in_venv("lint-imports")],
    "Biome": [in_node_modules("biome"), "ci", "--error-on-warnings"],
    "tsc": [in_node_modules("tsc")],
    "pytest": [in_venv("pytest"), "-q", "-n", "2", "--dist", "loadfile"],
}


def run_all() -> int:
    """Runs every check, even after one fails, and gives the exit status."""
    failed = []
    for name, command in CHECKS.items():
        print(f"── {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return int(bool(failed))
