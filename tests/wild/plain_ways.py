"""The ways of moving, for one crobe at a time. Part of the plain model."""

import math

import numpy as np

from crobarium.core import grid, plane
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.ways import current, flock, home, scent

STEPS = grid.STEPS.tolist()


def dot(a, b):
    return a.real * b.real + a.imag * b.imag


def length(v):
    return math.sqrt(dot(v, v))


def unit(v):
    return v * (1.0 / (length(v) + 1e-9))


def capped(v, limit):
    return v * min(1.0, limit / (length(v) + 1e-9))


def turned(v, turns):
    return complex(plane.turned(v, turns))


def in_square(world, position):
    return complex(world.habitat.in_square(np.array([position]))[0])


def in_cells(world, offset):
    half = world.habitat.section_half
    return complex(offset.real * half.real, offset.imag * half.imag)


def beyond(spot, edge):
    return spot - complex(min(edge, max(-edge, spot.real)), min(edge, max(-edge, spot.imag)))


def pausing(world, crobe, key):
    return (world.tick + key * 37) % (40 + crobe.genes[Gene.PAUSE]) >= 40


def wandering(world, crobe, key):
    strides = crobe.genes[Gene.STRIDE_A : Gene.STRIDE_C + 1]
    beats = [(world.tick + key * 37) // stride for stride in strides]
    a, b, c = ((1, 0, -1)[beat % 3] for beat in beats)
    random = STEPS[world.below("whim", 6, key * 1021 + beats[0])]
    return unit((a * STEPS[3] + b * STEPS[1] + c * STEPS[5], complex(a, b), random)[crobe.genes[Gene.WANDER]])


def nomad(world, crobe, position, heading):
    return 0j if world.grid.torus else beyond(in_square(world, position), 0.72) * (-9.0 * world.habitat.pace)


def home_of(world, niche, tick):
    return complex(world.way.homes(np.array([niche]), tick)[0])


def homebody(world, crobe, position, heading):
    gap = in_cells(world, home_of(world, crobe.niche, world.tick + home.LEAD) - in_square(world, position))
    return capped(gap / home.LEAD, world.habitat.pace * 1.4)


def claim(world, crobe, niche):
    if world.traits.way == "home":
        distance = length(in_square(world, world.centre(crobe)) - home_of(world, niche, world.tick))
        return distance if distance * distance * world.habitat.crowd < 9.0 else None
    return world.dice.roll("brood", crobe.id, world.tick)


def drifter(world, crobe, position, heading):
    way = world.way
    half = world.habitat.section_half
    spot = in_square(world, position + heading * 1.5)
    here, east, south = way.water.height(spot + current.PROBES[:, 0], world.tick).tolist()
    uphill = complex((east - here) * (1 / current.NUDGE / half.real), (south - here) * (1 / current.NUDGE / half.imag))
    level = float(way.levels(world.tick)[crobe.niche])
    if way.water.through:
        climb = level - here - 2.0 * round((level - here) / 2)
    else:
        climb = (-level if here < 0 else level) - here
    most = 0.25 * min(1.0, length(uphill) * half.real * 0.9)
    flow = unit(uphill) * way.spin + unit(uphill) * min(most, max(-most, climb / (length(uphill) * 14.0 + 1e-9)))
    if way.water.dished:
        flow -= unit(spot) * max(0.0, length(spot) * 30.0 - 28.5)
    return unit(flow) * float(way.paces[crobe.niche])


def smell(world, cell):
    strengths, laid = world.scent.get(cell, ([0, 0, 0], 0))
    return [value * int(scent.REMAINING[min(world.tick - laid, 199)]) // 1024 for value in strengths]


def leave_scent(world):
    for crobe in world.living:
        strengths = smell(world, crobe.cell)
        strengths[crobe.family] += scent.MARK
        world.scent[crobe.cell] = (strengths, world.tick)


def tracker(world, crobe, position, heading):
    way = world.way
    forward = unit(heading + 0.001)

    def liking(angle):
        here = smell(world, int(world.grid.cell_at(np.array([position + turned(forward, angle) * way.reach]))[0]))
        return -abs(here[crobe.family] - scent.BEST) - 2 * (sum(here) - here[crobe.family])

    ahead, left, right = map(liking, way.angles[:, 0])
    turn = 0.0 if ahead >= max(left, right) or left == right else way.turn if right > left else -way.turn
    if not world.grid.torus:
        outside = complex(way.outside(np.array([in_square(world, position)]))[0])
        turn = turn if length(outside) < 0.04 else 0.0
        if dot(forward, unit(outside)) > -0.5:
            turn += (-1.0 if dot(forward * 1j, outside) > 0 else 1.0) * min(length(outside) * 3.0, 0.15)
    return turned(forward, turn) * world.habitat.pace


def flocker(world, crobe, position, heading):
    goal = complex(world.way.goals(np.array([crobe.niche]), world.tick)[0])
    lean = capped(in_cells(world, goal - in_square(world, position)) / flock.LEAD, world.habitat.pace * 1.7)
    seen = [(slot, world.at[cell]) for slot, cell in enumerate(world.around(crobe.cell)) if cell in world.at]
    seen = [] if crobe.waste else seen
    kin = [complex(*other.heading) for _, other in seen if other.family == crobe.family]
    align = (sum(kin) / 1024 + heading) * (1 / (len(kin) + 1))
    return lean * 0.75 + align * 0.25 + sum(complex(*flock.AWAY[slot]) for slot, _ in seen) * 0.004


WAYS = {"wander": nomad, "home": homebody, "current": drifter, "scent": tracker, "flock": flocker}
