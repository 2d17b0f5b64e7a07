"""The example that trains in the environments with Stable-Baselines3 and SuperSuit."""

import re
import subprocess

from tools.bench.options import Options
from tools.bench.outsiders import python_with
from tools.setup import ROOT

GAIN = 30
"""Points of the pass rate."""
PATIENCE = 900
"""Seconds. After an error in one of its processes, SuperSuit waits for the others for ever."""


def run(_: Options) -> bool:
    example = ROOT / "examples" / "train_environments.py"
    told = subprocess.check_output([python_with("trainers"), example], text=True, timeout=PATIENCE)
    print(f"training: PPO should pass {GAIN} points more of a stand\n{told}", end="")
    after, before = map(int, re.findall(r"(\d+)%", told))
    return after - before >= GAIN
