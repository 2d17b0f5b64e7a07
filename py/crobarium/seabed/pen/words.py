"""Words, laid out as large as a picture's shape allows, and the bed that parts and flows round them."""

from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Floats, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import angle, bearing, dot, length, point, rotated, unit
from crobarium.seabed.bed.bed import ACCENT, BARE, Bed
from crobarium.seabed.bed.lattice import SPACING, Lattice
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.pen.font import BASELINE, Glyph, glyphs_for
from crobarium.seabed.pen.lines import SIZE, Dabs, subdivided

LEADING = 31
SPACING_OF_LETTERS = 0.8
LONGEST_WORD = 16
"""A longer one is broken. The other two are in the font's measure."""
SHARE = 0.82, 0.66
"""The most of the picture's width, and of its height, that the words may take."""
CAPTION = 0.2
"""The share of its height that they take at the foot of a photo, clear of a face."""
LARGEST = 13
"""Cells to a unit of the font."""
RADIUS = 1.3
THINNEST = 5.0
"""A line's radius in units of the font, and its least in cells."""
MOST_TILT = 0.022
"""Turns."""
CLEARING = 2.6
HALO = 11.0
"""In units of the font: how far from a letter the bed's own mat ends, and how far the bed is dimmed and turned."""


def lettering(words: str, lattice: Lattice, dice: Dice, is_caption: bool = False) -> tuple[Dabs, float]:
    """The dabs that write some words, and the size of a unit of the font, in the pen's cells."""
    extent = lattice.extent * SIZE
    room = complex(extent.real * SHARE[0], extent.imag * (CAPTION if is_caption else SHARE[1]))
    tilt = complex(bearing(-dice.between("tilt", 0.2, 1.0) * MOST_TILT))
    layouts = [[rotated(line, tilt) for line in _set(rows)] for rows in _ways_to_break(words)]
    lines = max(layouts, key=lambda layout: _fit(layout, room)[0])
    scale, middle = _fit(lines, room)
    height = 1 - 0.7 * CAPTION if is_caption else dice.between("height", 0.42, 0.5)
    centre = complex(extent.real / 2, extent.imag * height)
    radius = max(THINNEST, RADIUS * scale)
    return Dabs.joined([_dabs((_rounded(line) - middle) * scale + centre, radius) for line in lines]), scale


def _ways_to_break(words: str) -> list[list[str]]:
    """The rows that the words fall into, at each length of row."""
    pieces = [word[at : at + LONGEST_WORD] for word in words.split() for at in range(0, len(word), LONGEST_WORD)]
    ways: dict[int, list[str]] = {}
    for longest in range(max(map(len, pieces)), len(" ".join(pieces)) + 1):
        rows = pieces[:1]
        for piece in pieces[1:]:
            rows[-1:] = [f"{rows[-1]} {piece}"] if len(rows[-1]) + len(piece) < longest else [rows[-1], piece]
        ways.setdefault(len(rows), rows)
    return list(ways.values())


def _set(rows: list[str]) -> list[Points]:
    """The lines of some rows, each centred under the last."""
    lines: list[Points] = []
    for number, row in enumerate(rows):
        glyphs: list[Glyph] = [glyph for character in row for glyph in glyphs_for(character) or []]
        left = -sum(glyph.width + SPACING_OF_LETTERS for glyph in glyphs) / 2
        for glyph in glyphs:
            lines += [line + complex(left, number * LEADING - BASELINE) for line in glyph.lines]
            left += glyph.width + SPACING_OF_LETTERS
    return lines


def _fit(lines: list[Points], room: complex) -> tuple[float, complex]:
    """The scale at which some lines fit some room, and their middle."""
    every = np.concatenate(lines)
    low, high = complex(every.real.min(), every.imag.min()), complex(every.real.max(), every.imag.max())
    size = high - low + (2 + 2j) * RADIUS
    return min(LARGEST, room.real / size.real, room.imag / size.imag), (low + high) * 0.5


def _rounded(line: Points) -> Points:
    """A line with its corners cut, by at most a unit of the font, so that sharp ones stay sharp."""
    for _ in range(2):
        step = np.diff(line)
        cut = step * np.minimum(0.25, 1 / (length(step) + 1e-9))
        line = np.concatenate([line[:1], np.stack([line[:-1] + cut, line[1:] - cut], axis=1).ravel(), line[-1:]])
    return line


def _dabs(line: Points, radius: float) -> Dabs:
    """As with a broad nib, a line is fullest where it runs down the slant."""
    places = subdivided(line)
    along = unit(np.gradient(places.real) + 1j * np.gradient(places.imag))
    fullness = np.abs(dot(along, -0.4 + 0.92j))
    return Dabs.along(places, np.maximum(radius * (0.72 + 0.4 * fullness), THINNEST), ACCENT, begins=True)


def parted(bed: Bed, dabs: Dabs, scale: float) -> Bed:
    """A bed that leaves room for these letters. Near them it dims, takes their colour, and flows along them."""
    # The bed's cells to one of the pen's.
    cells = float(np.sqrt(float(bed.frame[2]) * bed.frame[3])) / CELL / SIZE
    away = _distances(bed, dabs.places * cells, HALO * scale * cells) / (scale * cells)
    near = np.clip(1 - (away - CLEARING) / (HALO - CLEARING), 0, 1).ravel()
    strata = len(bed.families)
    room = np.rint(np.where(near > 0, (away.ravel() - CLEARING) * scale * cells, 100).clip(-100, 100) * CELL)
    shore = np.minimum(bed.shore.reshape(strata, -1), room.astype(np.int16))

    down, across = np.gradient(away)
    contour = unit(point(-down, across)).ravel()
    own = bearing(bed.current.reshape(strata, -1) / TURN)
    pull = near * near * 0.9
    flow = own * (1 - pull) + contour * (np.where(dot(own, contour) < 0, -1.0, 1.0) * pull)
    current = np.where(near > 0, np.rint(angle(flow) * TURN), bed.current.reshape(strata, -1))

    presence = bed.scenery.presence.reshape(strata, -1)
    dimmed = presence - np.maximum(presence - 0.2, 0) * (near * (2 - near))
    return replace(
        bed,
        shore=shore.ravel(),
        current=current.astype(np.int16).ravel(),
        soil=np.where(room > CELL, bed.soil, BARE).astype(np.int32),
        scenery=replace(bed.scenery, presence=dimmed.astype(np.float32).ravel()),
    )


def _distances(bed: Bed, places: Points, reach: float) -> Floats:
    """(rows, columns): how many cells each point of the lattice is from the nearest place, up to `reach`."""
    step = SPACING // CELL
    nearest = np.full((bed.rows, bed.columns), reach * reach)
    x, y = counting(bed.columns) * step - bed.frame[0] / CELL, counting(bed.rows) * step - bed.frame[1] / CELL
    for place in places[::2].tolist():
        columns = slice(*np.searchsorted(x, [place.real - reach, place.real + reach]))
        rows = slice(*np.searchsorted(y, [place.imag - reach, place.imag + reach]))
        dx, dy = x[columns] - place.real, y[rows] - place.imag
        np.minimum(nearest[rows, columns], dx * dx + (dy * dy)[:, None], out=nearest[rows, columns])
    np.sqrt(nearest, out=nearest)
    return nearest
