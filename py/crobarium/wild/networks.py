"""The wild's networks, as they leave and enter it."""

from collections.abc import Sequence

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import Network, Shape, blank_brain
from crobarium.brain.pool import Pool
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import SHAPES
from crobarium.wild.simulation import MintSimulation
from crobarium.world.networks import Networks


class WildNetworks(Networks):
    """The networks of a running mint, as the Network box and the school see them."""

    def __init__(self, simulation: MintSimulation) -> None:
        self._simulation = simulation
        self._state = simulation.state

    @property
    def caveat(self) -> str:
        if self._simulation.habitat.has_networks:
            return ""
        return (
            "These crobes go by instinct, so a brain does nothing here. To use one, set Brains to own or hivemind, "
            "on the AI page under “How it thinks and trains”, and then load it."
        )

    @property
    def shapes(self) -> Sequence[Shape]:
        return SHAPES

    def shown(self) -> Network:
        """The brain of the strongest living crobe."""
        crobes = self._state.crobes
        pool = self._state.pool
        strongest = np.lexsort((crobes.id, -crobes.strength, crobes.waste))[0]
        return Network(pool.shape, pool.weights[crobes.brain[strongest]].copy())

    def give(self, brain: Network) -> None:
        self._state.pool = Pool(brain.shape, brain.weights[None].copy())
        self._state.recent = Steps.none(brain.shape)
        self._state.crobes.brain[:] = 0
        # The last tick's decisions were another brain's.
        self._simulation.turn = None

    def shipped(self) -> Network:
        return shipped_brain()

    def blank(self) -> Network:
        return blank_brain(self._state.pool.shape)
