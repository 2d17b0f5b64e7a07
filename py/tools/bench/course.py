"""The school's whole course: its processor time, and its graduate's strength in rounds that it has never seen."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from crobarium.brain.text import read_brain
from crobarium.school.exam import exam
from crobarium.wild.arena.battle import Tally, result
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.schooling.curriculum import WildCurriculum
from tools.bench.options import Options
from tools.setup import ROOT

WINS = 0.69
STANDS = 0.97
ROUNDS = 1000
_IMPORTS = "from crobarium.wild.schooling.curriculum import PLANS, WildCurriculum as Curriculum"
_COURSE = """
import time
from crobarium.school.course import Course

course = Course(Curriculum(), PLANS["whole"])
for _ in course.run():
    if course.record.graduate:
        break
print(time.process_time(), course.record.graduate)
"""


@dataclass(frozen=True)
class Graduation:
    minutes: float
    battle: Tally
    stands: float

    def __str__(self) -> str:
        return f"{self.minutes:.1f} minutes; {self.battle} against the teacher, and {self.stands:.1%} of the stands"


def judged(text: str, seconds: float) -> Graduation:
    brain = read_brain(text)
    return Graduation(
        seconds / 60, result((brain, teacher), "unseen", ROUNDS), exam(WildCurriculum(), brain, "unseen").share
    )


def graduation(checkout: Path = ROOT, imports: str = _IMPORTS) -> Graduation:
    """Runs a checkout's course in one process, as far as its graduate."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "py"), "OPENBLAS_NUM_THREADS": "1"}
    seconds, text = subprocess.check_output(
        [sys.executable, "-c", imports + _COURSE], env=environment, text=True
    ).split()
    return judged(text, float(seconds))


def run(_: Options) -> bool:
    ours = graduation()
    print(f"course: {ours}; targets {WINS:.0%} and {STANDS:.0%}")
    return ours.battle.share >= WINS and ours.stands >= STANDS
