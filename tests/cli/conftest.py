import subprocess
import sys
import threading
from pathlib import Path

import pytest

from crobarium.cli.main import main


@pytest.fixture
def crobarium():
    """Runs the installed command."""

    def run(*arguments, stdin=None):
        command = [Path(sys.executable).with_name("crobarium"), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", input=stdin, check=False)

    return run


@pytest.fixture
def inline(monkeypatch, capsys, tmp_path):
    """Runs the command in this process and in an empty folder. It starts at once, and its parts can be replaced."""
    monkeypatch.chdir(tmp_path)
    # What it says must not depend on how busy the machine is.
    monkeypatch.setattr("crobarium.cli.io.progress.BEFORE_LINES", threading.TIMEOUT_MAX)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["crobarium", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return subprocess.CompletedProcess(arguments, ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def files(tmp_path):
    """Gives what each file in the test's folder holds, by its path from there."""
    return lambda: {
        str(path.relative_to(tmp_path)): path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()
    }
