"""`python3 build.py hands -o FILE`: schools the written hands, and evolves the others."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from crobarium.brain.text import read_brain, write_brain
from tools.hands.cloning import clone
from tools.hands.evolution import evolve
from tools.hands.teachers import TEACHERS

EVOLVED = 6
"""Candidates. The best of them by eye were named, and shipped."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py hands", description="Makes hands like the seabed's shipped ones.")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="where their JSON goes")
    output = parser.parse_args().output
    hands = {}
    with ProcessPoolExecutor() as workers:
        for name, (brain, agreement) in zip(TEACHERS, workers.map(clone, TEACHERS), strict=True):
            text = write_brain(brain)
            print(f"{name:8} makes its teacher's turn {agreement:.0%} of the time, in {len(text)} characters")
            hands[name] = {"draws": str(TEACHERS[name].__doc__), "brain": text}
    for number, brain in enumerate(evolve([read_brain(hand["brain"]) for hand in hands.values()], EVOLVED), 1):
        hands[f"evolved {number}"] = {"draws": "Found by evolution.", "brain": write_brain(brain)}
    output.write_text(json.dumps(hands, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
