"""`python3 build.py ladder -o FILE`: coaches six brains like the ladder's."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.text import write_short
from crobarium.core.arrays import Ints
from crobarium.wild.arena.battle import result
from crobarium.wild.arena.rounds import Fighters
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.rivals import RUNGS
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.policies import Player, control, policy_of, shipped_brain
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.schooling.coaching.coach import Coach

FIRST_SESSIONS = 40
LATER_SESSIONS = 260
"""One pupil is coached from blank: first against control, and later against the teacher and the shipped brain."""
ROUNDS = 200
STEP_UP = 0.72
"""The pupil becomes the next rung once it wins this share of so many rounds against the last."""
UPPER_SESSIONS = {"rung5": 100, "rung6": 180}
"""Each of these is coached against the shipped brain, the teacher and the rung below."""
SPELL = 80
MOST_SPELLS = 5
"""One that is still not ready has further spells of so many sessions."""


class Rota:
    """A rival made of several, who take a pair of rounds each in turn. Coached against one, a brain beats only that."""

    def __init__(self, *players: Player) -> None:
        self._policies = [policy_of(player) for player in players]

    def __call__(self, observation: Observation) -> Ints:
        fighters = observation.board.crobes
        assert isinstance(fighters, Fighters)
        turns = fighters.bout[observation.rows] // 2 % len(self._policies)
        scores = np.empty(observation.legal.shape, np.int64)
        for turn, policy in enumerate(self._policies):
            scores[turns == turn] = policy(observation.only(turns == turn))
        return scores


def champions(brain: Network, rival: Player, seed: str, sessions: int) -> Iterator[Network]:
    """Each brain that a course of coaching crowns."""
    coach = Coach(brain, rival, seed, sessions)
    for tested in coach.run():
        if tested and coach.champion is not brain:
            brain = coach.champion
            yield brain


def pupils() -> Iterator[Network]:
    """One brain as it grows, from blank."""
    young = list(champions(blank_brain(SHAPE), control, "ladder control", FIRST_SESSIONS))
    yield from young
    yield from champions(young[-1], Rota(teacher, shipped_brain()), "ladder later", LATER_SESSIONS)


def lower_rungs() -> Iterator[tuple[str, Network]]:
    """Four stages of one pupil's growth. Exits if it stops growing too soon."""
    growing = pupils()
    below = blank_brain(SHAPE)
    for name in RUNGS[: -len(UPPER_SESSIONS)]:
        ready = (pupil for pupil in growing if is_ready(name, pupil, below))
        below = next(ready, None) or sys.exit(f"The pupil never became good enough to be {name}.")
        yield name, below


def upper_rungs(below: Network) -> Iterator[tuple[str, Network]]:
    """The shipped brain, coached once and then again."""
    pupil = shipped_brain()
    for name, sessions in UPPER_SESSIONS.items():
        *_, pupil = champions(pupil, Rota(shipped_brain(), teacher, below), f"ladder {name}", sessions)
        pupil = made_ready(name, pupil, below)
        yield name, pupil
        below = pupil


def made_ready(name: str, pupil: Network, below: Network) -> Network:
    """Coaches a pupil, mostly against the rung below, until it is ready. Exits if it never is."""
    for spell in range(MOST_SPELLS):
        if is_ready(name, pupil, below):
            return pupil
        *_, pupil = pupil, *champions(pupil, Rota(teacher, below, below), f"ladder {name} {spell}", SPELL)
    sys.exit(f"The pupil never became good enough to be {name}.")


def is_ready(name: str, pupil: Network, below: Network) -> bool:
    return result((pupil, below), name, ROUNDS).share >= STEP_UP


def build() -> Iterator[tuple[str, Network]]:
    """Each rung's name and brain, from the bottom."""
    lower = dict(lower_rungs())
    yield from lower.items()
    *_, highest = lower.values()
    yield from upper_rungs(highest)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py ladder", description="Coaches brains like the ladder's.")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="where their JSON goes")
    output = parser.parse_args().output
    texts = {}
    for name, brain in build():
        texts[name] = write_short(brain)
        output.write_text(json.dumps(texts, indent=2) + "\n", "utf-8")
        print(f"{name} against the shipped brain: {result((brain, shipped_brain()), name, ROUNDS)}", flush=True)


if __name__ == "__main__":
    main()
