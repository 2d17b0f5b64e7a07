"""The landscape: the stones, the chosen zone, the radiation switch and the painting, which decide the field."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Array, Flags
from crobarium.core.dice import Dice
from crobarium.trials.field import Field
from crobarium.trials.painting import MOST_SOURCES, Mark, Painting
from crobarium.world.checks import require

_BUILT_IN_SOURCE = 0.45 + 0.3j
_LAYERS = ("safe", "barrier", "source")


class Landscape:
    """The only writer of its field. It lays the whole field afresh at each change, so their order can't matter."""

    def __init__(self, width: int, dice: Dice, stones: int) -> None:
        self.field = Field.bare(width)
        self.built_in = self.field.nearest(_BUILT_IN_SOURCE)
        """The cell of the source that radiation has without any painting."""
        self.radiation = False
        self.painting = Painting.blank(width)
        """At the width that it was painted at, so that a visit to a coarser field costs it no detail."""
        self._stones = self.field.stones(dice, stones)
        self._zone = self.field.zone("painted")
        self._lay()

    @property
    def fitted(self) -> Painting:
        """The painting, at the field's width."""
        return self.painting.resampled(self.field.width)

    def choose(self, zone: str, radiation: bool) -> None:
        """Takes up the settings."""
        self._zone = self.field.zone(zone)
        self.radiation = radiation
        self._lay()

    def repaint(self, painting: Painting, radiation: bool | None = None) -> None:
        """Replaces the painting, and with it the switch if that is given."""
        self.painting = painting
        if radiation is not None:
            self.radiation = radiation
        self._lay()

    def _lay(self) -> None:
        field = self.field
        painting = self.fitted
        kept = ~painting.cells(Mark.ERASED)
        field.safe = (self._zone & kept) | painting.cells(Mark.ZONE)
        field.barrier = (self._stones & kept) | painting.cells(Mark.BARRIER) | field.border
        painted = painting.cells(Mark.SOURCE)
        built_in = self.built_in & (not painting.omits_built_in)
        field.set_sources((painted | built_in) & self.radiation)
        field.dormant = painted & ~field.source

    def arrays(self) -> dict[str, Array]:
        """The painting and the field that it makes, for a save."""
        layers = {name: getattr(self.field, name) for name in _LAYERS}
        return {**layers, "painting": np.frombuffer(self.painting.to_bytes(), np.uint8)}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        """Raises ValueError unless the saved field is the one that the settings and some painting make."""
        layers = [arrays[name] for name in _LAYERS]
        shape = self.field.border.shape
        require(all(layer.dtype == np.bool_ and layer.shape == shape for layer in layers), "this is another field")
        if "painting" in arrays:
            self.repaint(Painting.from_bytes(arrays["painting"].tobytes()))
        else:
            self._infer(*layers)
        for name, layer in zip(_LAYERS, layers, strict=True):
            require((getattr(self.field, name) == layer).all(), "the field is not the one that was painted")

    def _infer(self, safe: Flags, barrier: Flags, source: Flags) -> None:
        """Finds the painting of a save that has only its field. There, sources kill whatever the switch says."""
        erased = (self._zone & ~safe) | (self._stones & ~barrier)
        built_in = self.built_in & source & self.radiation
        painting = Painting.blank(self.field.width).marked(erased, Mark.ERASED)
        painting = painting.marked(safe & (erased | ~self._zone), Mark.ZONE)
        painting = painting.marked(barrier & (erased | ~self._stones), Mark.BARRIER)
        painting = painting.marked(source & ~built_in, Mark.SOURCE)
        radiation = self.radiation or bool(source.any())
        painting = replace(painting, omits_built_in=radiation and not built_in.any())
        require(painting.sources <= MOST_SOURCES, "the field has too many sources")
        self.repaint(painting, radiation)
