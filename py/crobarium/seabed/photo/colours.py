"""The colours that a photo is printed in: its own, retouched, or a palette's. They are lightness, blueness, redness."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.scene.colour import to_rgb
from crobarium.seabed.look.inks import Inks
from crobarium.seabed.photo.bed import Photo, skin_in
from crobarium.seabed.photo.filters import blurred, quantile, ramped, smoothed
from crobarium.seabed.photo.pixels import planes_of, rgb_of, ycc_of
from crobarium.seabed.rules.state import FAMILIES

SIZE = 540
"""Pixels across a square picture."""
VIVIDNESS = (1.3, 1.0)
"""What chroma is multiplied by, at the boldest and at the most faithful. Skin keeps nearly its own."""
_LEVELS = 256


@dataclass(frozen=True, eq=False)
class Colours:
    pixels: Floats
    """(rows, columns, 3), over the picture."""

    @cached_property
    def _listed(self) -> Floats:
        """Row after row, in one block of memory, or every look-up would copy them."""
        return np.ascontiguousarray(self.pixels).reshape(-1, 3)

    @cached_property
    def soft(self) -> "Colours":
        """The same, a little blurred."""
        return self._blurred(1, every=1)

    @cached_property
    def hazy(self) -> "Colours":
        """The same, with no detail left."""
        return self.soft._blurred(2, every=4)

    def _blurred(self, radius: int, every: int) -> "Colours":
        planes = [blurred(plane, radius) for plane in np.moveaxis(self.pixels[::every, ::every], -1, 0)]
        return Colours(np.stack(planes, axis=-1).astype(np.float32))

    def at(self, places: Points) -> Floats:
        """The nearest pixel to each place, which is in the picture's width."""
        rows, columns, _ = self.pixels.shape
        x = np.minimum(np.maximum((places.real * columns).astype(np.int32), 0), columns - 1)
        y = np.minimum(np.maximum((places.imag * columns).astype(np.int32), 0), rows - 1)
        colours: Floats = self._listed.take(y * columns + x, axis=0)
        return colours


def retouched(photo: Photo, aspect: float) -> Colours:
    """As a portrait painter would have it: even skin of its own tone, open shadows, crisp features and more colour."""
    columns, rows = round(SIZE * aspect**0.5), round(SIZE / aspect**0.5)
    taken, blue, red = photo.planes(aspect, (np.arange(columns) + 0.5) / columns, (np.arange(rows) + 0.5) / rows)
    skin = blurred(skin_in(taken, blue, red), 3, 1)
    black, white = min(quantile(taken, 0.005), 0.12), max(quantile(taken, 0.995), 0.7)
    light = np.clip((taken - black) / (white - black), 0, 1)
    light = smoothed(light, 3, 0.03 + 0.05 * skin * light)
    light = (light + blurred(light, 1, 1)) / 2
    light += 0.6 * (light - blurred(light, 3)) + 0.15 * (1 - skin) * (light - blurred(light, 16, 1))
    light = np.clip(light, 0, 1)
    light = 0.03 + 0.95 * (light + 0.22 * light * (1 - light) * (1 - light))
    light += blurred(skin * (taken - light), 12) / (blurred(skin, 12) + 0.05)
    vividness = 1.02 * skin + photo.between(VIVIDNESS) * (1 - skin)
    return Colours(np.stack([light, blue * vividness, red * vividness], axis=-1).astype(np.float32))


@lru_cache(maxsize=1)
def swatch_of(copy: str) -> dict[str, str]:
    """A photo's colours as the menus show them: the mean of its coolest third, its middle one and its warmest."""
    light, blue, red = planes_of(copy)
    sample = np.stack([light[::8, ::8], blue[::4, ::4], red[::4, ::4]], axis=-1).reshape(-1, 3)
    thirds = np.array_split(sample[np.argsort(sample[:, 2] - sample[:, 1], kind="stable")], 3)
    colours = ["#" + rgb_of(third.mean(axis=0)).astype(np.uint8).tobytes().hex() for third in thirds if len(third)]
    return dict(zip(("first", "second", "third"), colours, strict=False))


def runs_of(inks: Inks) -> Floats:
    """(families, levels, 3): each family's colour at each lightness, running on to the palette's two grounds."""
    darkest, palest = (ycc_of(to_rgb(Inks(inks.palette, night).ground)) for night in (True, False))
    levels = np.linspace(darkest[0], palest[0], _LEVELS)
    runs = []
    for run in ycc_of(to_rgb(inks.ramps[:FAMILIES])):
        stops = np.array([darkest, *run[(run[:, 0] > darkest[0] + 0.05) & (run[:, 0] < palest[0] - 0.05)], palest])
        stops = stops[np.argsort(stops[:, 0], kind="stable")]
        runs.append(np.stack([np.interp(levels, stops[:, 0], channel) for channel in stops.T], axis=-1))
    return np.array(runs, np.float32)


def level_of(light: Floats) -> Ints:
    """A lightness as an index into a run."""
    return (np.clip(light, 0, 1) * (_LEVELS - 1)).astype(np.intp)


def recoloured(colours: Colours, inks: Inks) -> Colours:
    """The same lights and darks in a palette: its warmest run where the photo is warm, and its coolest elsewhere."""
    light, blue, red = np.moveaxis(colours.pixels, -1, 0)
    cool, _, warm = sorted(runs_of(inks), key=lambda run: float((run[:, 2] - run[:, 1]).mean()))
    warmth = ramped(blurred((red - blue) / (light + 0.15), 2, 1), 0.0, 0.1).astype(np.float32)[..., None]
    level = level_of(light)
    return Colours(cool[level] * (1 - warmth) + warm[level] * warmth)
