"""Motifs of closed curves, one inside another."""

from crobarium.core.arrays import Points
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, cosine, point, sine, stretched, turned
from crobarium.wild.traits.bands import ALONG, AROUND, Band, blob, lens, patch, petal, polygon, ring, strip, wobbly


def wreath(dice: Dice) -> list[Band]:
    """One broad ring, whose hole may lie off centre."""
    hole = dice.between("hole", 0.22, 0.55)
    shape = wobbly(dice, blob(), dice.pick("wobble", (0.0, 0.0, 0.04, 0.08)))
    return [ring(shape * hole + (1 - hole) * dice.between("crescent", 0.0, 0.6), shape)]


def _nested(
    dice: Dice, shape: Points, count: int, twist: float, slides: tuple[float, ...] = (0.0, 0.25, 0.45, 0.6)
) -> list[Band]:
    """Rings inside one another, their centres sliding to one side."""
    slide = dice.pick("slide", slides)
    radius = 1.0
    bands = []
    for index in range(count):
        hole = radius - dice.between(f"width {index}", 0.6, 0.8) / count
        hole = max(hole, radius * 0.25)
        inner, outer = (turned(shape, twist * (1 - r)) * r + slide * (1 - r) for r in (hole, radius))
        bands.append(ring(inner, outer))
        radius = hole - 0.18 / count
    return bands


def ripples(dice: Dice) -> list[Band]:
    """Circles inside one another."""
    return _nested(dice, blob(), dice.whole("count", 2, 3), 0.0)


def drops(dice: Dice) -> list[Band]:
    """Drops inside one another."""
    shape = stretched(petal(dice.between("bend", -0.5, 0.5)), 1.1 + 0.8j)
    return _nested(dice.fork("nest"), shape, dice.whole("count", 2, 3), 0.0, slides=(-0.3, -0.1))


def eye(dice: Dice) -> list[Band]:
    """An almond of lids round an iris."""
    opening = dice.between("opening", 0.85, 1.0)
    iris = dice.between("iris", 0.4, 0.48)
    lids = ring(stretched(lens(), complex(0.8, iris + 0.1)), stretched(lens(), complex(1.05, opening)))
    gaze = dice.between("gaze", -0.08, 0.08)
    return [lids, ring(blob() * (iris * dice.between("pupil", 0.2, 0.45)) + gaze, blob() * iris + gaze)]


def feather(dice: Dice) -> list[Band]:
    """A peacock's: a round eye at the broad end of a vane, between barbs."""
    vane = stretched(petal(dice.between("bend", -0.3, 0.3)), 1 + 0.62j)
    iris = blob() * 0.3 - 0.35
    barb = point(ALONG * 0.8 - 0.15, 0.92 - (ALONG + 0.3) * (ALONG + 0.3) * dice.between("sweep", 0.1, 0.25))
    half = 0.15 * (1.02 - ALONG * ALONG)
    barbs = [strip(barb, half), strip(barb.conj(), half)]
    return [ring(iris + blob() * 0.06, vane), patch(blob() * 0.27, -0.35, 0.3), *barbs]


def atom(dice: Dice) -> list[Band]:
    """Ellipses that cross about one centre."""
    count = dice.whole("count", 2, 3)
    squash = dice.between("squash", 0.42, 0.62)
    fan = dice.pick("fan", (0.5 / count, 0.5 / count, 0.12))
    width = dice.between("width", 0.4, 0.55) / count
    inner = stretched(blob(), complex(1 - width, squash - width))
    outer = stretched(blob(), complex(1, squash))
    return [ring(turned(inner, fan * index), turned(outer, fan * index)) for index in range(count)]


def squares(dice: Dice) -> list[Band]:
    """Squares inside one another, which may twist."""
    square = blob(dice.between("squareness", 0.75, 1.0))
    return _nested(dice.fork("nest"), square, dice.whole("count", 2, 3), dice.pick("twist", (0.0, 0.08, 0.14)))


def gem(dice: Dice) -> list[Band]:
    """Polygons inside one another, which may twist."""
    sides = dice.pick("sides", (3, 3, 5, 6))
    twist = dice.pick("twist", (0.0, 0.15, 0.3)) / sides
    return _nested(dice.fork("nest"), polygon(sides), dice.whole("count", 2, 3), twist, slides=(0.0, 0.2))


def pool(dice: Dice) -> list[Band]:
    """One shape that fills the picture, round a small eye."""
    outer = wobbly(dice, blob(dice.between("squareness", 0.3, 1.0)), dice.between("wobble", 0.03, 0.11))
    return [ring(outer * 0.1 + bearing(dice.between("eye")) * dice.between("off centre", 0.1, 0.4), outer)]


def star(dice: Dice) -> list[Band]:
    """A star with soft arms, which may curl."""
    arms = dice.pick("arms", (3, 5, 6, 7))
    curl = dice.pick("curl", (0.0, 0.5, 0.9))
    lobe = 1.0 + cosine(AROUND * arms) * dice.between("depth", 0.2, 0.3) + 0.1 * sine(AROUND + dice.between("lean"))
    outer = turned(blob() * lobe, lobe * curl / arms)
    return [ring(outer * dice.between("hole", 0.15, 0.35), outer)]
