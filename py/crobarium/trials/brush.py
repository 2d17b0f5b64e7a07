"""The trials' brush: what a dab of each kind does to the painting."""

from dataclasses import replace

from crobarium.core.arrays import Flags
from crobarium.core.values import Values
from crobarium.trials.landscape import Landscape
from crobarium.trials.look import unplaced
from crobarium.trials.painting import MOST_SOURCES, Mark, Painting
from crobarium.world.parts import Brush
from crobarium.world.strokes import Stroke

_RADII = {"zone": 0.06, "barrier": 0.018, "radiation": 0.08, "eraser": 0.06}
"""As shares of the width. Radiation's is the least distance between two sources."""
TOOLS = tuple(_RADII)
_FINEST = 0.75
"""The least radius, in cells. Any less could fall between them."""


class FieldBrush(Brush):
    """Paints zones, barriers and radiation on the field, or erases them, as the `brush` setting says."""

    def __init__(self, landscape: Landscape) -> None:
        self._landscape = landscape
        self._brush = "off"

    def adjust(self, values: Values) -> None:
        self._brush = str(values["brush"])

    @property
    def tool(self) -> int | None:
        return TOOLS.index(self._brush) if self._brush in TOOLS else None

    def text(self) -> str:
        return self._landscape.painting.text

    def load(self, text: str) -> None:
        self._landscape.repaint(Painting.from_text(text))

    def paint(self, stroke: Stroke) -> str:
        return max([self._dab(TOOLS[stroke.tool], point) for point in stroke.places], default="")

    def _dab(self, tool: str, point: complex) -> str:
        landscape = self._landscape
        at = unplaced(point)
        touched = landscape.field.within(at, max(_RADII[tool], _FINEST / landscape.field.width))
        # Strokes often run off the edge, which needs no remark.
        if not touched.any():
            return ""
        if tool == "radiation":
            return self._add_source(at, touched)
        if tool == "eraser":
            self._erase(touched)
        else:
            mark = Mark.ZONE if tool == "zone" else Mark.BARRIER
            landscape.repaint(landscape.fitted.marked(touched, mark))
        return ""

    def _add_source(self, at: complex, near: Flags) -> str:
        """Switches radiation on if it is off, but without the built-in source, which nobody asked for."""
        landscape = self._landscape
        field = landscape.field
        sources = field.source | field.dormant
        if sources.sum() >= MOST_SOURCES:
            return f"A field holds at most {MOST_SOURCES} sources of radiation. Erase one to paint another."
        painting = landscape.fitted
        # A stroke's sources are spaced by passing over dabs, which is no refusal.
        if not sources[near].any():
            painting = painting.marked(field.nearest(at), Mark.SOURCE)
        if not landscape.radiation:
            painting = replace(painting, omits_built_in=True)
        landscape.repaint(painting, radiation=True)
        return ""

    def _erase(self, touched: Flags) -> None:
        landscape = self._landscape
        before = landscape.fitted
        painting = before.marked(touched, Mark.ERASED)
        built_in_was_erased = before.cells(Mark.ERASED)[landscape.built_in].any()
        if touched[landscape.built_in].any():
            landscape.repaint(replace(painting, omits_built_in=True))
        elif before.sources and not painting.sources and not built_in_was_erased:
            # The last source that stood in for the built-in one is gone, so the switch goes back to how it was.
            landscape.repaint(replace(painting, omits_built_in=False), radiation=False)
        else:
            landscape.repaint(painting)
