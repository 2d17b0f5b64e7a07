"""Coaching and drilling at the command line: a line for each point of the curve, and the best brain kept."""

import contextlib
import math

from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.cli.io.outputs import Output, tell
from crobarium.cli.io.progress import progress_bars, working
from crobarium.school.drill import Drill
from crobarium.wild.rules.policies import Player
from crobarium.wild.schooling.coaching.coach import SESSION_TICKS, WARM_UP, Coach

BAR = 40
"""The characters in a full bar of the curve."""


def sessions_in(ticks: int) -> int:
    """How many sessions take about so many ticks. There are always enough for the pupil to have one lesson."""
    return max(WARM_UP + 1, math.ceil(ticks / SESSION_TICKS))


def coach(brain: Network, rival: Player, seed: str, sessions: int, output: Output) -> None:
    """Coaches a brain to the end or until Ctrl-C, and keeps the latest champion in `output`."""
    coaching = Coach(brain, rival, seed, sessions)
    with contextlib.suppress(KeyboardInterrupt), progress_bars() as show:
        for tested in coaching.run():
            show("Coaching", coaching.session / sessions)
            if tested:
                trial = coaching.curve[-1]
                figures = f"of {trial.tally.rounds} test rounds won, and {trial.strength:.0%} of the strength"
                _plot(f"Session {trial.sessions:4}", trial.tally.share, figures)
                if trial is coaching.crowning:
                    _keep(coaching.champion, output)
    _keep(coaching.champion, output)
    print(f"The brain is in {output}, after {coaching.session} sessions. {coaching.verdict}")


def drill(drilling: Drill, output: Output) -> None:
    """Drills a brain to the end or until Ctrl-C, and keeps the best in `output`."""
    with contextlib.suppress(KeyboardInterrupt), working("Drilling"):
        for examined in drilling.run():
            if examined:
                marks = drilling.curve[-1]
                _plot(f"Round {len(drilling.curve) - 1}", marks.share, f"of {marks.total} held-out variations passed")
    if drilling.curve:
        _keep(drilling.best, output)
        print(f"The brain is in {output}. {drilling.verdict}")


def _plot(label: str, share: float, what: str) -> None:
    tell(f"{label} {'#' * round(BAR * share):.<{BAR}} {share:4.0%} {what}")


def _keep(brain: Network, output: Output) -> None:
    output.write(f"{write_brain(brain)}\n".encode())
