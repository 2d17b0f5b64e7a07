"""The seabed's brains, as they leave and enter it."""

from crobarium.brain.network import Network, blank_brain
from crobarium.seabed.hands.cast import weights_of
from crobarium.seabed.rules.seasons import recast
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.rules.state import FAMILIES
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.seabed.study.inspector import SeabedInspector
from crobarium.world.brains import Cast, Side
from crobarium.world.networks import Networks


class SeabedHands(Networks):
    def __init__(self, own: Cast, simulation: SeabedSimulation, inspector: SeabedInspector) -> None:
        """`own` is the cast that the hash gave it."""
        self.own = own
        self._simulation = simulation
        self._inspector = inspector

    def shown(self) -> Network:
        """The followed crobe's brain, unless it is a rival. Or else that of the main family's best grazer."""
        state = self._simulation.state
        slot = self._inspector.slot
        is_own = slot is not None and state.crobes.line[slot] < FAMILIES
        return Network(state.pool.shape, (state.pool.weights[slot] if is_own else state.heirs[0]).copy())

    def load(self, cast: Cast) -> None:
        recast(self._simulation.state, *weights_of(cast))

    @property
    def shows_at_once(self) -> bool:
        return self._simulation.age < self._simulation.habitat.calendar.growth // 2

    def own_side(self) -> Side:
        return self.own.sides[0]

    def blank(self) -> Network:
        return blank_brain(SHAPE)
