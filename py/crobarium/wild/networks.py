"""The wild's networks, as they leave and enter it."""

from functools import cache, partial

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import Network, blank_brain
from crobarium.brain.pool import Pool
from crobarium.brain.text import read_brain
from crobarium.core.arrays import Array
from crobarium.spec import packs
from crobarium.wild.rivals import RIVALS, RUNG_BY_FINGERPRINT, RUNGS
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import ADVANCED, SHAPE, SHAPES
from crobarium.wild.simulation import MintSimulation
from crobarium.world.brains import BLANK, SHIPPED, Cast, NamedBrain, NetworkKind
from crobarium.world.names import fingerprint
from crobarium.world.networks import Networks

CONTROL = "control"


class WildKind(NetworkKind):
    """A fight is written `versus:FIRST;SECOND`, and the second may be the control rule."""

    prefix = "versus:"
    rules = (CONTROL,)

    def __init__(self, is_advanced: bool, sides: int) -> None:
        aliases = {name: partial(_rung, name) for name in RUNGS}
        aliases |= {BLANK: partial(blank_brain, ADVANCED)} if is_advanced else {}
        super().__init__(SHAPES, {SHIPPED: shipped_brain(), BLANK: blank_brain(SHAPE)}, **aliases)
        self.sides = sides
        self.names = [*RIVALS, *(rival.title for rival in RIVALS.values())]

    def name_of(self, text: str) -> str:
        return super().name_of(text) or RUNG_BY_FINGERPRINT.get(fingerprint(text), "")

    def title(self, brain: NamedBrain) -> str:
        return RIVALS[brain.name].title if brain.name in RIVALS else super().title(brain)


wild_kind = cache(WildKind)


def _rung(name: str) -> Network:
    packs.SCHOOL.require()
    from crobarium.wild.arena.players import rungs

    return rungs()[name]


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
            "on the Brains page under “How it thinks and trains”."
        )

    def shown(self) -> Network:
        """The brain of the strongest living crobe."""
        return self._strongest(np.ones(len(self._state.crobes), bool))

    def _strongest(self, among: Array) -> Network:
        crobes = self._state.crobes
        pool = self._state.pool
        strongest = np.lexsort((crobes.id, -crobes.strength, crobes.waste, ~among))[0]
        return Network(pool.shape, pool.weights[crobes.brain[strongest]].copy())

    def load(self, cast: Cast) -> None:
        self.give(read_brain(cast.lead.text))

    def give(self, brain: Network) -> None:
        """Gives every crobe this brain."""
        self._state.pool = Pool(brain.shape, brain.weights[None].copy())
        self._state.recent = Steps.none(brain.shape)
        self._state.crobes.brain[:] = 0
        # The last tick's decisions were another brain's.
        self._simulation.turn = None

    def blank(self) -> Network:
        return blank_brain(self._state.pool.shape)
