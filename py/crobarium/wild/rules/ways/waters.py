"""Waters: the slowly changing landscapes whose contours a current follows."""

from functools import reduce

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, dot, rotated, sine, turned

WAVES = 4
_MODES = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (3, 3), (1, 4), (4, 2))
_LOBES = ((1, 0.1), (2, 0.0), (2, 0.7), (3, 0.0), (3, 0.8), (4, 0.9), (5, 1.0))
"""A rosette's peaks, and how far they are lifted. Unlifted, the hollows between them are lobes too."""


def _power(spot: Points, exponent: int) -> Points:
    """On the unit circle, its real part has this many lobes."""
    return reduce(rotated, [spot] * exponent)


class Water:
    """A landscape over the square: by default, the sum of a few standing waves."""

    flooded = 1.0
    """The share of the square, from the highest ground down, whose contours are in use."""
    through = False
    """Whether it rises by 2 across the torus, so that its contours run off one side and in at the other."""
    dished = False
    """Whether it lies within the unit circle."""

    def __init__(self, dice: Dice) -> None:
        self.modes = dice.shuffled("modes", _MODES)[:WAVES]
        self.phases = dice.fractions("phases", 3 * WAVES).reshape(WAVES, 3).tolist()
        self.periods = (9000 + 12000 * dice.fractions("periods", WAVES)).tolist()

    def height(self, spot: Points, tick: int) -> Floats:
        height = np.zeros(spot.shape)
        for index in range(WAVES):
            height = height + self.wave(index, spot, tick)
        return height

    def wave(self, index: int, spot: Points, tick: int) -> Floats:
        m, n = self.modes[index]
        _, b, c = self.phases[index]
        return sine(spot.real * (m / 4) + b) * sine(spot.imag * (n / 4) + c) * self.swell(index, tick)

    def swell(self, index: int, tick: int) -> float:
        """How strong one of the waves is at a tick."""
        return float(sine(self.phases[index][0] + tick / self.periods[index])) * 0.7 + (0.55 if index == 0 else 0.0)


class Gyres(Water):
    """Standing waves that are level at the walls, so that every contour closes."""

    flooded = 0.74

    def wave(self, index: int, spot: Points, tick: int) -> Floats:
        m, n = self.modes[index]
        return sine((spot.real + 1) * (m / 4)) * sine((spot.imag + 1) * (n / 4)) * self.swell(index, tick)


class Whirlpool(Water):
    """One uneven hill in a dish."""

    flooded = 0.68
    dished = True

    def height(self, spot: Points, tick: int) -> Floats:
        height = super().height(spot, tick) + 0.7
        return np.asarray(np.sqrt(0.12 + height * height) * np.maximum(0.0, 1.0 - dot(spot, spot)))


class Rosette(Water):
    """Lobes round the middle of a dish, wrung into commas."""

    flooded = 0.62
    dished = True

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.folds, self.lift = dice.pick("lobes", _LOBES)
        twist = dice.pick("twist", (0.0, 0.5, 0.8) if self.folds > 2 else (0.3, 0.55, 0.8))
        self.twist = twist / (self.folds + 0.4) * dice.pick("hand", (1, -1))

    def height(self, spot: Points, tick: int) -> Floats:
        square = dot(spot, spot)
        wrung = turned(spot, self.twist * square + (self.phases[0][0] + tick / self.periods[0]))
        lobes = _power(wrung * (1 / np.sqrt(square + 0.3 / (self.folds * self.folds))), self.folds)
        return np.asarray((lobes.real + self.lift) * np.maximum(0.0, 1.0 - square) * np.sqrt(square + 0.05))


class Eddies(Water):
    """A few peaks and hollows that orbit the middle."""

    flooded = 0.62

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.turn = dice.between("turn")
        self.signs = dice.pick("signs", ((1.0, -1.0, 1.0, -1.0), (1.0, 1.0, 1.0, 1.0), (1.0, 1.0, -1.0, -0.6)))
        self.spreads = dice.pick("spreads", ((1.0, 1.0, 1.0, 1.0), (0.3, 1.1, 1.1, 1.1), (1.15, 0.5, 1.15, 0.5)))

    def height(self, spot: Points, tick: int) -> Floats:
        x, y = spot.real, spot.imag
        return super().height(spot, tick) * (1.0 - x * x * x * x) * (1.0 - y * y * y * y)

    def wave(self, index: int, spot: Points, tick: int) -> Floats:
        a, b, c = self.phases[index]
        orbit = self.turn + index / WAVES + b * 0.16 + tick / self.periods[0] / 2
        eye = bearing(orbit) * (0.5 + 0.2 * sine(c + tick / self.periods[index])) * self.spreads[index]
        spread = 1.0 + dot(spot - eye, spot - eye) * (2.0 + 9.0 * a)
        return np.asarray(self.signs[index] / (spread * spread))


class Archipelago(Water):
    """Travelling waves that wrap round a torus."""

    flooded = 0.9

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.choppy = dice.between("choppy", 0.7, 1.4)
        # Whole waves across the torus, one of them up it and one along it, so that no contour runs straight.
        self.crests = [0.5 + 0j, 0.5j, *dice.shuffled("crests", (0.5 + 0.5j, 0.5 - 0.5j, 1 + 0.5j, 0.5 - 1j, 1 + 0j))]

    def wave(self, index: int, spot: Points, tick: int) -> Floats:
        crest = dot(spot, self.crests[index]) + (self.phases[index][1] + tick / self.periods[index])
        return sine(crest) * ((0.085 + 0.05 * self.swell(index, tick)) * self.choppy)


class Drift(Archipelago):
    """Travelling waves on a slope, so that the current runs right across the torus."""

    flooded = 1.0
    through = True

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.slope = dice.pick("slope", (1j, 1j, 1j, 1 + 0j, 1 + 0j, 1 + 1j, 1 - 1j))

    def height(self, spot: Points, tick: int) -> Floats:
        return super().height(spot, tick) + dot(spot, self.slope)


class Billows(Drift):
    """A calm drift, rolled up about one or two eyes."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.choppy *= 0.4
        large = dice.pick("large", (0.95, 0.85, 0.72, 0.6))
        corner = dice.pick("corner", (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j))
        radii = [(large, corner), (1.17 - large, -corner)] if large < 0.8 else [(large, corner)]
        roll = dice.between("roll", 0.42, 0.62) * dice.pick("hand", (1, -1))
        self.eyes = [(side * (1 - radius), radius, roll * (0.3 + 0.7 * radius)) for radius, side in radii]

    def height(self, spot: Points, tick: int) -> Floats:
        breath = 1.0 + 0.2 * self.swell(1, tick)
        for eye, radius, roll in self.eyes:
            near = np.maximum(0.0, 1.0 - dot(spot - eye, spot - eye) * (1 / (radius * radius)))
            spot = eye + turned(spot - eye, near * near * (roll * breath))
        return super().height(spot, tick)


class Meander(Drift):
    """A calm drift, bent into even loops that may lean."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.choppy *= 0.3
        self.slope = dice.pick("slope", (1j, 1j, 1 + 0j))
        self.bends, self.depth = dice.pick("bends", ((2, 0.36), (2, 0.28), (3, 0.2)))
        self.lean = dice.pick("lean", (0.0, 0.5, -0.5))

    def height(self, spot: Points, tick: int) -> Floats:
        along = dot(spot, self.slope * 1j) * (self.bends / 2) + (self.phases[0][0] + tick / self.periods[0])
        bend = sine(along + dot(spot, self.slope) * self.lean)
        return super().height(spot, tick) + bend * self.depth


class Halo(Water):
    """A ring of eddies round a dry middle."""

    flooded = 0.55
    dished = True

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.beads = dice.pick("beads", (3, 4, 5, 6, 7))
        self.depth = dice.between("depth", 0.25, 0.5)

    def height(self, spot: Points, tick: int) -> Floats:
        square = dot(spot, spot)
        way = turned(spot, self.phases[0][0] + tick / self.periods[0]) * (1 / np.sqrt(square + 0.01))
        return np.asarray(
            (1.0 + self.depth * _power(way, self.beads).real) * square * np.maximum(0.0, 1.0 - square) * 4.0
        )


_ALL = (Gyres, Whirlpool, Rosette, Halo, Eddies, Archipelago, Drift, Billows, Meander)
WATERS: dict[str, type[Water]] = {water.__name__.lower(): water for water in _ALL}
