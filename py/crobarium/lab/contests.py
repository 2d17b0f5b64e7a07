"""Battles and exams, for brains and for policies."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from crobarium.core.errors import InputError, quoted
from crobarium.core.packs import Lazy
from crobarium.lab.arguments import whole_number
from crobarium.lab.brain import Brain, brain_of, network_of
from crobarium.lab.policies import Adapter, Policy
from crobarium.school import exam as exams
from crobarium.school.curriculum import Curriculum
from crobarium.spec.worlds import WORLDS
from crobarium.wild.arena.battle import Tally, result

Player: TypeAlias = Brain | Policy | str
"""A brain, a policy, a brain's text, or a name such as "shipped", "blank", "control", "teacher" or "rung3"."""
MOST_ROUNDS = 1_000_000


def battle(first: Player, second: Player, rounds: int = 200, seed: str | int = "battle") -> dict[str, Any]:
    """Fights rounds in the arena, as `crobarium battle` does.

    Returns:
        `wins`, for each player; `draws`; and the 95% `interval` of the first one's share of the rounds.
    """
    players = player_of(first), player_of(second)
    return tally_as_json(result(players, str(seed), whole_number("rounds", rounds, 1, MOST_ROUNDS)))


def tally_as_json(tally: Tally) -> dict[str, Any]:
    return {"wins": [tally.wins, tally.losses], "draws": tally.draws, "interval": list(tally.interval)}


def exam(player: Player, seed: str | int = "exam", world: str = "wild") -> dict[str, Any]:
    """Sits a player at every stand of the wild or the meadow, as `crobarium exam` does.

    Returns:
        How many variations it `passed`, out of what `total`; and `stands`, with those two for each by name.
    """
    return marks_as_json(exams.exam(_curriculum(world), player_of(player, world), str(seed)))


def marks_as_json(marks: exams.Marks) -> dict[str, Any]:
    stands = {name: list(mark) for name, mark in marks.stands.items()}
    return {"passed": marks.passed, "total": marks.total, "stands": stands}


def player_of(player: Player, world: str = "wild") -> Any:
    """A player as that world's arena and school take it."""
    curriculum = _curriculum(world)
    if isinstance(player, str) and player in curriculum.players:
        return curriculum.players[player]
    if not callable(player):
        return network_of(brain_of(player)).fitted_to(*curriculum.shapes)
    adapter = Adapter(player)
    if world == "wild":
        return adapter
    moves = curriculum.shapes[0].ends[1]
    return lambda inputs: adapter.scores(inputs, np.ones((len(inputs), moves), np.bool_))


def schools_by_world() -> dict[str, Lazy[Callable[[], Curriculum]]]:
    return {name: kind.school for name, kind in WORLDS.items() if kind.school}


def _curriculum(world: str) -> Curriculum:
    schools = schools_by_world()
    if world not in schools:
        raise InputError(f"The worlds with exams are {' and '.join(schools)}, not {quoted(world)}.")
    return schools[world].load()()
