"""Motifs of petals and leaves."""

from crobarium.core.arrays import Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, stretched, turned
from crobarium.wild.traits.bands import Band, blob, lens, patch, petal


def _leaf(root: complex, turn: float, size: complex, shape: Points) -> Band:
    """A shape that grows from its western tip."""
    return patch(turned(stretched(shape, size), turn), root + bearing(turn) * size.real, 0.16)


def _some_leaf(dice: Dice) -> Points:
    bend = dice.pick("bend", (0.0, 0.0, 0.5))
    return dice.pick("leaf", (lens(), -petal(bend), -petal(bend)))


def flower(dice: Dice) -> list[Band]:
    """Petals round a disc."""
    count = dice.whole("count", 5, 8)
    heart = dice.between("heart", 0.17, 0.3)
    shape = _some_leaf(dice)
    size = complex((1 - heart) / 2, (0.5 + heart) * 2.5 / count)
    petals = [_leaf(complex(bearing(turn)) * (heart + 0.03), turn, size, shape) for turn in counting(count) / count]
    return [patch(blob() * heart, 0j), *petals]


def clover(dice: Dice) -> list[Band]:
    """Three or four leaves, or the same as wings, one pair larger."""
    winged = ((-0.085, 1.0), (-0.415, 1.0), (0.135, 0.72), (0.365, 0.72))
    shape = -petal(dice.pick("bend", (0.0, 0.4)))
    leaves = dice.pick("leaves", (winged, *(tuple((n / count, 1.0) for n in range(count)) for count in (3, 4))))
    plump = complex(0.5, dice.between("plump", 1.3, 1.55) / len(leaves))
    return [_leaf(0j, turn, plump * size, shape) for turn, size in leaves]


def fan(dice: Dice) -> list[Band]:
    """Leaves spread above a disc, the longest in the middle."""
    count = dice.pick("count", (5, 5, 7))
    spread = dice.between("spread", 0.2, 0.3)
    shape = _some_leaf(dice)
    bands = [patch(blob() * 0.24, 0j)]
    for place in (counting(count) * 2 + 1) / count - 1:
        reach = 0.72 - 0.34 * abs(place)
        turn = place * spread - 0.25
        size = complex(reach, min(0.36, (reach + 0.45) * spread * 5.6 / count))
        bands.append(_leaf(complex(bearing(turn)) * 0.28, turn, size, shape))
    return bands


def sprig(dice: Dice) -> list[Band]:
    """Pairs of leaves up a stem, and one at its tip."""
    pairs = dice.whole("pairs", 2, 3)
    bow = dice.between("bow", -0.025, 0.025)
    shape = _some_leaf(dice)
    root = 0j
    turn = -0.25
    splay = dice.between("splay", 0.15, 0.2)
    bands = []
    for pair in range(pairs):
        size = complex(0.56, 0.66 / pairs) * (1.0 - 0.13 * pair)
        bands += [_leaf(root, turn + side * splay, size, shape) for side in (-1, 1)]
        root = root + complex(bearing(turn)) * size.imag * (2.5 if pair < pairs - 1 else 0.9)
        turn = turn + bow
    return [*bands, _leaf(root, turn, size, shape)]
