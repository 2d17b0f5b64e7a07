"""Forms: each lays out streams, from the nearest to the farthest, so that they make one gesture.

A form is drawn on a stage whose middle is 0 and whose area is 4, so a square one runs from -1 to 1. y points down.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.wild.free.shoals.streams import Layout, Stream, T, band, eased, normals, spun, steered, swelling, wave
from crobarium.wild.free.shoals.traits import Form, ShoalTraits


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


def wing(stage: Stage) -> Layout:
    """Long feathers fan out from beyond a corner, arch over, and lift at their tips."""
    root = stage.at(stage.any("x", -1.25, -1.05), stage.any("y", 0.75, 1.15))
    fan, arch, lift = stage.any("fan", 0.12, 0.17), stage.any("arch", 0.28, 0.42), stage.any("lift", 0.2, 0.5)

    def feather(turn: float, share: float, half: float, **rest: Any) -> Stream:
        length = stage.reach * 2.3 * share * (1 - 0.42 * turn**1.2)
        heading = -stage.rise + fan * (turn - 0.12) + arch * (T - 0.42) - lift * T**4
        return band(steered(root, heading, length), length * half * swelling(0.52, 1.2), **rest)

    count = stage.dice.whole("feathers", 8, 11)
    whims = stage.several("feathers", count, 0, 1)
    feathers = [
        feather(n / (count - 1), 0.84 + 0.22 * whim, fan * 4.2 / count, fray=0.36) for n, whim in enumerate(whims)
    ]
    focus = complex(feathers[count // 3].crest[len(T) // 2])
    return Layout([*feathers[::-1], feather(0.2, 1.35, 0.14, loose=True)], focus)


def bloom(stage: Stage) -> Layout:
    """Whorls of petals wheel about a heart, and the outermost run off the picture."""
    heart = stage.at(stage.any("x", 0.2, 0.55), stage.any("y", -0.5, 0.5))
    curl, size = stage.any("curl", 0.16, 0.4), stage.any("size", 1.5, 2.0)
    streams = []
    for tier, (count, share) in enumerate(((5, 0.3), (6, 0.6), (8, 1.0))):
        for petal, whim in enumerate(stage.several(f"tier {tier}", count, 0.8, 1.1)):
            turn = (petal + 0.5 * tier + whim) / count
            length = size * share * whim * (1 + 0.22 * wave(turn + 0.75))
            spine = steered(heart, turn + curl * T + 0.06 * wave(T), length)
            half = length * (0.7 + 0.27 * tier) / count * swelling(0.52, 1.1)
            streams.append(band(spine, half, fray=0.2 * tier, light=0.08 * (1 - tier)))
    return Layout(streams, heart, heart)


def vortex(stage: Stage) -> Layout:
    """Arms wind in to an open eye."""
    eye = stage.at(stage.any("x", 0.15, 0.45), stage.any("y", -0.4, 0.4))
    count = stage.dice.whole("arms", 9, 12)
    filled, start = stage.any("filled", 0.55, 0.85), stage.any("turn", 0, 1)
    cuts = stage.cuts("arms", count) * filled + start
    winding, outer = stage.any("winding", 0.2, 0.36), 1.35 * (stage.reach + abs(eye))
    squash = stage.any("squash", 0.05, 0.25) * spun(stage.any("tilt", 0, 1))

    def arm(middle: float, half: float, inner: float, **rest: Any) -> Stream:
        radius = outer * (inner / outer) ** T
        turn = middle + winding * np.log(outer / radius)
        edges = (radius * spun(turn + side * half * (1 - T**3)) for side in (1, -1))
        return Stream(*(eye + edge + squash * edge.conj() for edge in edges), **rest)

    inners = stage.several("eye", count, 0.3, 1.7) * stage.any("open", 0.08, 0.2)
    arms = [arm(cuts[n : n + 2].mean(), (cuts[n + 1] - cuts[n]) * 0.6, inners[n], fray=0.15) for n in range(count)]
    return Layout([*arms, arm(start + filled + 0.02, 0.09, 0.1, loose=True), arm(start, 0.06, 0.1, loose=True)], eye)


def wreath(stage: Stage) -> Layout:
    """Strands chase each other round an empty middle, heavy on one side."""
    middle = stage.at(stage.any("x", -0.2, 0.2), stage.any("y", -0.2, 0.2))
    radius = min(stage.wide, stage.tall) ** 0.5 * stage.any("radius", 0.5, 0.66)
    heavy, flare = stage.any("heavy", 0, 1), stage.any("flare", 1.0, 1.9)
    count = stage.dice.whole("strands", 9, 12)

    def strand(start: float, whim: float, half: float, **rest: Any) -> Stream:
        turn = start + T * (0.4 + 0.22 * whim)
        weight = 0.6 + 0.4 * wave(turn + 0.25)
        spine = middle + radius * (1 + weight * (flare * T ** (1.2 + whim) - 0.2)) * spun(heavy + turn)
        return band(spine, -radius * half * weight * swelling(0.55), **rest)

    whims = stage.several("strands", count, 0, 1)
    strands = [strand(n / count * 0.8 - 0.68, whim, 0.16 + 0.14 * whim, fray=0.4) for n, whim in enumerate(whims)]
    shoals = [strand(start, 0.9, 0.8, loose=True) for start in (-0.5, -0.1)]
    return Layout(strands[::-1] + shoals, middle + radius * spun(heavy), middle)


def silk(stage: Stage) -> Layout:
    """Broad ribbons turn over as they cross the picture."""
    aim = spun(-stage.rise * stage.any("aim", 0.6, 1.25))
    count = stage.dice.whole("ribbons", 4, 5)
    phase, swings = stage.any("phase", 0, 1), stage.any("swings", 0.9, 1.3)
    nearness = 1.35 - 0.85 * T
    streams = []
    for ribbon, whim in enumerate(stage.several("ribbons", count + 1, 0, 1)):
        swing = wave(swings * T**1.3 + phase + 0.06 * ribbon) * 0.36 + (ribbon - 2) * 0.21
        spine = stage.reach * 1.25 * (2 * T - 1) + 1j * swing * nearness
        twist = (0.55 + 0.5 * whim) * (T - 0.4) + 0.09 * ribbon
        half = 0.55 if ribbon == count else 0.3 + 0.08 * whim
        side = (normals(spine) * wave(twist + 0.25) + 0.25 * wave(twist)) * nearness * half
        stream = Stream(spine + side, spine - side, pleats=2, loose=ribbon == count)
        streams.append(stream.moved(scale=aim))
    return Layout(streams, aim * stage.any("focus", -0.4, 0.2))


def swell(stage: Stage) -> Layout:
    """Ridges stand one behind another, under a shoal that has taken to the air."""
    count = stage.dice.whole("ridges", 6, 8)
    horizon, slope = stage.any("horizon", -0.5, -0.15), stage.any("slope", 0.05, 0.3)
    steep = stage.any("steep", 0.36, 0.56) * stage.tall**0.5
    across = stage.wide * 1.15 * (2 * T - 1)
    streams = []
    for ridge, whim in enumerate(stage.several("ridges", count, 0, 1)):
        near = 0.72**ridge
        phase = T * stage.wide * (0.7 + 0.16 * ridge) + ridge * 0.42 + whim * 0.25 + stage.any("phase", 0, 1)
        height = wave(phase + 0.1 * wave(phase + 0.25)) * steep * near**0.55
        crest = across + 1j * (stage.tall * (horizon + (0.75 - horizon) * near) - height + slope * across * near**0.5)
        depth = (stage.tall * (0.75 - horizon) * 0.42 + steep) * near**0.7 + height
        far = max(0, ridge / (count - 1) - 0.35) * 1.3
        streams.append(Stream(crest, crest + 1j * depth, far=far, pleats=2 if ridge < 2 else 1))
    flight = across + 1j * (stage.tall * (horizon - 1) * 0.52 + 0.2 * wave(T * 0.9 + stage.any("flight", 0, 1)))
    shoal = band(flight, 0.26 * wave(T * 0.8 + stage.any("twist", 0, 1)), loose=True)
    return Layout([*streams, shoal], stage.at(stage.any("focus", -0.4, 0.4), 0.25))


def falls(stage: Stage) -> Layout:
    """Tresses pour from one side, turn down, and end in spray."""
    count = stage.dice.whole("tresses", 8, 11)
    lip = stage.at(-1.15, stage.any("lip", -0.95, -0.6))
    lift, sway, phase = stage.any("lift", -0.08, 0.04), stage.any("sway", 0.04, 0.1), stage.any("phase", 0, 1)

    def tress(out: float, drop: float, half: float, **rest: Any) -> Stream:
        run, drop = stage.wide * (0.45 + 1.45 * out), stage.tall * drop
        bend = run / (run + drop)
        heading = lift + (0.24 - lift) * eased(T, 0, bend * 1.5) + sway * T * wave(1.3 * T + phase)
        spine = steered(lip + 0.45j * (1 - out), heading, run + drop)
        return band(spine, stage.wide * half * (0.3 * (1 - T) + swelling(0.55)), **rest)

    whims = stage.several("tresses", count, 0, 1)
    tresses = [tress(n / (count - 1), 1.1 + 0.8 * whim, 0.1 + 0.08 * whim, fray=0.3) for n, whim in enumerate(whims)]
    return Layout(
        [*tresses, tress(1.1, 1.9, 0.3, loose=True), tress(0.1, 2, 0.25, loose=True)], stage.at(0.0, -0.25), lip + 0.5j
    )


def breaker(stage: Stage) -> Layout:
    """Tongues of water climb a wave's back, and curl over its hollow."""
    size = min(stage.wide * 1.15, stage.tall) * stage.any("size", 0.68, 0.95)
    eye = stage.at(stage.any("x", -0.1, 0.3), stage.any("y", -0.15, 0.1))
    count = stage.dice.whole("tongues", 6, 8)
    curl, lean = stage.any("curl", 0.85, 1.15), stage.any("lean", 0.0, 0.35)

    def tongue(out: float, whim: float, half: float, **rest: Any) -> Stream:
        turn = 0.02 + T * (0.1 + curl - 0.36 * out + 0.12 * whim)
        radius = size * (0.48 + 0.85 * out) * np.exp(-(1.45 - 0.5 * out) * (turn - 0.5))
        radius *= 1 + 7.5 * stage.reach / size * np.maximum(0.42 - turn, 0) ** 2
        spine = radius * spun(turn)
        return band(eye + spine - lean * spine.imag, -radius * half * (1 - 0.9 * T**3), **rest)

    whims = stage.several("tongues", count, 0, 1)
    tongues = [tongue(n / (count - 1), whim, 0.1 + 0.07 * whim, fray=0.3) for n, whim in enumerate(whims)]
    return Layout(
        [*tongues[::-1], tongue(1.0, 1.5, 0.42, loose=True)], eye - 0.45j * size - 0.2, eye + size * (0.5j - 0.6)
    )


def kelp(stage: Stage) -> Layout:
    """Blades rise from the foot of the picture, and all lean to one current."""
    count = round(stage.any("blades", 10, 13) * stage.wide**0.5)
    middle, lean = stage.any("x", -0.5, -0.15), stage.any("lean", 0.01, 0.07)
    sway, phase = stage.any("sway", 0.06, 0.11), stage.any("phase", 0, 1)

    def blade(side: float, height: float, half: float, **rest: Any) -> Stream:
        heading = -0.25 + lean + side * 0.05 + sway * wave(T * height * 0.6 + phase + side * 0.25) * (0.5 + T)
        spine = steered(stage.at(middle + side * 0.8, 1.25), heading, height * stage.tall)
        return band(spine, half * swelling(0.36, 1.1), **rest)

    streams = []
    for number, whim in enumerate(stage.several("blades", count, 0, 1)):
        back = number / count
        side = ((number * 0.618 + phase) % 1 * 2 - 1) * (0.5 + 0.55 * back)
        height = (1.5 + 1.5 * back**0.6 + 0.4 * whim) * (1 - 0.45 * abs(side))
        streams.append(blade(side, height, 0.13 + 0.13 * whim, far=max(0, back - 0.6) * 2, fray=0.17))
    return Layout([*streams, blade(0.6, 3.2, 0.45, loose=True)], stage.at(middle + 0.2, 0.15))


def meander(stage: Stage) -> Layout:
    """A braided river swings away into the distance."""
    count = stage.dice.whole("lanes", 5, 7)
    cuts = stage.cuts("lanes", count) * 2 - 1
    bends, phase = stage.any("bends", 1.3, 2.0), stage.any("phase", 0, 1)
    near = np.exp(-2.2 * T)
    swing = wave(bends * T**1.25 + phase) * stage.wide * 0.62 * near**0.45 + stage.wide * stage.any("x", 0.1, 0.5) * T
    spine = swing + 1j * stage.tall * (2.9 * near - 1.4)
    side = (normals(spine) * 0.22 - 0.85 * stage.wide**0.5) * near**0.95
    streams = []
    for lane in range(count):
        weave = 0.16 * wave(2.2 * T + lane * 0.37)
        edges = (spine + side * (cut + weave) for cut in (cuts[lane] - 0.1, cuts[lane + 1] + 0.1))
        streams.append(Stream(*edges).reversed())
    banks = [Stream(spine + side * hand * 0.2, spine + side * hand * 2.6, loose=True).reversed() for hand in (1, -1)]
    return Layout(streams + banks, complex(spine[len(T) // 3]))


def rift(stage: Stage) -> Layout:
    """Two walls of folds draw apart, and a shoal pours through the gap."""
    aim = spun(0.25 + stage.any("aim", -0.03, 0.1) * stage.wide**2)
    offset, phase = stage.any("offset", -0.3, 0.3), stage.any("phase", 0, 1)
    along = stage.reach * 1.1 * (2 * T - 1)
    gap = 0.025 + stage.any("gap", 0.4, 0.75) * eased(1 - T, stage.any("parting", 0.2, 0.35), 1.0)
    streams = []
    for tier in range(4, -1, -1):
        for hand in (1, -1):
            drift = stage.any(f"fold {tier} {hand}", -0.06, 0.06)
            winding = (0.26 + 0.02 * tier) * wave(1.25 * T + phase + tier * 0.045 * hand + drift)
            crest = along + 1j * (offset + winding + hand * (gap + 0.13 * tier**1.35))
            trough = crest + 1j * hand * (0.3 + 0.09 * tier + 0.9 * (tier == 4))
            streams.append(Stream(crest, trough, light=0.15 - 0.11 * tier, pleats=1 + 2 * (tier == 4)))
    streams.append(band(along + 1j * (offset + 0.26 * wave(1.25 * T + phase)), gap * 0.8, loose=True).reversed())
    return Layout([stream.moved(scale=aim) for stream in streams], 1j * offset * aim)


def chase(stage: Stage) -> Layout:
    """A great shoal and a small one wheel about each other, each with a fan for a tail."""
    turn = stage.any("turn", -0.08, 0.08) + (0.2 if stage.tall > stage.wide else 0.0)
    bend = stage.any("bend", 0.45, 0.58)

    def fin(out: float, whim: float, half: float, **rest: Any) -> Stream:
        heading = 0.2 + bend * T + (out * 0.1 - 0.08) * T**2 + 0.03 * out + 0.05 * wave(T * 1.4) * T
        return band(steered(0.42 - 0.28j, heading, 2.3 * whim), half * swelling(0.36, 1.3), **rest)

    streams, shoals = [], []
    for size, count in ((1.1 * spun(turn), 7), (stage.any("small", 0.7, 0.9) * spun(turn + 0.5), 5)):
        fins = zip(np.linspace(-1, 1, count), stage.several(f"fins {count}", count, 0.75, 1.15), strict=True)
        streams += [fin(out, whim, 0.12, fray=0.45).moved(scale=size) for out, whim in fins]
        shoals.append(fin(0, 1.4, 0.55, loose=True).moved(scale=size))
    return Layout(streams + shoals, 0.5 * spun(turn + 0.1))


def globe(stage: Stage) -> Layout:
    """Belts wind round a ball, and a shoal orbits it."""
    radius = stage.any("radius", 0.72, 1.15)
    middle = stage.at(stage.any("x", 0.1, 0.45), stage.any("y", 0.0, 0.45))
    count = stage.dice.whole("belts", 9, 12)
    cuts = (stage.cuts("belts", count) - 0.5) * 0.5
    tilt, storm = spun(stage.any("tilt", -0.16, 0.16)), stage.any("storm", 0.1, 0.36)

    def meridian(turns: float) -> Points:
        flat = -wave(T / 2 + 0.25) + 1j * wave(T / 2) * wave(turns)
        depth = np.maximum(1 - np.abs(flat) ** 2, 0)
        return np.asarray(middle + tilt * radius * flat * spun(storm * depth**1.5))

    belts = [Stream(meridian(cuts[belt]), meridian(min(cuts[belt + 1] + 0.008, 0.25))) for belt in range(count)]
    orbit = middle + radius * (0.85 + 0.85 * T**1.5) * spun(stage.any("orbit", 0.15, 0.3) + 0.7 * T)
    return Layout(
        [*belts[::-1], band(orbit, 0.5 * radius * swelling(0.7), loose=True)], middle - radius * (0.35 + 0.35j)
    )


def murmuration(stage: Stage) -> Layout:
    """Shoals wheel and fold across an empty sky. Only their cores are solid."""
    aim = spun(-stage.rise * stage.any("aim", 0.7, 1.1))
    swing = wave(stage.any("swings", 0.9, 1.2) * T**1.2 + stage.any("phase", 0, 1)) * (0.42 - 0.2 * T)
    path = aim * (stage.reach * (2.15 * T - 1.2) + 1j * swing)
    side = normals(path)
    cores = []
    for number, whim in enumerate(stage.several("cores", 6, 0, 1)):
        kept = T * (0.6 + 0.35 * whim)
        spine = path + side * (0.1 * wave(1.1 * T + 0.37 * number) + 0.13 * (number - 2.5))
        spine = np.interp(kept, T, spine.real) + 1j * np.interp(kept, T, spine.imag)
        cores.append(band(spine, (0.12 - 0.03 * whim) * 1.2 * swelling(0.3, 0.7), fray=0.5))
    shoals = [band(path + side * (0.1 + 0.2 * T) * hand, 0.3 + 0.15 * T, loose=True) for hand in (1, -1)]
    return Layout(cores + shoals, complex(path[len(T) // 3]))


def fountain(stage: Stage) -> Layout:
    """Jets rise from one spring, and fall away on both sides."""
    spring = stage.at(stage.any("x", -0.65, -0.3), 1.25)
    lean, count = stage.any("lean", 0.0, 0.05), stage.dice.whole("jets", 12, 15)
    droop = stage.any("droop", 0.3, 0.48)

    def jet(out: float, height: float, half: float, **rest: Any) -> Stream:
        heading = -0.25 + lean + out * (0.07 * stage.wide + droop * T**2.4) + np.sign(out) * 0.14 * T**4
        length = (stage.tall * 1.9 + 0.9 * stage.wide) * height * (1 - 0.25 * abs(out))
        return band(steered(spring, heading, length), np.copysign(half, out) * swelling(0.62, 1.2), **rest)

    jets = []
    for number, whim in enumerate(stage.several("jets", count, 0, 1)):
        back = number / (count - 1)
        out = (-1) ** number * (1.02 - 0.92 * back) * (0.8 + 0.2 * (-1) ** number)
        jets.append(jet(out, 0.62 + 0.4 * back**0.6 + 0.16 * whim, 0.09 + 0.1 * whim, fray=0.36))
    return Layout(
        [*jets, jet(-0.5, 1.4, 0.35, loose=True), jet(0.55, 1.2, 0.3, loose=True)], spring - 1.15j * stage.tall, spring
    )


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
    Form.MURMURATION: murmuration,
    Form.FOUNTAIN: fountain,
}


def layout_of(traits: ShoalTraits, dice: Dice, height: float) -> Layout:
    """A form on a picture that is 1 wide and `height` tall."""
    stage = Stage(dice.fork(traits.form), height**-0.5, height**0.5)
    layout = _FORMS[traits.form](stage)
    streams = layout.streams
    if (root := layout.root) is not None and traits.echo:
        larger = stage.any("echo", 1.55, 1.9) * spun(stage.any("echo's turn", -0.035, 0.035))
        solids = [stream for stream in streams if not stream.loose][-8:]
        streams = streams + [replace(each, far=0.78, faint=True).moved(root * (1 - larger), larger) for each in solids]
    layout = Layout(streams, layout.focus)
    if dice.pick("mirrored", (False, True)):
        layout = Layout([stream.mirrored() for stream in layout.streams], -layout.focus.conjugate())
    middle, scale = complex(0.5, height / 2), 0.5 / stage.wide
    return Layout([stream.moved(middle, scale) for stream in layout.streams], middle + layout.focus * scale)


def flat_layout(height: float) -> Layout:
    """The whole torus as one stream, which fills the picture. It shows sections as they are."""
    return Layout([Stream(T + 0j, T + 1j * height, pleats=6)], complex(0.5, height / 2), slant=1.0)
