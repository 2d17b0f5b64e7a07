"""The look of a photo's seabed. Washes have layers of their own, so that a late one never covers an early stroke."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from crobarium.core.arrays import Flags
from crobarium.core.values import Values
from crobarium.mint.palettes import Palettes
from crobarium.scene.marks import Batch, DrawList
from crobarium.scene.scene import Scene
from crobarium.seabed.look.style import Style
from crobarium.seabed.own import OwnLook, OwnSeabed
from crobarium.seabed.photo.bed import Photo
from crobarium.seabed.photo.colours import recoloured, retouched
from crobarium.seabed.photo.press import RELIEF, WASH_DEPTH, PhotoPress
from crobarium.world.pictures import OWN

PAPER = "#f4efe6"
DARKNESS = "#14161c"
"""The grounds under a photo's own colours."""

_kept_colours = lru_cache(maxsize=1)(retouched)


class PhotoLook(OwnLook):
    hurried = 1200

    def __init__(self, simulation: OwnSeabed, style: Style, palettes: Palettes, photo: Photo) -> None:
        super().__init__(simulation, style, palettes)
        self._photo = photo
        self._is_own = True

    def adjust(self, values: Values) -> None:
        """In the photo's own colours, the mint's first palette still gives the crobes and the menus theirs."""
        is_own = values["palette"] == OWN
        if is_own != self._is_own:
            self._is_own, self._press = is_own, None
        if is_own:
            palette = replace(next(iter(self._palettes.values())), ground=PAPER, reverse=DARKNESS)
            self.inks = self.style.inks(palette, bool(values["dark"]))
        else:
            super().adjust(values)

    def new_press(self, by_side: bool) -> PhotoPress:
        bed = self._simulation.habitat.bed
        own = _kept_colours(self._photo, bed.frame[2] / bed.frame[3])
        colours = own if self._is_own else recoloured(own, self.inks)
        return PhotoPress(bed, self.style, self.inks, by_side, colours=colours, relief=self._photo.between(RELIEF))

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        scene = super().scene(since, over)
        _, printed, *rest = scene.layers
        depths = printed.marks.depths
        parts = (depths < WASH_DEPTH, depths == WASH_DEPTH, depths > WASH_DEPTH)
        return replace(scene, layers=[*(replace(printed, marks=_only(printed.marks, rows)) for rows in parts), *rest])


def _only(drawn: DrawList, rows: Flags) -> DrawList:
    """Some of the marks, with no points but their own."""
    marks = drawn.marks[rows]
    counts = marks["count"].astype(np.intp)
    firsts = np.cumsum(counts) - counts
    points = drawn.points.take(np.repeat(marks["first"].astype(np.intp) - firsts, counts) + np.arange(counts.sum()))
    marks["first"] = firsts
    return DrawList(marks, points, drawn.depths[rows])
