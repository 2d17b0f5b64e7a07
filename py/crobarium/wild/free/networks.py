"""The free wild's networks, as they leave and enter it. Two of them can be set to fight for its ground.

A fight is written `versus:FIRST;SECOND`. Each is a brain's text, `shipped` or `blank`, and the second may be `control`.
"""

import numpy as np

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.pool import Pool
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.wild.free.look import FreeLook
from crobarium.wild.free.rules.founding import take_sides
from crobarium.wild.free.rules.state import Lessons
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.networks import WildNetworks
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import SHAPE, SHAPES
from crobarium.world.networks import Contests

_PREFIX = "versus:"
CONTROL = "control"


def _stock() -> dict[str, Network]:
    return {"shipped": shipped_brain(), "blank": blank_brain(SHAPE)}


def _brain_of(fighter: str) -> Network:
    return _stock().get(fighter.strip()) or read_brain(fighter).fitted_to(*SHAPES)


def _shortest(brain: Network) -> str:
    text = write_brain(brain)
    return next((name for name, stock in _stock().items() if write_brain(stock) == text), text)


class FreeNetworks(WildNetworks, Contests):
    _simulation: FreeSimulation

    def __init__(self, simulation: FreeSimulation, look: FreeLook) -> None:
        super().__init__(simulation)
        self._look = look
        self._fight = ""
        """The text of the fight that was last loaded, if the last thing loaded was one."""

    @property
    def caveat(self) -> str:
        """A brain that is given is always asked."""
        return ""

    def give(self, brain: Network) -> None:
        self._give([brain], by_rule=False)

    def _give(self, brains: list[Network], by_rule: bool) -> None:
        """Gives each side its brain. With `by_rule`, the second side never asks its own."""
        super().give(brains[0])
        simulation = self._simulation
        state = simulation.state
        was_a_fight = state.sides > 1
        state.pool = Pool(brains[0].shape, np.stack([brain.weights for brain in brains]))
        state.lessons = Lessons.none(brains[0].shape)
        state.by_rule = by_rule
        take_sides(simulation.habitat, state, len(brains))
        simulation.wake()
        self._fight = ""
        if was_a_fight or state.sides > 1:
            self._look.redress()

    def load(self, text: str) -> None:
        if not text.lstrip().startswith(_PREFIX):
            super().load(text)
            return
        first, _, second = text.strip().removeprefix(_PREFIX).partition(";")
        fight = self.contest(first, second or " ")
        by_rule = second.strip() == CONTROL
        self._give([_brain_of(first), _brain_of(first if by_rule else second)], by_rule)
        self._fight = fight

    def loaded(self) -> str:
        return self._fight or self.text()

    def contest(self, first: str | None, second: str | None) -> str:
        mine = _brain_of(first) if first else self.shown()
        if second and second.strip() == CONTROL:
            return f"{_PREFIX}{_shortest(mine)};{CONTROL}"
        theirs = _brain_of(second) if second else self.shipped()
        if mine.shape != theirs.shape:
            raise InputError(f"Brains that share a mint must be of one shape, not {mine.shape} and {theirs.shape}.")
        return f"{_PREFIX}{_shortest(mine)};{_shortest(theirs)}"
