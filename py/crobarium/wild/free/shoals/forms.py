"""Forms: each lays out streams, from the nearest to the farthest, so that they make one gesture.

A form is drawn on a stage whose middle is 0 and whose area is 4, so a square one runs from -1 to 1. y points down.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.dice import Dice
from crobarium.wild.free.shoals.streams import Stream, T, band, eased, normals, spun, steered, swelling, wave
from crobarium.wild.free.shoals.traits import Form


@dataclass(frozen=True)
class Stage:
    dice: Dice
    wide: float
    tall: float
    """Half its width and height."""

    def at(self, x: float, y: float) -> complex:
        """A place, given from -1 to 1 each way."""
        return complex(x * self.wide, y * self.tall)

    def any(self, name: str, low: float, high: float) -> float:
        return self.dice.between(name, low, high)

    def several(self, name: str, count: int, low: float, high: float) -> Floats:
        return low + (high - low) * self.dice.fractions(name, count)

    def cuts(self, name: str, count: int) -> Floats:
        """`count` + 1 places from 0 to 1, which leave a few wide gaps among narrow ones."""
        ends = np.cumsum(np.append(0, self.several(name, count, 0.55, 1.4) ** 2))
        return np.asarray(ends / ends[-1])

    @property
    def rise(self) -> float:
        """The angle of its diagonal, in turns."""
        return float(np.arctan2(self.tall, self.wide) / (2 * np.pi))

    @property
    def reach(self) -> float:
        """From its middle to a corner."""
        return float(np.hypot(self.wide, self.tall))


@dataclass(frozen=True)
class Layout:
    streams: list[Stream]
    focus: complex
    """Where the light falls."""


def wing(stage: Stage) -> Layout:
    """Tiers of feathers fan out from a corner."""
    root = stage.at(stage.any("x", -1.1, -0.8), stage.any("y", 0.75, 1.1))
    fan = stage.any("fan", 0.17, 0.27)
    curl = stage.any("curl", 0.1, 0.26) * stage.dice.pick("hand", (1, -1))
    sway = stage.any("sway", 0.0, 0.05)
    streams = []
    for tier, (count, share) in enumerate(((4, 0.52), (stage.dice.whole("feathers", 7, 10), 1.0))):
        for turn, whim in zip(np.linspace(0, 1, count), stage.several(f"tier {tier}", count, 0.9, 1.06), strict=True):
            length = stage.reach * 1.85 * share * whim * (1 - 0.48 * turn**1.3)
            heading = -stage.rise + np.sign(curl) * fan * (turn - 0.3) + curl * (T**1.6 - 0.5) + sway * wave(T)
            half = length * fan * 3.1 / count * swelling(0.6, 0.9) * np.sign(curl)
            streams.append(band(steered(root, heading, length), half, fray=0.35 * tier, light=0.06 * (1 - tier)))
    return Layout(streams, root + stage.reach * spun(-stage.rise))


def bloom(stage: Stage) -> Layout:
    """Whorls of petals wheel about a heart, and the outermost run off the picture."""
    heart = stage.at(stage.any("x", 0.1, 0.5), stage.any("y", -0.45, 0.45))
    curl = stage.any("curl", 0.08, 0.3)
    size = stage.any("size", 1.3, 1.9)
    streams = []
    for tier, (count, share) in enumerate(((4, 0.25), (6, 0.55), (8, 1.0))):
        for petal, whim in enumerate(stage.several(f"tier {tier}", count, 0.8, 1.1)):
            turn = (petal + 0.5 * tier + whim) / count
            length = size * share * whim * (1 + 0.22 * wave(turn + 0.75))
            spine = steered(heart, turn + curl * T**1.3 + 0.04 * wave(T), length)
            half = length * 1.45 / count * swelling(0.58, 0.9)
            streams.append(band(spine, half, fray=0.18 * tier, light=0.1 * (1 - tier)))
    return Layout(streams, heart)


def vortex(stage: Stage) -> Layout:
    """Arms wind in to an open eye."""
    eye = stage.at(stage.any("x", 0.15, 0.45), stage.any("y", -0.4, 0.4))
    count = stage.dice.whole("arms", 6, 9)
    cuts = stage.cuts("arms", count) * stage.any("round", 0.62, 1.0) + stage.any("turn", 0, 1)
    winding = stage.any("winding", 0.6, 1.0)
    outer = stage.reach + abs(eye)
    squash = stage.any("squash", 0.0, 0.22) * spun(stage.any("tilt", 0, 1))
    streams = []
    for arm, inner in enumerate(stage.several("eye", count, 0.4, 1.6) * stage.any("open", 0.08, 0.24)):
        radius = outer * (inner / outer) ** T
        turn = winding * np.log(outer / radius) / 2.4
        half = (cuts[arm + 1] - cuts[arm]) * 0.66 * (1 - T**4)
        crest, trough = (radius * spun(cuts[arm : arm + 2].mean() + turn + side) for side in (half, -half))
        streams.append(Stream(eye + crest + squash * crest.conj(), eye + trough + squash * trough.conj(), fray=0.2))
    return Layout(streams, eye)


def wreath(stage: Stage) -> Layout:
    """Strands chase each other round an empty middle, heavy on one side."""
    middle = stage.at(stage.any("x", -0.12, 0.12), stage.any("y", -0.12, 0.12))
    radius = min(stage.wide, stage.tall) ** 0.55 * stage.any("radius", 0.56, 0.7)
    heavy = stage.any("heavy", 0, 1)
    count = stage.dice.whole("strands", 7, 10)
    streams = []
    for strand, whim in enumerate(stage.several("strands", count, 0, 1)):
        start = strand / count * 0.72 - 0.6
        turn = heavy + start + T * (0.42 + 0.25 * whim)
        weight = 0.6 + 0.4 * wave(turn - heavy + 0.25)
        spine = middle + radius * (1 + weight * (0.85 * T ** (1 + whim) - 0.3)) * spun(turn)
        streams.append(band(spine, -radius * (0.16 + 0.14 * whim) * weight * swelling(0.5), fray=0.45))
    return Layout(streams[::-1], middle + radius * spun(heavy))


def silk(stage: Stage) -> Layout:
    """Broad ribbons turn over as they cross the picture."""
    aim = spun(-stage.rise * stage.any("aim", 0.6, 1.25))
    count = stage.dice.whole("ribbons", 3, 5)
    phase, swings = stage.any("phase", 0, 1), stage.any("swings", 0.8, 1.3)
    nearness = 1.25 - 0.85 * T
    streams = []
    for ribbon, whim in enumerate(stage.several("ribbons", count, 0, 1)):
        swing = wave(swings * T**1.3 + phase + 0.11 * ribbon) * 0.42 + (ribbon % 2 - 0.5) * ribbon * 0.2
        spine = stage.reach * 1.2 * (2 * T - 1) + 1j * swing * nearness
        twist = (0.55 + 0.5 * whim) * (T - 0.4) + 0.13 * ribbon
        side = (normals(spine) * wave(twist + 0.25) + 0.35 * wave(twist)) * nearness * (0.4 - 0.04 * ribbon)
        streams.append(Stream(spine + side, spine - side, far=0.4 * (ribbon > 2), pleats=3).moved(scale=aim))
    return Layout(streams, aim * stage.any("focus", -0.5, 0.2))


def swell(stage: Stage) -> Layout:
    """Ridges stand one behind another, up to a horizon."""
    count = stage.dice.whole("ridges", 6, 9)
    horizon = stage.any("horizon", -0.6, -0.2)
    steep = stage.any("steep", 0.3, 0.55) * stage.tall**0.5
    streams = []
    for ridge, whim in enumerate(stage.several("ridges", count, 0, 1)):
        near = 0.74**ridge
        phase = T * stage.wide * (0.55 + 0.17 * ridge) + ridge * 0.42 + whim * 0.3
        height = wave(phase + 0.09 * wave(phase + 0.25)) * steep * near**0.8
        crest = stage.wide * 1.15 * (2 * T - 1) + 1j * (stage.tall * (horizon + (0.7 - horizon) * near) - height)
        depth = (stage.tall * (0.7 - horizon) * 0.4 + steep * 1.2) * near + height * 0.6
        streams.append(Stream(crest, crest + 1j * depth, far=(ridge / count) ** 2, pleats=2 - ridge // 3 or 1))
    return Layout(streams, stage.at(stage.any("focus", -0.5, 0.5), 0.1))


def falls(stage: Stage) -> Layout:
    """Tresses pour from one side, turn down, and end in spray."""
    count = stage.dice.whole("tresses", 8, 11)
    lip = stage.at(-1.15, stage.any("lip", -0.95, -0.55))
    lift, sway, phase = stage.any("lift", -0.1, 0.02), stage.any("sway", 0.01, 0.06), stage.any("phase", 0, 1)
    streams = []
    for out, whim in zip(np.linspace(0, 1, count), stage.several("tresses", count, 0, 1), strict=True):
        run, drop = stage.wide * (0.5 + 1.75 * out), stage.tall * (1.15 + 0.55 * whim)
        bend = run / (run + drop)
        heading = lift + (0.25 - lift) * eased(T, bend * 0.15, bend * 1.5) + sway * T * wave(1.3 * T + phase)
        spine = steered(lip + 0.5j * (1 - out), heading, (run + drop) * 0.95)
        half = stage.wide * (0.1 + 0.1 * whim) * (0.35 * (1 - T) + swelling(0.6))
        streams.append(band(spine, half, fray=0.45))
    return Layout(streams[::-1], stage.at(0.15, -0.3))


def breaker(stage: Stage) -> Layout:
    """Tongues of water climb a wave's back, and curl over its hollow."""
    size = min(stage.wide * 1.15, stage.tall) * stage.any("size", 0.85, 1.05)
    eye = stage.at(stage.any("x", 0.0, 0.3), stage.any("y", -0.2, 0.05))
    count = stage.dice.whole("tongues", 7, 9)
    streams = []
    for out, whim in zip(np.linspace(0, 1, count), stage.several("tongues", count, 0, 1), strict=True):
        turn = 0.12 + T * (1.12 - 0.42 * out + 0.1 * whim)
        radius = size * (0.55 + 0.75 * out) * np.exp(-1.25 * (turn - 0.5))
        radius *= 1 + 2.2 * stage.reach * np.maximum(0.42 - turn, 0) ** 2 / size * 3
        half = radius * (0.1 + 0.05 * whim) * (1 - T**3)
        streams.append(band(eye + radius * spun(turn), -half, fray=0.15 + 0.3 * out))
    return Layout(streams, eye - 0.5j * size)


def kelp(stage: Stage) -> Layout:
    """Blades rise from the foot of the picture, and all lean to one current."""
    count = round(stage.any("blades", 8, 12) * stage.wide**0.5)
    middle, lean = stage.any("x", -0.45, 0.0), stage.any("lean", 0.0, 0.07)
    sway, phase = stage.any("sway", 0.06, 0.12), stage.any("phase", 0, 1)
    streams = []
    for blade, whim in enumerate(stage.several("blades", count, 0, 1)):
        back = blade / count
        side = ((blade * 0.618 + phase) % 1 * 2 - 1) * (0.4 + 0.5 * back)
        length = stage.tall * (1.25 + 1.3 * back**0.6 + 0.3 * whim) * (1 - 0.55 * abs(side))
        rise = T * length / stage.tall
        heading = -0.25 + lean + side * 0.05 + sway * wave(rise * 0.62 + phase + side * 0.2) * (0.4 + T)
        spine = steered(stage.at(middle + side * 0.8, 1.2), heading, length)
        half = (0.13 + 0.1 * whim) * swelling(0.33, 1.1)
        streams.append(band(spine, half, far=max(0, back - 0.55) * 1.7, fray=0.35))
    return Layout(streams, stage.at(middle + 0.1, 0.1))


def meander(stage: Stage) -> Layout:
    """A braided river swings away into the distance."""
    count = stage.dice.whole("lanes", 5, 7)
    cuts = stage.cuts("lanes", count) * 2 - 1
    bends, phase = stage.any("bends", 1.5, 2.3), stage.any("phase", 0, 1)
    near = np.exp(-2.5 * T)
    swing = wave(bends * T + phase) * stage.wide * 0.85 * near**0.55 + stage.wide * stage.any("x", 0.1, 0.5) * T
    spine = swing + 1j * stage.tall * (2.55 * near - 1.03)
    side = (normals(spine) * 0.3 - 0.75 * stage.wide**0.5) * near**0.85 * (1 - T**8)
    streams = []
    for lane in range(count):
        weave = 0.13 * wave(2.2 * T + lane * 0.37)
        edges = (spine + side * (cut + weave) for cut in (cuts[lane] - 0.1, cuts[lane + 1] + 0.1))
        streams.append(Stream(*edges).reversed())
    return Layout(streams, complex(spine[len(T) // 4]))


def rift(stage: Stage) -> Layout:
    """Two walls of folds draw apart, and leave a winding gap."""
    aim = spun(0.25 + stage.any("aim", -0.03, 0.12) * stage.wide**2)
    offset, phase = stage.any("offset", -0.3, 0.3), stage.any("phase", 0, 1)
    along = stage.reach * 1.1 * (2 * T - 1)
    gap = 0.02 + stage.any("gap", 0.15, 0.3) * np.exp(-(((T - stage.any("widest", 0.35, 0.6)) / 0.2) ** 2))
    streams = []
    for tier in range(4, -1, -1):
        for hand in (1, -1):
            drift = stage.any(f"fold {tier} {hand}", -0.1, 0.1)
            winding = 0.26 * wave(1.25 * T + phase + tier * 0.06 * hand + drift) + 0.05 * wave(3 * T + 9 * drift)
            crest = along + 1j * (offset + winding + hand * (gap + 0.12 * tier**1.45))
            trough = crest + 1j * hand * (0.32 + 0.17 * tier + 0.6 * (tier == 4))
            streams.append(Stream(crest, trough, light=0.14 - 0.09 * tier).moved(scale=aim))
    return Layout(streams, 1j * offset * aim)


def chase(stage: Stage) -> Layout:
    """A great shoal and a small one wheel about each other, each with a fan for a tail."""
    turn = -stage.rise + stage.any("turn", -0.1, 0.1)
    bend = stage.any("bend", 0.3, 0.5)
    streams = []
    for size, start, count in ((1.0, turn, 7), (stage.any("small", 0.55, 0.8), turn + 0.5, 5)):
        for out, whim in zip(np.linspace(-1, 1, count), stage.several(f"fins {count}", count, 0.8, 1.1), strict=True):
            heading = 0.17 + bend * T * whim + (out * 0.12 - 0.12) * T**2 + 0.04 * out * (1 - T) ** 3
            spine = steered(0.42 - 0.42j, heading, 2.3 * whim * size**0.5)
            stream = band(spine, 0.16 * size * swelling(0.35), fray=0.5)
            streams.append(stream.moved(scale=spun(start) * size**0.4))
    return Layout(streams, 0.5 * spun(turn))


def globe(stage: Stage) -> Layout:
    """Belts wind round a ball that is too large for the picture."""
    radius = stage.any("radius", 0.85, 1.2)
    middle = stage.at(stage.any("x", 0.1, 0.45), stage.any("y", 0.0, 0.45))
    count = stage.dice.whole("belts", 8, 11)
    cuts = (stage.cuts("belts", count) - 0.5) * 0.49
    tilt, phase, storm = spun(stage.any("tilt", -0.14, 0.14)), stage.any("phase", 0, 1), stage.any("storm", 0.25, 0.6)

    def latitude(turns: float) -> np.ndarray:
        flat = -wave(T / 2 + 0.25) * wave(turns + 0.25) + 1j * wave(turns)
        depth = np.maximum(1 - np.abs(flat) ** 2, 0)
        return np.asarray(middle + tilt * radius * flat * spun(storm * 0.4 * depth**1.5 + 0.03 * depth * wave(T + phase)))

    belts = [Stream(latitude(cuts[belt]), latitude(min(cuts[belt + 1] + 0.012, 0.25))) for belt in range(count)]
    return Layout(belts[::-1], middle - radius * (0.4 + 0.4j))


_FORMS: dict[Form, Callable[[Stage], Layout]] = {
    Form.WING: wing,
    Form.BLOOM: bloom,
    Form.VORTEX: vortex,
    Form.WREATH: wreath,
    Form.SILK: silk,
    Form.SWELL: swell,
    Form.FALLS: falls,
    Form.BREAKER: breaker,
    Form.KELP: kelp,
    Form.MEANDER: meander,
    Form.RIFT: rift,
    Form.CHASE: chase,
    Form.GLOBE: globe,
}


def layout_of(form: Form, dice: Dice, height: float) -> Layout:
    """A form on a picture that is 1 wide and `height` tall."""
    stage = Stage(dice.fork(form), height**-0.5, height**0.5)
    layout = _FORMS[form](stage)
    if dice.pick("mirrored", (False, True)):
        layout = Layout([stream.mirrored() for stream in layout.streams], -layout.focus.conjugate())
    middle, scale = complex(0.5, height / 2), 0.5 / stage.wide
    return Layout([stream.moved(middle, scale) for stream in layout.streams], middle + layout.focus * scale)
