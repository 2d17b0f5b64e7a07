"""How one crobe of the plain model finds its way: what it senses, where it bites, and where it settles."""

from collections import namedtuple
from math import isqrt
from types import SimpleNamespace

from crobarium.seabed import geometry
from crobarium.seabed.bed.lattice import SPACING
from crobarium.seabed.geometry import CELL, HALF, QUARTER, TURN, degrees
from crobarium.seabed.rules import senses, settling
from crobarium.seabed.rules.senses import GAP

COSINE = geometry.COSINE.tolist()
SINE = geometry.SINE.tolist()
UNIT = 4096
ONE = 256
TURNS = senses.TURNS.tolist()
FAR = 1 << 20

Step = namedtuple("Step", "x y heading width run line stratum whim")
Trace = namedtuple("Trace", "distance slant line")


def clamp(value, low, high):
    return max(low, min(value, high))


def moved(x, y, heading, distance):
    return x + COSINE[heading % TURN] * distance // UNIT, y + SINE[heading % TURN] * distance // UNIT


def rightward(dx, dy, heading):
    return (dy * COSINE[heading % TURN] - dx * SINE[heading % TURN]) // UNIT


def full_width(strength, richness):
    build = (isqrt(strength * senses.ORDINARY) * 3 + senses.ORDINARY) // 4
    return clamp(build * richness // senses.ORDINARY, senses.THINNEST, senses.WIDEST)


def size_of(full):
    return full + GAP + CELL


class Ground:
    """The bed's tables as lists, with this season's mat and trail."""

    def __init__(self, habitat):
        bed = habitat.bed
        self.columns, self.width, self.height = bed.columns, bed.width, bed.height
        self.slots = habitat.slots
        self.soils = habitat.soils
        self.stratum = bed.stratum.tolist()
        self.soil = bed.soil.tolist()
        self.richness, self.current, self.shore = (
            table.reshape(-1, len(self.soil)).tolist() for table in (bed.richness, bed.current, bed.shore)
        )
        self.homelands = habitat.homelands.tolist()
        self.cells = habitat.cells_of_family.tolist()
        self.row_length = (self.width // CELL + 1) * CELL + CELL // 2
        sites = {}
        for soil in set(self.soils):
            for point in self.homelands[self.soils.index(soil)]:
                if self.soil[point] == soil:
                    sites.setdefault((self.stratum[point], soil), []).append(point)
        self.sites = [(soil, points) for (_, soil), points in sorted(sites.items())]

    def clear(self):
        rows = self.height * 296 // 65_536 + 1
        self.mat = [0] * (rows * self.row_length // CELL + 1)
        self.trail = {}

    def cell_at(self, x, y):
        return clamp((y * 296 // 65_536 * self.row_length + x) // CELL, 0, len(self.mat) - 1)

    def step_at(self, x, y):
        return self.mat[self.cell_at(x, y)]

    def on_mat(self, x, y):
        return clamp(x, 0, self.width - 1), clamp(y, 0, self.height - 1)

    def point_at(self, x, y):
        return y // SPACING * self.columns + x // SPACING

    def place_of(self, point):
        return point % self.columns * SPACING, point // self.columns * SPACING

    def roominess(self, point):
        stratum = self.stratum[point]
        return self.shore[stratum][point] // 4 + self.richness[stratum][point]

    def is_free(self, stratum, x, y):
        return not self.step_at(x, y) and self.shore[stratum][self.point_at(x, y)] > 0

    def shore_at(self, stratum, x, y):
        shore = self.shore[stratum]
        point = self.point_at(x, y)
        east = (shore[point + 1] - shore[point]) * (x % SPACING)
        south = (shore[point + self.columns] - shore[point]) * (y % SPACING)
        return shore[point] + (east + south) // SPACING


def trace_beside(ground, crobe, size, side):
    """The first trace that the whiskers on one side touch, if it runs alongside."""
    for whisker, sixteenths in enumerate((0, 2, 4, 8, 12, 18, 22, 32)):
        way = crobe.heading + side * degrees(58 if whisker % 2 else 98)
        reach = size * sixteenths // 16 + crobe.width + GAP + CELL // 2
        if number := ground.step_at(*moved(crobe.x, crobe.y, way, reach)):
            step = ground.trail[number]
            slant = (step.heading - crobe.heading + QUARTER) % HALF - QUARTER
            aside = side * rightward(step.x - crobe.x, step.y - crobe.y, crobe.heading + slant)
            return Trace(aside - step.width, slant, step.line) if abs(slant) < degrees(70) and aside > 0 else None
    return None


def is_legal(ground, crobe, size, turn):
    arc = turn * senses.TIGHTEST // ONE * 7 // 8
    nose = moved(crobe.x, crobe.y, crobe.heading + arc // 2, size * 5 // 8 + CELL)
    ways = (crobe.heading + arc + side * degrees(60) for side in (-1, 0, 1))
    return not any(ground.step_at(*moved(*nose, way, crobe.width // 2)) for way in ways)


def observe(ground, crobe):
    point = ground.point_at(crobe.x, crobe.y)
    full = full_width(crobe.strength, ground.richness[crobe.stratum][point])
    size = size_of(full)
    traces = [trace_beside(ground, crobe, size, side) for side in (-1, 1)]
    left, right = (trace.distance if trace else FAR for trace in traces)
    slot = (left + right) // 2 - GAP
    fit = max(slot, 0) if slot < full * 3 // 2 else full
    shore = ground.shore_at(crobe.stratum, crobe.x, crobe.y) + GAP // 4 + abs(crobe.bend) * size // 128
    room = min(min(left, right) - GAP * 3 // 4, shore, fit)

    current = 2 * (ground.current[crobe.stratum][point] - crobe.heading)
    wave = crobe.travel * TURN // (ONE * senses.WAVELENGTH)
    inputs = [
        *(ONE if trace else 0 for trace in traces),
        *((trace.distance - fit - GAP) * ONE // size if trace else 0 for trace in traces),
        *(trace.slant * ONE // degrees(45) if trace else 0 for trace in traces),
        *((ONE if trace.line == crobe.line else -ONE) if trace else 0 for trace in traces),
        *(SINE[phase % TURN] * ONE // UNIT for phase in (current, current + QUARTER, wave, wave + QUARTER)),
        crobe.bend,
        crobe.travel * 2 // senses.OLD_STROKE - ONE,
        crobe.whim * 2 - ONE,
    ]
    legal = [is_legal(ground, crobe, size, turn) for turn in TURNS]
    return SimpleNamespace(inputs=[clamp(each, -ONE, ONE) for each in inputs], legal=legal, full=full, room=room)


def bites(ground, crobe, stride):
    """The cells under the step that it has just taken."""
    spacing = CELL * 3 // 4
    across = (2 * crobe.width + GAP) // spacing + 1
    cosine, sine = COSINE[crobe.heading], SINE[crobe.heading]
    for back in range(0, stride + 1, spacing):
        for place in range(across):
            aside = (2 * place - across + 1) * spacing // 2
            x = crobe.x - (back * cosine + aside * sine) // UNIT
            y = crobe.y - (back * sine - aside * cosine) // UNIT
            yield ground.cell_at(x, y)


def sniff(ground, crobe, luck):
    """The first place with fresh mat on its own soil, or failing that the first on its own soil."""

    def appeal(place):
        is_home = ground.soil[ground.point_at(*place)] == ground.soils[crobe.line]
        return is_home, is_home and not ground.step_at(*place)

    homeland = ground.homelands[crobe.line]
    reaches = zip(luck[12:], (8, 12, 16, 22, 30, 40, 55, 75), strict=True)
    near = [ground.on_mat(*moved(crobe.x, crobe.y, way, cells * CELL)) for way, cells in reaches]
    far = [ground.place_of(homeland[roll % len(homeland)]) for roll in luck[:12]]
    return max(near + far, key=appeal)


def beside(ground, step, side, full):
    aside = step.width + full * 5 // 8 + GAP + CELL // 4
    return ground.on_mat(*moved(step.x, step.y, step.heading + side, aside))


def berth_for(ground, crobe, luck, events):
    """Where a swimmer would start a stroke, if it were the only crobe; or None."""
    point = ground.point_at(crobe.x, crobe.y)
    if ground.soil[point] != ground.soils[crobe.line]:
        return None
    stratum = ground.stratum[point]
    full = full_width(crobe.strength, ground.richness[stratum][point])
    size = size_of(full)
    berths = []
    for thirds, way in enumerate(luck, 2):
        x, y = ground.on_mat(*moved(crobe.x, crobe.y, way, size * thirds // 3))
        heading = ground.current[stratum][ground.point_at(x, y)] % TURN
        number = ground.step_at(x, y)
        side = 0
        if number and (step := ground.trail[number]).stratum == stratum:
            heading = step.heading
            side = QUARTER if rightward(crobe.x - step.x, crobe.y - step.y, heading) > 0 else -QUARTER
            x, y = beside(ground, step, side, full)
        if all(ground.is_free(stratum, *ground.on_mat(*moved(x, y, heading, size * ahead))) for ahead in range(5)):
            berths.append(
                SimpleNamespace(x=x, y=y, heading=heading, step=number, side=side, stratum=stratum, full=full)
            )
    berth = max(berths, key=lambda berth: berth.side != 0, default=None)
    if berth and crobe.run >= settling.LONG_STROKE:
        if berth.side:
            back_up(ground, berth, events)
        go_upstream(ground, berth, events)
    return berth


def back_up(ground, berth, events):
    for back in settling.BACKTRACKS.tolist()[1:]:
        if back >= ground.trail[berth.step].run:
            return
        step = ground.trail[berth.step - back * ground.slots]
        x, y = beside(ground, step, berth.side, berth.full)
        if not ground.is_free(berth.stratum, x, y):
            return
        berth.x, berth.y, berth.heading = x, y, step.heading
        events["backed up"] += 1


def go_upstream(ground, berth, events):
    def current_at(x, y):
        return ground.current[berth.stratum][ground.point_at(x, y)]

    if abs((berth.heading - current_at(berth.x, berth.y) + HALF) % TURN - HALF) >= settling.ALIGNED:
        return
    for hop in settling.HOPS.tolist():
        halfway = ground.on_mat(*moved(berth.x, berth.y, current_at(berth.x, berth.y), -hop // 2))
        way = current_at(*halfway)
        x, y = ground.on_mat(*moved(berth.x, berth.y, way, -hop))
        felt = [halfway, *(moved(x, y, way + QUARTER, side * (berth.full // 2)) for side in (-1, 1))]
        is_inshore = ground.shore[berth.stratum][ground.point_at(x, y)] > CELL
        if is_inshore and not any(ground.step_at(*place) for place in felt):
            berth.x, berth.y, berth.heading = x, y, current_at(x, y) % TURN
            events["went upstream"] += 1
