"""What an animal can tell from where it stands, and which actions that allows."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points, counting
from crobarium.core.grid import STEPS
from crobarium.core.plane import FINE, length, turned, unit, vectors
from crobarium.meadow.rules.actions import CONDITIONS, SPRINT
from crobarium.meadow.rules.herd import SPENT, Herd
from crobarium.meadow.rules.land import MORSEL, SCENT, STUBBLE
from crobarium.meadow.rules.state import Habitat, State

STRANGER, PREY, THREAT, KIN = range(4)
STRIKING, MATING, ELBOW_ROOM = 1.0, 1.8, 1.1
"""Distances, in cells."""
_HAIR = 1 / (1 << 44)
_BEYOND = np.float32(1e9)
_PROBES = np.array([0.3, 0.65, 1.0])
"""A way is clear if the ground is open at these shares of a stride: 0.7 cells at a walk, and 1.3 at a sprint."""


@dataclass
class Nearest:
    row: Ints
    direction: Points
    """Zero where there is none in range."""
    distance: Floats
    closeness: Floats


@dataclass
class Percept:
    """Of the animals that are deciding."""

    rows: Ints
    animals: Herd
    position: Points
    heading: Points
    cell: Ints
    everyone: Points
    apart: Floats
    """(n, herd): the squared distance to every animal, and what that animal is to it."""
    relation: Ints
    prey: Nearest
    threat: Nearest
    kin: Nearest
    food: Points
    """Up the slope of its food's scent, and up that of moisture."""
    water: Points
    food_scent: Floats
    capacity: Ints
    hunger: Floats
    crowding: Floats
    """1 where it stops breeding."""
    ardent: Flags
    fodder: Flags
    """Whether there are plants that it can eat, and meat, where it stands."""
    meat: Flags


def perceive(habitat: Habitat, state: State, rows: Ints) -> Percept:
    herd, land, fauna, animals = state.herd, state.land, habitat.fauna, state.herd.take(rows)
    own, everyone = fauna.numbers.take(animals.species), herd.position
    position = everyone[rows]
    cell = habitat.terrain.grid.cell_at(position)
    x, y = everyone.real.astype(np.float32), everyone.imag.astype(np.float32)
    apart = np.square(x - x[rows, None]) + np.square(y - y[rows, None])
    # Littermates start on one spot. Luck, and not their order, says which is nearer.
    apart += (habitat.dice.rolls("nearness", herd.id, state.tick) * _HAIR).astype(np.float32)
    apart[counting(len(rows)), rows] = _BEYOND
    relations = (PREY * fauna.hunts + THREAT * fauna.hunts.T + KIN * np.eye(len(fauna.names))).astype(np.int8)
    relation = relations[:, herd.species][animals.species]

    def nearest(among: Flags, reach: Ints) -> Nearest:
        squares = np.maximum(apart, ~among * _BEYOND)
        row = squares.argmin(axis=1)
        distance = np.sqrt(squares[counting(len(rows)), row].astype(np.float64))
        direction = unit(everyone[row] - position) * (distance < reach)
        return Nearest(row, direction, distance, np.maximum(0.0, 1 - distance / reach))

    kin, grazes, scavenges = relation == KIN, fauna.grazes[animals.species], fauna.scavenges[animals.species]
    near = np.vstack([habitat.terrain.around[:, cell], cell])
    food_scent = np.maximum(land.green_scent[near] * grazes, land.meat_scent[near] * scavenges)
    capacities = herd.capacity(fauna.numbers, state.tick)
    capacity, grown = capacities[rows], capacities == fauna.numbers.size[herd.species]
    crowding = (kin & (apart < np.square(own.territory).astype(np.float32)[:, None])).sum(axis=1) / own.tolerance
    rested = grown[rows] & (state.tick - animals.bred >= own.gap)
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
        ardent=rested & (crowding < 1) & (animals.store * 10 >= own.size * (3 + 2 * own.litter)) & (own.litter > 0),
        fodder=grazes & (land.plants[cell] >= STUBBLE + MORSEL),
        meat=scavenges & (land.carrion[cell] > 0),
    )


def _uphill(habitat: Habitat, scent: Ints, cell: Ints, position: Points) -> Points:
    """Toward the neighbour with the most of a scent (7, n), if that beats its own cell."""
    side = (scent[:6] * 8 + (counting(6)[:, None] + cell) % 6).argmax(axis=0)
    rising = scent[:6].max(axis=0) > scent[6]
    return np.asarray(unit(habitat.terrain.grid.centres[cell] + STEPS[side] - position) * rising)


def aims(habitat: Habitat, percept: Percept, tick: int) -> Points:
    """(n, actions): where each action would head, or zero. Two reflexes shape the course.

    A searching animal holds its course, with only a slow drift, and one in a crowd edges away from its neighbour.
    """
    drift = (habitat.dice.below("drift", 201, percept.animals.id, tick) - 100) / 2500
    jostled = percept.kin.distance < ELBOW_ROOM
    course = unit(turned(percept.heading, drift) - percept.kin.direction * (0.8 * jostled))
    # In the order of AIMS.
    ways = course, percept.food, percept.water, percept.kin.direction, percept.prey.direction, -percept.threat.direction
    return turned(np.stack(ways, axis=1)[:, habitat.repertoire.numbers["aim"]], habitat.repertoire.turns)


def legality(habitat: Habitat, percept: Percept, ways: Points) -> Flags:
    """(n, actions)."""
    terrain, animals = habitat.terrain, percept.animals
    strides = ways * (0.3 + habitat.repertoire.numbers["pace"] / SPRINT)
    probed = terrain.open[terrain.grid.cell_at(percept.position[:, None] + strides * _PROBES[:, None, None])]
    clear = probed.all(axis=0) & (length(ways) > 1 / FINE)
    met = {
        "nothing": np.ones(len(animals), np.bool_),
        "tired": animals.fatigue > SPENT // 4,
        "food": (percept.fodder | percept.meat) & (percept.hunger > 0.04),
        "water": terrain.shore[percept.cell] & (animals.thirst > SPENT // 8),
        "prey": percept.prey.distance < STRIKING,
        "mate": percept.ardent & (percept.kin.distance < MATING),
        "way": np.ones(len(animals), np.bool_),
        "breath": animals.fatigue < SPENT,
    }
    table = habitat.repertoire.numbers
    allowed = np.stack([met[name] for name in CONDITIONS], axis=1)[:, table["needs"]]
    return np.asarray(allowed & (clear | (table["pace"] == 0)))
