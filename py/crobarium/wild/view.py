"""The wild's look: it keeps the traces that a picture needs, and draws the artwork or a diagnostic view."""

from collections.abc import Mapping

from crobarium.core.arrays import Array
from crobarium.core.values import Values
from crobarium.scene.blocks import Block
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.wild.look.colouring import Colouring, colouring_of
from crobarium.wild.look.compose import compose
from crobarium.wild.look.diagnostics import diagnostic_scene, legend
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.look.traces import Traces
from crobarium.wild.simulation import MintSimulation
from crobarium.world.parts import Look
from crobarium.world.settings import ratio_of


class WildLook(Look):
    """Its `sheet` and `diagnostic` follow the settings, and are first set by `adjust` as the world starts."""

    sheet: Sheet
    diagnostic: str
    colouring_kind = Colouring

    def __init__(self, simulation: MintSimulation) -> None:
        self._simulation = simulation
        self.traces = Traces.begin(simulation.habitat, simulation.state)

    def adjust(self, values: Values) -> None:
        habitat = self._simulation.habitat
        self.diagnostic = str(values["diagnostic"])
        self.sheet = Sheet(
            habitat,
            colouring_of(habitat.traits, habitat.shape_dice, values, self.colouring_kind),
            height=1 / ratio_of(values["aspect"]),
            area=self._simulation.area,
            waste_colours=bool(values["waste_colours"]),
            cropped=self.diagnostic == "off" and habitat.sections == 1,
        )

    def record(self) -> None:
        simulation = self._simulation
        assert simulation.turn is not None
        self.traces.follow(simulation.habitat, simulation.state)
        self.traces.stamp(simulation.habitat, self.sheet.stamp_every)
        self.traces.note_events(simulation.state, simulation.turn)

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        if self.diagnostic != "off":
            return diagnostic_scene(self.sheet, self.traces, self._simulation.state, self.diagnostic, over)
        return self._artwork(since, over)

    def _artwork(self, since: int | None, over: list[Batch]) -> Scene:
        return compose(self.sheet, self.traces, self._simulation.state, since, over)

    def theme(self) -> dict[str, str]:
        return self.sheet.colouring.theme()

    def wipe(self) -> None:
        self.traces.blank()

    def legend(self) -> list[Block]:
        """What the colours of the diagnostic view mean."""
        return legend(self.sheet, self._simulation.state, self.diagnostic)

    def arrays(self) -> dict[str, Array]:
        return self.traces.arrays()

    def restore(self, arrays: Mapping[str, Array]) -> None:
        self.traces.restore(arrays, self._simulation.state)
