"""The free wild's networks, as they leave and enter it. Two of them can be set to fight for its ground."""

from collections.abc import Sequence

import numpy as np

from crobarium.brain.network import Network
from crobarium.brain.pool import Pool
from crobarium.brain.text import read_brain
from crobarium.wild.free.look import FreeLook
from crobarium.wild.free.rules.founding import take_sides
from crobarium.wild.free.rules.state import Lessons
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.networks import CONTROL, WildNetworks
from crobarium.world.brains import Cast


class FreeNetworks(WildNetworks):
    _simulation: FreeSimulation

    def __init__(self, simulation: FreeSimulation, look: FreeLook) -> None:
        super().__init__(simulation)
        self._look = look
        self._given: Network | None = None

    def note_cast(self, cast: Cast, titles: Sequence[str]) -> None:
        self._given = read_brain(cast.lead.text)

    def shown(self) -> Network:
        """The brain of the strongest on the user's side or, once none of those lives, the one that they were given."""
        crobes = self._simulation.state.crobes
        own = (crobes.side == 0) & ~crobes.waste
        if self._given is None or own.any():
            return self._strongest(own)
        return Network(self._given.shape, self._given.weights.copy())

    @property
    def caveat(self) -> str:
        """A brain that is given is always asked."""
        return ""

    def load(self, cast: Cast) -> None:
        """A side that goes by the control rule carries the first side's network, and never asks it."""
        texts = [side[0].text for side in cast.sides]
        brains = [read_brain(texts[0] if text == CONTROL else text) for text in texts]
        self.give(brains[0])
        simulation = self._simulation
        state = simulation.state
        was_a_fight = state.sides > 1
        state.pool = Pool(brains[0].shape, np.stack([brain.weights for brain in brains]))
        state.lessons = Lessons.none(brains[0].shape)
        state.by_rule = CONTROL in texts
        take_sides(simulation.habitat, state, len(brains))
        simulation.wake()
        if was_a_fight or state.sides > 1:
            self._look.redress()
