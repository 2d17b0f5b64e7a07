"""What an animal can tell from where it stands, and which actions that allows."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points, counting
from crobarium.core.grid import STEPS
from crobarium.core.plane import FINE, length, turned, unit, vectors
from crobarium.meadow.rules.actions import SPRINT, Lack
from crobarium.meadow.rules.herd import SPENT, Herd
from crobarium.meadow.rules.land import MORSEL, SCENT, STUBBLE
from crobarium.meadow.rules.state import Habitat, State

STRANGER, PREY, THREAT, KIN = range(4)
"""What one animal can be to another."""

# Distances, in cells.
STRIKING = 1.0
MATING = 1.8
ELBOW_ROOM = 1.1
_LEAST_STRIDE = 0.3

# An animal may sleep, eat or drink only when its need is greater than these.
_TIRED = SPENT // 4
_HUNGRY = 0.04
_THIRSTY = SPENT // 8

# To breed, its store must hold so many tenths of its size, and so many more for each pup.
_MOTHER_TENTHS = 3
_PUP_TENTHS = 2

_DRIFT_STEPS = 100
_DRIFT_STEPS_A_TURN = 2500
"""A course drifts by up to _DRIFT_STEPS of these, either way."""
_SHYING = 0.8
"""How hard a jostled animal veers from its neighbour, where its heading pulls by 1."""
_HAIR = 1 / (1 << 44)
"""Scales a roll of the dice to a squared distance that is too small to do more than break a tie."""
_BEYOND = np.float32(1e9)
"""A squared distance that is out of every range."""
_PROBES = np.array([0.3, 0.65, 1.0])
"""A way is clear if the ground is open at these shares of a stride: 0.7 cells at a walk, and 1.3 at a sprint."""


@dataclass
class Nearest:
    """For each deciding animal, the nearest other of some sort."""

    row: Ints
    """The other's row in the herd."""
    direction: Points
    """Zero where there is none in range."""
    distance: Floats
    closeness: Floats
    """1 for touching, and 0 at the limit of the range or beyond it."""


@dataclass
class Percept:
    """What the animals that are deciding know of themselves and their surroundings, with a row for each."""

    rows: Ints
    """Their rows in the herd."""
    animals: Herd
    """A copy of those rows."""
    position: Points
    heading: Points
    cell: Ints
    everyone: Points
    """The positions of the whole herd."""
    apart: Floats
    """(n, herd): the squared distance to every animal."""
    relation: Ints
    """(n, herd): STRANGER, PREY, THREAT or KIN."""
    prey: Nearest
    threat: Nearest
    kin: Nearest
    """Only grown kin count."""
    food: Points
    """The direction in which its food's scent rises, or zero."""
    water: Points
    """The direction in which moisture rises, or zero."""
    food_scent: Floats
    capacity: Ints
    hunger: Floats
    crowding: Floats
    """Its kin in its territory, as a share of the number at which it stops breeding."""
    ardent: Flags
    """Whether it is ready to breed."""
    fodder: Flags
    """Whether it stands on plants that it can eat."""
    meat: Flags
    """Whether it stands on carrion that it can eat."""


def perceive(habitat: Habitat, state: State, rows: Ints) -> Percept:
    """What the animals in these rows of the herd can tell."""
    herd = state.herd
    land = state.land
    fauna = habitat.fauna
    animals = herd.take(rows)
    own = fauna.numbers.take(animals.species)
    everyone = herd.position
    position = everyone[rows]
    cell = habitat.terrain.grid.cell_at(position)
    apart = _squared_distances(habitat, state, everyone, rows)
    relations = (PREY * fauna.hunts + THREAT * fauna.hunts.T + KIN * np.eye(len(fauna.names))).astype(np.int8)
    relation = relations[:, herd.species][animals.species]

    def nearest(among: Flags, reach: Ints) -> Nearest:
        squares = np.maximum(apart, ~among * _BEYOND)
        row = squares.argmin(axis=1)
        distance = np.sqrt(squares[counting(len(rows)), row].astype(np.float64))
        direction = unit(everyone[row] - position) * (distance < reach)
        return Nearest(row, direction, distance, np.maximum(0.0, 1 - distance / reach))

    grazes = fauna.grazes[animals.species]
    scavenges = fauna.scavenges[animals.species]
    near = np.vstack([habitat.terrain.around[:, cell], cell])
    food_scent = np.maximum(land.green_scent[near] * grazes, land.meat_scent[near] * scavenges)

    capacities = herd.capacity(fauna.numbers, state.tick)
    capacity = capacities[rows]
    grown = capacities == fauna.numbers.size[herd.species]
    kin = relation == KIN
    in_territory = apart < np.square(own.territory).astype(np.float32)[:, None]
    crowding = (kin & in_territory).sum(axis=1) / own.tolerance
    rested = grown[rows] & (state.tick - animals.bred >= own.gap)
    well_fed = animals.store * 10 >= own.size * (_MOTHER_TENTHS + _PUP_TENTHS * own.litter)
    return Percept(
        rows,
        animals,
        position,
        unit(vectors(animals.heading)),
        cell,
        everyone,
        apart,
        relation,
        prey=nearest(relation == PREY, own.sight),
        threat=nearest(relation == THREAT, own.sight),
        kin=nearest(kin & grown, own.territory),
        food=_uphill(habitat, food_scent, cell, position),
        water=_uphill(habitat, habitat.moisture[near], cell, position),
        food_scent=food_scent[-1] / SCENT,
        capacity=capacity,
        hunger=1 - animals.store / capacity,
        crowding=crowding,
        ardent=rested & (crowding < 1) & well_fed & (own.litter > 0),
        fodder=grazes & (land.plants[cell] >= STUBBLE + MORSEL),
        meat=scavenges & (land.carrion[cell] > 0),
    )


def _squared_distances(habitat: Habitat, state: State, everyone: Points, rows: Ints) -> Floats:
    """(rows, herd). An animal is out of its own range."""
    x = everyone.real.astype(np.float32)
    y = everyone.imag.astype(np.float32)
    apart: Floats = np.square(x - x[rows, None]) + np.square(y - y[rows, None])
    # Littermates start on one spot. Luck, and not their order, says which is nearer.
    apart += (habitat.dice.rolls("nearness", state.herd.id, state.tick) * _HAIR).astype(np.float32)
    apart[counting(len(rows)), rows] = _BEYOND
    return apart


def _uphill(habitat: Habitat, scent: Ints, cell: Ints, position: Points) -> Points:
    """The direction of the neighbouring cell with the most scent, or zero if none beats the animal's own.

    `scent` is (7, n): the six neighbours, and then the cell itself.
    """
    # Ties go a different way in each cell, so that no direction is favoured.
    tie_break = (counting(6)[:, None] + cell) % 6
    side = (scent[:6] * 8 + tie_break).argmax(axis=0)
    rising = scent[:6].max(axis=0) > scent[6]
    return np.asarray(unit(habitat.terrain.grid.centres[cell] + STEPS[side] - position) * rising)


def aims(habitat: Habitat, percept: Percept, tick: int) -> Points:
    """(n, actions): where each action would head, or zero. Two reflexes shape the course.

    A searching animal holds its course, with only a slow drift, and one in a crowd edges away from its neighbour.
    """
    steps = habitat.dice.below("drift", 2 * _DRIFT_STEPS + 1, percept.animals.id, tick) - _DRIFT_STEPS
    drift = steps / _DRIFT_STEPS_A_TURN
    jostled = percept.kin.distance < ELBOW_ROOM
    course = unit(turned(percept.heading, drift) - percept.kin.direction * (_SHYING * jostled))
    # In the order of AIMS.
    ways = course, percept.food, percept.water, percept.kin.direction, percept.prey.direction, -percept.threat.direction
    return turned(np.stack(ways, axis=1)[:, habitat.repertoire.numbers["aim"]], habitat.repertoire.turns)


def lacks(habitat: Habitat, percept: Percept) -> dict[Lack, Flags]:
    """Which of the deciding animals have each lack, in the order of `Lack`."""
    animals = percept.animals
    return {
        Lack.FATIGUE: animals.fatigue <= _TIRED,
        Lack.HUNGER: percept.hunger <= _HUNGRY,
        Lack.FOOD: ~(percept.fodder | percept.meat),
        Lack.THIRST: animals.thirst <= _THIRSTY,
        Lack.WATER: ~habitat.terrain.shore[percept.cell],
        Lack.PREY: percept.prey.distance >= STRIKING,
        Lack.ROOM: percept.crowding >= 1,
        Lack.ARDOUR: ~percept.ardent,
        Lack.MATE: percept.kin.distance >= MATING,
        Lack.BREATH: animals.fatigue >= SPENT,
    }


def leading(ways: Points) -> Flags:
    """Which of the ways from `aims` lead anywhere."""
    return length(ways) > 1 / FINE


def legality(habitat: Habitat, percept: Percept, ways: Points) -> Flags:
    """(n, actions): whether each action's condition is met, and if it moves, whether its way from `aims` is clear."""
    terrain = habitat.terrain
    pace = habitat.repertoire.numbers["pace"]
    strides = ways * (_LEAST_STRIDE + pace / SPRINT)
    probed = terrain.open[terrain.grid.cell_at(percept.position[:, None] + strides * _PROBES[:, None, None])]
    clear = probed.all(axis=0) & leading(ways)
    lacking = np.array(list(lacks(habitat, percept).values()))
    barred = lacking.T @ habitat.repertoire.barred_by
    return np.asarray(~barred & (clear | (pace == 0)))
