import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def crobarium():
    """Runs the installed command."""

    def run(*arguments, stdin=None):
        command = [Path(sys.executable).with_name("crobarium"), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", input=stdin, check=False)

    return run
