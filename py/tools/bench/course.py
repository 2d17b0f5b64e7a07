"""The school's whole course beside the released commit's, each with its own plan."""

import io
import os
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.options import Options
from tools.setup import ROOT

RELEASED = "3b0604b"
TARGET = 0.6
SHARE = 1 / 6
"""Of every count of steps and sessions, so that both take minutes. Lessons, exams and finals stay whole."""
_COURSE = """
import sys
from dataclasses import replace
from crobarium.cli.io.workers import open_workers
from crobarium.school.course import Course
from crobarium.wild.schooling.curriculum import PLANS, WildSubject

plan = PLANS["whole"]
counts = ("steps", "practice", "last_practice", "sparring")
plan = replace(plan, **{name: round(getattr(plan, name) * float(sys.argv[1])) for name in counts})
with open_workers() as workers:
    list(Course(WildSubject(), plan, workers=workers).run())
"""


def _seconds(checkout: Path) -> float:
    started = time.perf_counter()
    environment = os.environ | {"PYTHONPATH": str(checkout / "py"), "OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, "-c", _COURSE, str(SHARE)], check=True, env=environment)
    return time.perf_counter() - started


def run(_: Options) -> bool:
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT))) as tar:
            tar.extractall(folder, filter="data")
        theirs = _seconds(Path(folder))
    ours = _seconds(ROOT)
    print(f"course: {ours:.0f} s against the released commit's {theirs:.0f} s: {ours / theirs:.2f}; target {TARGET}")
    return ours / theirs <= TARGET
