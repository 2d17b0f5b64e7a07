"""The seabed's brains, as they leave and enter it."""

from collections.abc import Mapping, Sequence

import numpy as np

from crobarium.brain.network import Network, Shape, blank_brain
from crobarium.brain.text import write_brain
from crobarium.core.arrays import Array
from crobarium.seabed.bed.bed import Beds
from crobarium.seabed.hands import shipped
from crobarium.seabed.hands.breeding import Dishes
from crobarium.seabed.hands.cast import BLANK, Cast, brain_named, shortest
from crobarium.seabed.look.view import SeabedLook
from crobarium.seabed.rules.seasons import recast
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.seabed.study.inspector import SeabedInspector
from crobarium.seabed.traits import Traits
from crobarium.world.checks import require
from crobarium.world.hands import Breeding, Hands


class SeabedHands(Hands):
    def __init__(
        self,
        token: str,
        traits: Traits,
        beds: Beds,
        simulation: SeabedSimulation,
        look: SeabedLook,
        inspector: SeabedInspector,
    ) -> None:
        self._token = token
        self._traits = traits
        self._beds = beds
        self._simulation = simulation
        self._look = look
        self._inspector = inspector
        self._cast = Cast((traits.hands,))
        """Who the families were when they were last given brains. They have been changing since."""

    @property
    def shapes(self) -> Sequence[Shape]:
        return [SHAPE]

    def shown(self) -> Network:
        """The followed crobe's brain, or else that of the main family's best grazer."""
        state = self._simulation.state
        slot = self._inspector.slot
        return Network(state.pool.shape, (state.heirs[0] if slot is None else state.pool.weights[slot]).copy())

    def give(self, brain: Network) -> None:
        self.load(write_brain(brain))

    def load(self, text: str) -> None:
        cast = Cast.read(text)
        recast(self._simulation.state, *cast.brains())
        self._cast = cast

    def loaded(self) -> str:
        return str(self._cast)

    def shipped(self) -> Network:
        return shipped.hand(self._traits.hand)

    def blank(self) -> Network:
        return blank_brain(SHAPE)

    def arrays(self) -> dict[str, Array]:
        return {"cast": np.frombuffer(str(self._cast).encode(), np.uint8)}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        self._cast = Cast.read(arrays["cast"].tobytes().decode("ascii"))
        require(len(self._cast.sides) == self._simulation.state.sides, "the cast is of another contest")

    @property
    def names(self) -> Mapping[str, str]:
        return shipped.descriptions()

    def families(self) -> list[tuple[str, str]]:
        theme = self._look.theme()
        names = [hand if hand in self.names or hand == BLANK else "your own" for hand in self._cast.sides[0]]
        return list(zip(names, (theme["first"], theme["second"], theme["third"]), strict=True))

    def cast_with(self, hand: str, family: int) -> str:
        hands = list(self._cast.sides[0])
        hands[family] = shortest(hand)
        return str(Cast((tuple(hands),)))

    def contest(self, first: str | None, second: str | None) -> str:
        mine = Cast.read(first) if first else self._cast
        theirs = Cast.read(second) if second else Cast((self._traits.hands,))
        return str(Cast((mine.sides[0], theirs.sides[0])))

    def breeding(self, parents: Sequence[str], seed: str) -> Breeding:
        brains = [brain_named(parent).compacted() for parent in parents]
        return Dishes(self._token, self._beds, self._look.style, self._look.inks, brains, seed)
