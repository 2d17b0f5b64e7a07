"""The animals, side on, as on a cave wall: one outline for each species, whose legs swing and whose head dips."""

from functools import cache

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.plane import vectors
from crobarium.meadow.look.country import placed
from crobarium.meadow.look.inks import Inks
from crobarium.meadow.rules.deeds import doing
from crobarium.meadow.rules.scenarios import CELLS
from crobarium.meadow.rules.state import Habitat, State
from crobarium.scene.colour import lightened, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch

# Each is x,y from the feet, facing right with y up, clockwise from the rump. A letter says what moves a point:
# h the head, and a to d a leg.
_OUTLINES = {
    "deer": (
        "-34,58 -10,57 14,60 22,72h 26,86h 17,92h 26,91h 21,100h 8,106h 4,118h 12,109h 20,107h 19,121h 24,106h 30,96h "
        "36,106h 36,119h 41,105h 33,91h 48,80h 46,76h 36,77h 32,56 26,40 30,0a 26,0a 18,36 16,0b 12,0b 10,36 -16,38 "
        "-22,24c -18,0c -22,0c -29,26c -29,34 -36,22d -36,0d -40,0d -42,26d -39,46 -46,60"
    ),
    "hare": (
        "-30,44 -12,54 12,48 22,54h 2,88h 6,96h 26,64h 22,96h 30,98h 35,64h 46,58h 53,46h 48,40h 34,36 30,22 38,0a "
        "29,0a 18,20 4,16 12,0c -30,0c -38,18 -48,18 -52,28 -46,35 -38,32"
    ),
    "mouse": (
        "-24,30 -6,40 14,36 16,48h 25,52h 31,45h 28,34h 52,14h 30,8 28,0a 20,0a 16,6 -8,6 -6,0c -22,0c -30,10 -52,8 "
        "-72,18 -80,38 -69,22 -51,14 -31,18"
    ),
    "horse": (
        "-34,64 -10,61 8,64 16,80h 32,92h 36,100h 40,92h 56,70h 51,65h 38,73h 32,54 27,38 31,0a 25,0a 19,34 17,0b "
        "11,0b 9,33 -16,35 -21,22c -17,0c -23,0c -29,22c -30,32 -36,20d -35,0d -41,0d -43,24d -41,52 -47,40 -56,20 "
        "-57,44 -47,61"
    ),
    "wolf": (
        "-32,48 -6,48 16,56 30,58h 31,72h 39,62h 46,59h 62,50h 59,45h 42,42h 30,34 24,24 28,0a 21,0a 15,22 13,0b 6,0b "
        "5,24 -18,31 -22,18c -18,0c -25,0c -30,18c -31,25 -38,16d -37,0d -44,0d -44,20d -40,38 -52,28 -68,22 -58,38"
    ),
    "fox": (
        "-24,40 0,39 20,42 28,48h 27,68h 37,55h 42,66h 45,52h 63,40h 44,35h 30,26 26,18 31,0a 25,0a 17,18 14,0b 9,0b "
        "8,19 -12,21 -13,0c -19,0c -22,16 -29,0d -35,0d -30,28 -44,20 -62,20 -84,36 -64,43 -44,42"
    ),
    "bear": (
        "-36,54 -18,61 2,60 14,65 30,58h 32,66h 39,65h 40,58h 48,53h 60,42h 56,35h 42,34h 30,28 32,6a 37,0a 21,0a "
        "16,20 13,4b 16,0b 2,0b 0,19 -14,19 -14,5c -9,0c -25,0c -29,17 -33,5d -29,0d -45,0d -47,20 -45,42"
    ),
    "lynx": (
        "-30,54 -4,50 20,54 26,60h 26,86h 34,69h 40,69h 47,86h 48,62h 51,52h 43,44h 32,42 28,26 33,0a 24,0a 18,24 "
        "15,0b 7,0b 6,28 -14,31 -18,18c -13,0c -22,0c -27,18c -28,26 -35,17d -33,0d -42,0d -42,22d -37,46 -48,58 "
        "-45,64"
    ),
}
LENGTHS = {"deer": 3.0, "hare": 1.9, "mouse": 1.6, "horse": 3.6, "wolf": 3.7, "fox": 2.9, "bear": 4.4, "lynx": 3.0}
"""In hundredths of the picture's width, for a hundred units of an outline."""
_GAITS = {"a": 1.0, "b": -1.0, "c": -1.0, "d": 1.0}
"""Which way each leg swings. Diagonal pairs move together."""
_HIP = 0.38
"""The height from which legs swing."""
_LIFT = 0.0013 + 0.0013j
"""The offset of the sliver of ground behind an animal."""
_WITHERS = 0.2 - 0.46j
"""The point about which a head dips."""
_DIPS = {"deer": 1.25, "horse": 1.25}
"""How far a long neck dips to feed, in radians. Others dip by _NOD."""
_NOD = 0.3
_LYING = 0.24
"""How far a sleeper sinks."""
_LEAN = 0.35
"""How far a moving animal tilts toward its heading, at most, in radians."""
_SMALLEST = 0.75
"""Animals shrink on a grid wider than the usual, but to no less than this."""


@cache
def _figure(name: str) -> tuple[Points, Floats, Floats]:
    """A species' outline: its points, how far each swings with the stride, and which belong to the head."""
    words = _OUTLINES[name].split()
    x, y = np.array([word.rstrip("abcdh").split(",") for word in words], float).T / 100
    swing = np.array([_GAITS.get(word[-1], 0.0) for word in words]) * (_HIP - y)
    head = np.array([word[-1] == "h" for word in words], float)
    return x - 1j * y, swing, head


def portrait(name: str) -> Points:
    """The outline of a species standing still, from its feet, at its size in the picture."""
    return _figure(name)[0] * LENGTHS[name] / 100


def beasts(habitat: Habitat, state: State, inks: Inks) -> list[Batch]:
    """Every animal, posed for what it is doing. Those lower in the picture are in front."""
    herd = state.herd
    numbers = habitat.fauna.numbers
    cells = habitat.terrain.grid.columns
    feet = placed(herd.position, cells)
    heading = vectors(herd.heading)
    pace = habitat.repertoire.numbers["pace"][herd.action] / 100
    stride = np.sin(state.tick * (0.3 + 0.35 * pace) + herd.id) * np.sqrt(pace) * 0.75
    feeding = doing(habitat, herd.action, "needs", "food") | doing(habitat, herd.action, "needs", "water")
    asleep = doing(habitat, herd.action, "needs", "tired")
    grown = np.sqrt(herd.capacity(numbers, state.tick) / numbers.size[herd.species])
    facing = np.where(heading.real < 0, -1, 1)
    lean = np.exp(_LEAN * 1j * heading.imag * facing * (pace > 0))
    size = grown * lean * max(_SMALLEST, CELLS / cells) / 100
    batches = []
    for species, name in enumerate(habitat.fauna.names):
        rows = np.flatnonzero(herd.species == species)
        points, swing, head = _figure(name)
        dip = (feeding[rows] * _DIPS.get(name, _NOD))[:, None] * head
        shape = _WITHERS + (points - _WITHERS) * np.exp(1j * dip) + swing * stride[rows, None]
        height = np.where(asleep[rows, None], np.minimum(0, shape.imag + _LYING), shape.imag) + 0.15
        posed = shape.real * facing[rows, None] + 1j * height
        outline = feet[rows, None] + posed * (size[rows, None] * LENGTHS[name])
        # No two neighbours have quite the same coat.
        coat = lightened(inks.coats[name], (herd.id[rows] * 7 % 11 - 5) * 0.008)
        # A sliver of the ground behind each parts it from the plants, and from its neighbours in a herd.
        batches.append(Batch(Outline.POLYGON, outline + _LIFT, feet[rows].imag, paint(inks.tints.ground)))
        batches.append(Batch(Outline.POLYGON, outline, feet[rows].imag, paint(coat)))
    return batches
