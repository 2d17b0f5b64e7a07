"""The seabed's look. The strokes build up on the canvas, so a frame carries only its own new marks."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Array, Ints, Points
from crobarium.core.plane import point, unit
from crobarium.core.values import Values
from crobarium.mint.palettes import Palettes
from crobarium.scene.colour import to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.lines import Engraving
from crobarium.scene.marks import Batch, DrawList
from crobarium.scene.scene import Layer, Persistence, Scene
from crobarium.seabed.geometry import COSINE, SINE
from crobarium.seabed.look.centre_lines import centre_lines
from crobarium.seabed.look.inks import TONES
from crobarium.seabed.look.press import Press
from crobarium.seabed.look.ribbons import LAG, PIECE, pieces_begun, ribbons_from
from crobarium.seabed.look.style import Style
from crobarium.seabed.look.washes import WashPress
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.state import FAMILIES, SIDES, Doing, Trail
from crobarium.seabed.saving import check_trail
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.world.brains import Cast
from crobarium.world.parts import Look
from crobarium.world.score import UNNAMED, Scoreboard

FOSSIL = 0.12
"""How much of a season's ink is left when it has sunk."""
BURROWING = 20
"""The ticks in which the crobes go to ground once the picture is grown, so that a still has none in it."""
GRAIN = 0.04
MOST_HASTE = 5

_TADPOLE = np.array([1.5, 0.5 + 1.2j, -1.2 + 0.5j, -5.5, -1.2 - 0.5j, 0.5 - 1.2j], np.complex64)
_BODY = 2.6e-5
"""A crobe's radius, in the picture's size, for each unit of the root of its strength."""


class SeabedLook(Look):
    hurried = 700
    """For so many ticks a seabed is hurried, less and less, so that it is a picture within seconds."""

    def __init__(self, simulation: SeabedSimulation, style: Style, palettes: Palettes) -> None:
        self._simulation = simulation
        self.style = style
        self._palettes = palettes
        self.inks = style.inks(next(iter(palettes.values())), night=True)
        self._trail = simulation.state.trail
        self._fossil: Trail | None = None
        """The trail of the season before."""
        self._press: Press | None = None
        self._names: Sequence[str] = UNNAMED

    def adjust(self, values: Values) -> None:
        self.inks = self.style.inks(self._palettes[str(values["palette"])], bool(values["dark"]))

    def record(self) -> None:
        if self._simulation.state.trail is not self._trail:
            self._fossil = self._trail
            self._trail = self._simulation.state.trail

    def arrays(self) -> dict[str, Array]:
        return self._fossil.named("fossil") if self._fossil else {}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        self._trail = self._simulation.state.trail
        if "fossil.run" in arrays:
            self._fossil = self._trail.like("fossil", arrays)
            check_trail(self._simulation.habitat, self._fossil)

    def theme(self) -> dict[str, str]:
        return self.inks.theme()

    def note_cast(self, cast: Cast, titles: Sequence[str]) -> None:
        self._names = titles

    @property
    def score(self) -> Scoreboard | None:
        """Each season has its own winner, once its picture is grown."""
        simulation = self._simulation
        if simulation.state.sides == 1:
            return None
        inks = self.press.ink_of_line(np.arange(SIDES) * FAMILIES)
        colours = [to_hex(colour) for colour in self.inks.ramps[inks, TONES // 2]]
        is_grown = simulation.age >= simulation.habitat.calendar.growth
        return Scoreboard("ground", self._names, colours, simulation.ground_shares, is_final=is_grown)

    @property
    def haste(self) -> int:
        return 1 + max(0, self.hurried - self._simulation.tick) * MOST_HASTE // self.hurried

    @property
    def press(self) -> Press:
        by_side = self._simulation.state.sides > 1
        if self._press is None or (self._press.inks, self._press.by_side) != (self.inks, by_side):
            self._press = self.new_press(by_side)
        return self._press

    def new_press(self, by_side: bool) -> Press:
        bed = self._simulation.habitat.bed
        return (WashPress if bed.scenery.washes else Press)(bed, self.style, self.inks, by_side)

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        simulation = self._simulation
        calendar = simulation.habitat.calendar
        age = simulation.age
        # A new season begins on a new sheet.
        unpainted = -1 if since is None else simulation.tick - since
        follows = 0 <= unpainted <= age
        finished, growing = strokes_between(
            self.press, simulation.habitat, simulation.state.trail, age - unpainted if follows else 0, age
        )
        sunk = max(0, age - calendar.growth - calendar.rest) / calendar.sinking
        opacity = 1 - (1 - FOSSIL) * sunk * sunk * (3 - 2 * sunk)
        strokes = DrawList.of(finished if follows else [*self._fossils(), *finished])
        layers = [
            Layer(DrawList.of([] if follows else self.press.underprint), persistence=Persistence(float(follows))),
            Layer(strokes, persistence=Persistence(float(follows), opacity=opacity)),
            Layer(DrawList.of([*growing, *self._crobes(age), *over])),
        ]
        _, _, width, height = simulation.habitat.bed.frame
        return Scene(height / width, to_hex(self.inks.ground), layers, grain=GRAIN)

    def engraving(self) -> Engraving:
        """This season's strokes alone."""
        fresh = copy(self)
        fresh._fossil = None
        return Engraving(fresh.scene(None, []), centre_lines(self._simulation.habitat, self._simulation.state.trail))

    def _fossils(self) -> list[Batch]:
        """The last season's strokes, under all of this one's, and faded into the ground."""
        trail = self._fossil
        if trail is None:
            return []
        ribbons = ribbons_from(self._simulation.habitat, trail, pieces_begun(trail, 0, len(trail)), PIECE)
        batch = self.press.flat(trail, ribbons)
        assert batch.fill is not None
        ground = self.press.grounds_under(trail, ribbons.steps[:, 0])
        return [replace(batch, fill=np.rint(batch.fill * FOSSIL + ground * (1 - FOSSIL)).astype(np.uint8), depth=-1.0)]

    def places(self, slots: Ints) -> Points:
        """Where these crobes are in the picture."""
        crobes = self._simulation.state.crobes
        left, top, width, _ = self._simulation.habitat.bed.frame
        return point((crobes.x[slots] - left) / width, (crobes.y[slots] - top) / width)

    def _crobes(self, age: int) -> list[Batch]:
        """A bright tadpole for each: at the tip of its stroke, or swimming for its goal."""
        presence = min(1.0, 1 - (age - self._simulation.habitat.calendar.growth) / BURROWING)
        if presence <= 0:
            return []
        bed = self._simulation.habitat.bed
        crobes = self._simulation.state.crobes
        slots = crobes.doing.nonzero()[0]
        x = crobes.x[slots]
        y = crobes.y[slots]
        heading = crobes.heading[slots]
        underway = crobes.wait[slots] > 0
        facing_x = np.where(underway, crobes.goal_x[slots] - x, COSINE.take(heading))
        facing_y = np.where(underway, crobes.goal_y[slots] - y, SINE.take(heading))
        size = np.sqrt(crobes.strength[slots] * (bed.frame[3] / bed.frame[2])) * (_BODY * presence)
        facing = unit(point(facing_x.astype(np.float64), facing_y.astype(np.float64))) * size
        ink = self.press.ink_of_line(crobes.line[slots])
        paints = self.inks.of(ink, np.where(crobes.doing[slots] == Doing.GRAZING, 1.0, 0.7))
        return [Batch(Outline.BLOB, self.places(slots)[:, None] + facing[:, None] * _TADPOLE, fill=paints)]


def strokes_between(
    press: Press, habitat: Habitat, trail: Trail, since: int, age: int
) -> tuple[list[Batch], list[Batch]]:
    """The pieces that have become final between two ages, and the ends of strokes that are not final yet."""
    slots = habitat.slots
    settled = (age - LAG + 1) * slots
    finished = pieces_begun(trail, (since - LAG + 1) * slots, settled)
    waiting = pieces_begun(trail, settled, (age + 1) * slots)
    # One ribbon covers all of a stroke's waiting pieces, from the first of them.
    waiting = waiting[(waiting < settled + PIECE * slots) | (trail.run[waiting] == 1)]
    batches = press.pieces(trail, ribbons_from(habitat, trail, finished, PIECE)) if len(finished) else []
    if not len(waiting):
        return batches, []
    ends = ribbons_from(habitat, trail, waiting, LAG).every(2)
    return batches, [press.flat(trail, ends)]
