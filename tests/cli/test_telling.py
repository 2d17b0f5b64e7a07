"""What the command line says of itself: its help, its progress, and workers that are lost."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from rich.progress import Progress

from crobarium.cli.help import with_plain_help
from crobarium.cli.io import progress
from crobarium.cli.io.workers import open_workers
from crobarium.cli.main import app
from crobarium.core.work import spread
from tests.samples import HASH

COMMANDS = with_plain_help(app).commands
SMALL = [HASH, "--set", "cells=20", "--ticks", 2]


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_shows_no_python_and_explains_every_option(inline, name):
    done = inline(*name.split(), "--help")
    assert done.returncode == 0
    assert re.findall(r"<[a-z]+[ \[>|]|\.\.\.[\]}]?\.\.\.|[a-z]\.\.\.", done.stdout) == []
    assert [each.name for each in (COMMANDS[name].params if name else ()) if not each.help] == []


@pytest.mark.parametrize(
    ("arguments", "stages"),
    [
        (["features", HASH], ["Reading features"]),
        (["run", *SMALL], ["Running"]),
        (["render", *SMALL, "-o", "a.png", "--size", 16], ["Running", "Drawing"]),
        (["render", *SMALL, "-o", "a.gif", "--size", 16, "--start", 3], ["Running", "Filming"]),
        (["sheet", *SMALL, "-o", "a.png", "--size", 16], ["Painting"]),
        (["sweep", *SMALL, "-o", "a.csv", "--seeds", 1], ["Checking the settings", "Sweeping"]),
        (["exam", "teacher", "--stand", "stand.json"], ["Sitting"]),
    ],
    ids=lambda each: each[0],
)
def test_a_commands_stages_come_to_their_end(inline, monkeypatch, arguments, stages):
    Path("stand.json").write_text('{"version": 1, "name": "a", "goal": "eat", "ticks": 2, "map": ["@ o"]}')
    shown = []
    monkeypatch.setattr(progress, "_log", lambda bars, _: shown.append(bars))
    assert inline(*arguments).returncode == 0
    assert [task.description for bars in shown for task in bars.tasks if task.finished] == stages


def test_a_log_hears_of_one_long_step(monkeypatch):
    heard = threading.Event()
    said = []
    monkeypatch.setattr(progress, "BEFORE_LINES", 0)
    monkeypatch.setattr(progress, "BETWEEN_LINES", 0.001)
    monkeypatch.setattr(progress, "tell", lambda line: said.append(line) or ("25%" in line and heard.set()))
    with progress.working("Drawing") as report:
        report(0.25)
        heard.wait()
    assert said[-1].startswith("Drawing… 25% after 0:")


def test_bars_leave_results_on_standard_output(monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TTY_INTERACTIVE", "1")
    monkeypatch.setattr(progress, "BEFORE_BARS", 0)
    started = threading.Event()
    start = Progress.start
    monkeypatch.setattr(Progress, "start", lambda bars: start(bars) or started.set())
    with progress.working("Running"):
        started.wait()
        print("a result")
    out, err = capsys.readouterr()
    assert (out, "Running" in err) == ("a result\n", True)


def test_a_dead_worker_is_one_line(inline, monkeypatch):
    monkeypatch.setattr(
        "crobarium.cli.sweeps.commands.spread", lambda workers, *_: spread(workers, os._exit, [1] * 5000)
    )
    done = inline("sweep", *SMALL, "--seeds", 2, "--jobs", 2, "-o", "a.csv")
    assert (done.returncode, done.stderr.count("\n"), "A worker died" in done.stderr) == (2, 1, True)


SCHEDULER = """
import asyncio, distributed

async def serve():
    async with distributed.Scheduler(host="127.0.0.1", port=0, dashboard_address=None) as scheduler:
        print(scheduler.address, flush=True)
        await scheduler.finished()

asyncio.run(serve())
"""


def test_a_dead_scheduler_is_one_line(monkeypatch, capfd):
    monkeypatch.setattr("crobarium.cli.io.workers.PATIENCE", 3)
    command = [sys.executable, "-c", SCHEDULER]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as scheduler:

        def work():
            with open_workers(scheduler=scheduler.stdout.readline().strip()) as workers:
                results = spread(workers, abs, [1, 2])
                scheduler.kill()
                return list(results)

        try:
            with pytest.raises(ConnectionError, match="stopped answering"):
                work()
        finally:
            scheduler.kill()
    (line,) = capfd.readouterr().err.splitlines()
    assert "has no workers yet" in line
