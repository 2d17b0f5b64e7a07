"""Scripts that run inside Pyodide under Node, which is the only Python 3.14 that a checkout is sure to have."""

import json
from pathlib import Path

from tools.setup import ROOT, run

HERE = Path(__file__).parent


def run_in_pyodide(script: str, *arguments: Path | str) -> None:
    """The checkout is mounted at /project, and paths in it are passed on as it sees them."""
    seen = [
        f"/project/{given.relative_to(ROOT).as_posix()}" if isinstance(given, Path) else given for given in arguments
    ]
    run("node", HERE / "launch.js", script, json.dumps(seen))
