"""From wishes to the table of planned moves.

A crobe keeps a heading finer than the six directions. It steps to the cell nearest to where that heading
leads and carries the rounding error on, so its true course is smooth though its cells are not.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, Points, counting
from crobarium.core.grid import STAY, STEPS
from crobarium.core.plane import FINE, capped, dot, fixed, length, turned, unit, vectors
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.phases import make_moves
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways import Way
from crobarium.wild.rules.ways.wander import pausing, wandering
from crobarium.wild.traits.options import Gait

MOST_CARRY = 1.8
"""The furthest that a true course may run ahead of its cell, in cells."""
TOP_SPEED = 0.86
"""In cells a tick: the fastest that steps in six directions can follow a course halfway between two of them."""
SWERVE = 0.12
"""How far a reaction bends the heading."""
POUNCE = 2.1
ALARM = 6.0
SHYNESS = 5.0
"""In cells: a hunter leaps, its quarry runs, and anyone starts to veer from a barrier."""
HURRY = 1.4
CHASE_SPEED = 1.7
FLIGHT_SPEED = 0.8
FLIGHT_URGE = 0.7
"""In paces: the most that a crobe wishes for, a hunter's speed, its quarry's, and the pull away from the hunter."""
VEER = 1.4
MOST_VEER = 1.2
"""How many times over a wish's part toward a stone is taken away: at its edge, and at most."""
HUNTER_STRIDE = 4
"""In the lattice gaits, the ticks between a hunter's turns."""
COURSES = {"lattice": STEPS[:STAY], "isometric": turned(STEPS[:STAY], 1 / 12)}
"""The six headings of each lattice gait: along the rows of cells, or between them."""


@dataclass(frozen=True)
class Plan:
    """For each crobe, the move that it means to make and the steering that it will then have."""

    move: Ints
    heading: Points
    lead: Points
    """Where the true course will be, from the middle of the present cell."""
    course: Ints
    aim: Points
    """What it steers for, from the middle of the present cell. This and the rest are kept for the inspector."""
    pausing: Flags
    fleeing: Ints
    """The rows of the quarry that run from their hunters."""


def plan(habitat: Habitat, way: Way, state: State, senses: Senses, reaction: Ints, luck: Ints) -> Plan:
    """Each crobe's planned move: its reaction if it has one and is not hunting, or else a step along its course."""
    crobes = state.crobes
    carry = vectors(crobes.carry)
    heading = vectors(crobes.heading)
    centre = habitat.grid.centres[crobes.cell]
    position = centre + carry

    wish = way.wish(state, senses, position, heading)
    if freedom := habitat.traits.freedom / 100:
        wish = capped(wish + wandering(habitat, state) * (freedom * habitat.pace), habitat.pace * HURRY)
    paused = pausing(state)
    wish = wish * ~paused
    hunters, gaps, fleeing = _give_chase(habitat, state, centre, wish)
    wish = _keep_clear(habitat, position, wish)

    reacting = reaction != NONE
    reacting[hunters] = False
    if habitat.traits.gait == Gait.GLIDE:
        course = crobes.course
        heading = heading + (wish - heading) * way.agility
        heading = capped(heading + (STEPS[reaction] - heading) * (SWERVE * reacting), TOP_SPEED)
    else:
        course = _hold_course(habitat, state, senses, wish, hunters, luck)
        heading = COURSES[habitat.traits.gait][course] * np.minimum(length(wish), TOP_SPEED)
        if habitat.traits.gait == Gait.LATTICE:
            # Turning on the middle of a cell keeps the run that follows straight.
            carry = carry * (course == crobes.course)

    heading = heading * ~crobes.waste
    aim = carry + heading
    lead = aim.copy()
    # A hunter that is near enough makes straight for its quarry.
    close = length(gaps) < POUNCE
    aim[hunters[close]] = gaps[close]
    move = np.where(reacting, reaction, nearest(aim, STEPS, senses.legal, luck))
    return Plan(move, heading, lead, course, aim, paused, fleeing)


def travel(habitat: Habitat, state: State, planned: Plan, move: Ints) -> None:
    """Makes the moves that the contests allowed. Each step costs one energy."""
    crobes = state.crobes
    moved = make_moves(habitat, crobes, move)
    crobes.carry = fixed(capped(planned.lead - STEPS[move], MOST_CARRY))
    crobes.heading = fixed(planned.heading)
    crobes.course = planned.course
    crobes.energy = crobes.energy - moved


def nearest(aim: Points, options: Points, allowed: Flags, luck: Ints) -> Ints:
    """For each aim, the number of the nearest option that is allowed."""
    # Option by option, so that numpy's inner loops are the long ones.
    across = aim.real - options.real[:, None]
    down = aim.imag - options.imag[:, None]
    return best_legal(((across * across + down * down) * -FINE).astype(np.int64).T, allowed, luck)


def _give_chase(habitat: Habitat, state: State, centre: Points, wish: Points) -> tuple[Ints, Points, Ints]:
    """Overrides the wishes of hunters and their quarry. Gives the hunters' rows, their gaps, and the rows that flee."""
    pairs = np.array([[state.row_of(crobe) for crobe in hunt[:2]] for hunt in state.hunts], np.intp)
    hunters, quarry = pairs.reshape(-1, 2).T
    gaps = habitat.grid.shortest(centre[quarry] - centre[hunters])
    wish[hunters] = unit(gaps) * min(TOP_SPEED, habitat.pace * CHASE_SPEED)
    fleeing = unit(wish[quarry] + unit(gaps) * (habitat.pace * FLIGHT_URGE)) * (habitat.pace * FLIGHT_SPEED)
    alarmed = length(gaps) < ALARM
    wish[quarry] = np.where(alarmed, fleeing, wish[quarry])
    return hunters, gaps, quarry[alarmed]


def _keep_clear(habitat: Habitat, position: Points, wish: Points) -> Points:
    """Turns a wish aside, more the nearer it comes to a stone."""
    for stone in habitat.stones:
        outward = position - stone.centre
        nearness = np.clip(VEER - (length(outward) - stone.radius) / SHYNESS, 0.0, MOST_VEER)
        inward = np.minimum(dot(wish, unit(outward)), 0.0)
        wish = unit(wish - unit(outward) * (inward * nearness)) * length(wish)
    return wish


def _hold_course(habitat: Habitat, state: State, senses: Senses, wish: Points, hunters: Ints, luck: Ints) -> Ints:
    """Each crobe's course in the lattice gaits. It turns only at the end of a stride, or when it is blocked."""
    crobes = state.crobes
    stride = crobes.genes[:, Gene.STRIDE_A].copy()
    stride[hunters] = HUNTER_STRIDE
    turning = (state.tick + crobes.id) % stride == 0
    open_ways = np.ones((len(crobes), STAY), np.bool_)
    if habitat.traits.gait == Gait.LATTICE:
        open_ways = senses.legal[:, :STAY]
        turning |= ~open_ways[counting(len(crobes)), crobes.course]
    return np.where(turning, nearest(unit(wish), COURSES[habitat.traits.gait], open_ways, luck), crobes.course)
