"""What a policy is shown in one tick: who is asked for a move, what they see, and which moves are legal."""

from dataclasses import dataclass, field

from crobarium.brain.network import ONE, Shape
from crobarium.core.arrays import Flags, Floats, Ints
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.senses import SHAPE, Senses, network_inputs


@dataclass(frozen=True)
class Observation:
    """It points into the game's own arrays, so it holds only until that tick is applied."""

    board: Board
    senses: Senses
    """For every crobe on the board, asked or not."""
    luck: Ints
    """(n,): each crobe's roll for this tick, which breaks ties."""
    rows: Ints
    """The rows of the crobes that are asked. The members below have one entry for each."""
    shape: Shape = field(default=SHAPE, kw_only=True)
    """Of the networks that `readings` are for."""
    _inputs: dict[tuple[int, int], Ints] = field(default_factory=dict, init=False, repr=False)

    @property
    def ids(self) -> Ints:
        """(rows,): unlike its row, a crobe's id lasts from tick to tick."""
        return self.board.crobes.id[self.rows]

    @property
    def view(self) -> Ints:
        """(rows, 18): EMPTY, PREY, WALL or PREDATOR, for each cell in sight."""
        return self.senses.view[self.rows]

    @property
    def legal(self) -> Flags:
        """(rows, 7): which of the six steps are legal, and last staying, which always is."""
        return self.senses.legal[self.rows]

    @property
    def readings(self) -> Floats:
        return self.inputs(self.shape) / ONE

    def inputs(self, shape: Shape) -> Ints:
        """(rows, inputs): the same, encoded for a network of this shape. It is worked out once."""
        ends = shape.ends
        if ends not in self._inputs:
            self._inputs[ends] = network_inputs(self.board, self.senses, self.rows, shape)
        return self._inputs[ends]

    def only(self, asked: Flags) -> "Observation":
        """The observation of some of the crobes asked, such as one team. `asked` has a flag for each of `rows`."""
        return Observation(self.board, self.senses, self.luck, self.rows[asked], shape=self.shape)
