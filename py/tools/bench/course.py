"""The school's whole course: its processor time, and its graduate's strength in rounds that it has never seen."""

import json
import os
import subprocess
import sys
from pathlib import Path

from crobarium.brain.text import read_brain
from crobarium.school.exam import exam
from crobarium.wild.arena.battle import result
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.schooling.curriculum import WildCurriculum
from tools.bench.options import Options
from tools.setup import ROOT

WINS = 0.69
STANDS = 0.97
ROUNDS = 1000
_IMPORTS = "from crobarium.wild.schooling.curriculum import PLANS, WildCurriculum as Curriculum"
_COURSE = """
import json, sys, time
from dataclasses import replace
from crobarium.school.course import Course

course = Course(Curriculum(), replace(PLANS["whole"], **json.loads(sys.argv[1])))
for _ in course.run():
    if course.record.graduate:
        break
print(time.process_time(), course.record.graduate)
"""


def graduate(changes: dict[str, int], checkout: Path = ROOT, imports: str = _IMPORTS) -> tuple[float, str]:
    """Runs a checkout's course in one process, with these changes to its plan. Gives the seconds and the brain."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "py"), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-c", imports + _COURSE, json.dumps(changes)]
    seconds, text = subprocess.check_output(command, env=environment, text=True).split()
    return float(seconds), text


def run(_: Options) -> bool:
    seconds, text = graduate({})
    brain = read_brain(text)
    battle = result((brain, teacher), "unseen", ROUNDS)
    stands = exam(WildCurriculum(), brain, "unseen").share
    print(f"course: {seconds / 60:.1f} minutes")
    print(f"  against the teacher  {battle}; target {WINS:.0%}")
    print(f"  held-out stands      {stands:.1%}; target {STANDS:.0%}")
    return battle.share >= WINS and stands >= STANDS
