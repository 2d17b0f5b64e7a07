"""A seabed with something of the visitor's in it: words, strokes or a photo. It stays when it is finished."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from crobarium.brain.network import Shape
from crobarium.core.arrays import Array, Ints
from crobarium.core.errors import InputError, quoted
from crobarium.core.packs import Lazy
from crobarium.core.table import digest
from crobarium.core.values import Value, Values
from crobarium.scene.lines import Engraving
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.seabed.look.press import Press
from crobarium.seabed.look.view import SeabedLook
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.state import FAMILIES
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.spec import packs
from crobarium.world.checks import require
from crobarium.world.controls import Setting
from crobarium.world.parts import Brush
from crobarium.world.strokes import Stroke, read_strokes, write_strokes

if TYPE_CHECKING:
    from crobarium.seabed.pen.lines import Dabs
    from crobarium.seabed.pen.pen import Pen

WIDTHS = ("fine", "medium", "broad")
INKS = ("main", "second", "third")
TOOLS = tuple(f"{width} {ink}" for width in WIDTHS for ink in INKS)
MOST_CHARACTERS = 60
MOST_DABS = 40_000
MOST_PEN_TICKS = 20_000
"""These bound the memory that a drawing takes. They allow some 150 strokes."""
_MEMORY = 64
"""Ticks. A frame that is further than this from the last is painted whole."""
_UNSEEN = dict.fromkeys([0xAD, 0x200B, 0x200D, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])


@dataclass(frozen=True)
class Words(Setting):
    """Any text that the font can write. Pressing it clears them."""

    def parse(self, given: object) -> Value:
        if not (words := " ".join(str(given).translate(_UNSEEN).split())):
            return ""
        packs.PEN.require()
        from crobarium.seabed.pen.font import composed, glyphs_for

        if len(words := composed(words)) > MOST_CHARACTERS:
            raise InputError(f"The words can have {MOST_CHARACTERS} characters, and these have {len(words):,}.")
        if lacking := "".join(dict.fromkeys(each for each in words if glyphs_for(each) is None)):
            raise InputError(
                f"The crobes can't write {quoted(lacking)}. Leave that out, and add it by finger with Draw."
            )
        return words

    def stepped(self, value: Value, by: int) -> Value:
        return ""

    def accepts(self) -> str:
        return f"up to {MOST_CHARACTERS} Latin letters, digits and signs"


@dataclass(frozen=True)
class Nib(Setting):
    """The brush's width. Choosing one fetches and imports the pen, so that the first stroke needn't wait for it."""

    def parse(self, given: object) -> Value:
        if (width := super().parse(given)) in WIDTHS:
            Lazy("crobarium.seabed.pen.view:layers", packs.PEN).load()
        return width


class OwnSeabed(SeabedSimulation):
    """With nothing of the visitor's in it, it is the plain seabed."""

    def __init__(self, habitat: Habitat, shape: Shape, brains: Ints, words: "Dabs | None", has_photo: bool) -> None:
        super().__init__(habitat, shape, brains)
        self.strokes: list[Stroke] = []
        self.pen: Pen | None = None
        self._words = words
        self._has_photo = has_photo
        self._stayed = 0
        """The ticks for which finished pictures have stayed, which the calendar knows nothing of."""
        self._is_leaving = False
        self.redraw()

    @property
    def tick(self) -> int:
        return self.state.tick + self._stayed

    @property
    def stays(self) -> bool:
        return bool(self.pen or self._has_photo) and not self._is_leaving

    def redraw(self) -> None:
        """Takes away the pen's work, and has it begin again on the words and all the strokes."""
        self.pen = None
        if self._words or self.strokes:
            pen = self._new_pen()
            for stroke in self.strokes:
                pen.draw(stroke)

    def _new_pen(self) -> "Pen":
        packs.PEN.require()
        from crobarium.seabed.pen.pen import Pen

        _, _, width, height = self.habitat.bed.frame
        self.pen = Pen(width / height, self.habitat.dice.fork(f"pen {self.season}"), self._words, self.state.pool.shape)
        return self.pen

    def draw(self, stroke: Stroke) -> str:
        pen = self.pen or self._new_pen()
        if len(pen.dabs) > MOST_DABS or pen.state.tick > MOST_PEN_TICKS:
            return "This picture has no room for more strokes."
        self.strokes.append(stroke)
        pen.draw(stroke)
        return ""

    def renew(self) -> None:
        self._is_leaving = True

    def step(self) -> None:
        calendar = self.habitat.calendar
        if self.pen and self.pen.is_at_work:
            self.pen.step(self.state)
        # Nothing happens between growing and sinking, so a picture that has begun to sink can come back.
        if self.stays and (late := self.age - calendar.growth - calendar.rest) >= 0:
            self.state.tick -= late
            self._stayed += late + 1
            return
        super().step()
        if not self.age:
            self._is_leaving = False
            self.redraw()

    def _own_arrays(self) -> dict[str, Array]:
        if not (self.pen or self._stayed or self._is_leaving):
            return {}
        text = strokes_text(self.strokes).encode()
        own: dict[str, Array] = {
            "stayed": np.array([self._stayed, self._is_leaving], np.int64),
            "strokes": np.frombuffer(text, np.uint8),
        }
        return own | (self.pen.arrays() if self.pen else {})

    def arrays(self) -> dict[str, Array]:
        return super().arrays() | self._own_arrays()

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        if "stayed" in arrays:
            self._stayed, self._is_leaving = int(arrays["stayed"][0]), bool(arrays["stayed"][1])
            require(self._stayed >= 0, "a picture has stayed for less than no time")
            self.strokes = strokes_in(arrays["strokes"].tobytes().decode("ascii"))
        if "pen.counters" in arrays:
            self._new_pen().restore(arrays)

    def census(self) -> dict[str, Any]:
        census: dict[str, Any] = super().census() | {"tick": self.tick}
        # The strokes' text is left out, as two versions of zlib may pack it differently.
        if own := [array for name, array in self._own_arrays().items() if name != "strokes"]:
            census["digest"] = digest([np.frombuffer(census["digest"].encode(), np.uint8), *own])
        return census


def strokes_text(strokes: list[Stroke]) -> str:
    return write_strokes([(0, stroke) for stroke in strokes]) if strokes else ""


def strokes_in(text: str) -> list[Stroke]:
    """Raises InputError if the text is not a seabed's painting."""
    if text:
        packs.PEN.require()
    return [stroke for _, stroke in read_strokes(text, len(TOOLS))] if text else []


class SeabedBrush(Brush):
    spacing = 13
    grows = True

    def __init__(self, simulation: OwnSeabed) -> None:
        self._simulation = simulation
        self._tool: int | None = None
        self._written: tuple[int, str] = 0, ""

    def adjust(self, values: Values) -> None:
        is_in_hand = values["brush"] in WIDTHS
        self._tool = WIDTHS.index(values["brush"]) * FAMILIES + INKS.index(values["ink"]) if is_in_hand else None

    @property
    def tool(self) -> int | None:
        return self._tool

    def paint(self, stroke: Stroke) -> str:
        return self._simulation.draw(stroke)

    def text(self) -> str:
        strokes = self._simulation.strokes
        if self._written[0] != len(strokes):
            self._written = len(strokes), strokes_text(strokes)
        return self._written[1]

    def load(self, text: str) -> None:
        self._simulation.strokes = strokes_in(text)
        self._written = 0, ""
        self._simulation.redraw()


class OwnLook(SeabedLook):
    """The seabed's look, with the pen's work on top."""

    _simulation: OwnSeabed
    _pen_press: Press | None = None
    _pen_ticks: tuple[int, ...] = ()
    """The pen's tick at each of the world's last few."""

    def record(self) -> None:
        super().record()
        pen = self._simulation.pen
        self._pen_ticks = (*self._pen_ticks[-_MEMORY:], pen.state.tick if pen else 0)

    @property
    def haste(self) -> int:
        """Under a finger it keeps its usual pace, so that the line doesn't break."""
        pen = self._simulation.pen
        return 1 if pen and pen.is_under_a_finger else super().haste

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        simulation = self._simulation
        if not (pen := simulation.pen):
            return super().scene(since, over)
        from crobarium.seabed.pen.view import layers

        unpainted = -1 if since is None else simulation.tick - since
        follows = 0 <= unpainted < len(self._pen_ticks) and unpainted <= simulation.age
        scene = super().scene(since if follows else None, over)
        press = self._pen_press
        if not press or (press.bed, press.inks, press.by_side) != (pen.habitat.bed, self.inks, self.press.by_side):
            style = replace(self.style, mingling=0)
            press = self._pen_press = Press(pen.habitat.bed, style, self.inks, self.press.by_side)
        then = min(self._pen_ticks[-1 - unpainted], pen.state.tick) if follows else None
        return replace(scene, layers=[*scene.layers, *layers(pen, press, then)])

    def engraving(self) -> Engraving:
        engraving = super().engraving()
        if not (pen := self._simulation.pen):
            return engraving
        from crobarium.seabed.pen.view import lines_over

        return replace(engraving, lines=lines_over(pen, engraving.lines))
