"""A percept as a row of numbers for a brain. The teacher reads this same row, and nothing else."""

import numpy as np

from crobarium.brain.network import ONE, Shape
from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.plane import dot
from crobarium.meadow.rules import actions
from crobarium.meadow.rules.herd import MEMORIES, SPENT
from crobarium.meadow.rules.land import LUSH, SCENT
from crobarium.meadow.rules.rays import Fan
from crobarium.meadow.rules.senses import KIN, PREY, Percept
from crobarium.meadow.rules.state import Habitat, State

MEADOW_FAN = Fan(count=5, view=0.55, reach=3.0)
VALLEY_FAN = Fan(count=9, view=0.4, reach=6.0)
BODY_RADIUS = 0.5
"""To a ray, every animal is a disc of this radius, in cells."""
MEADOW_INPUTS = (
    *(f"{kind} ray {ray}" for kind in ("wall", "plants", "prey", "threat", "kin") for ray in range(MEADOW_FAN.count)),
    *(f"{thing} {axis}" for thing in ("food", "water", "prey", "threat", "kin") for axis in ("ahead", "right", "near")),
    *("hunger", "thirst", "fatigue", "age", "ardour", "crowding", "grazer"),
    *MEMORIES,
)
MEADOW_SHAPE = Shape((len(MEADOW_INPUTS), 40, len(actions.MEADOW.names)))
VALLEY_SHAPE = Shape((24, 12, 6))
VALLEY_FOOD_AHEAD = 20
VALLEY_FOOD_RIGHT = 21
VALLEY_STORE = 22
"""The columns of the valley's inputs that its rule reads."""
_VISIBLE_GROWTH = 0.25
"""The valley's rays stop at plants that are more than this share of LUSH."""
_WORTH = np.array([-0.5, 1.0, 0.25])
"""What a valley's ray reads on meeting a wall, plants or another grazer."""


def meadow_inputs(habitat: Habitat, state: State, percept: Percept) -> Ints:
    """(n, inputs), in the order of MEADOW_INPUTS."""
    animals = percept.animals
    heading = percept.heading
    walls, plants, bodies = _cast(MEADOW_FAN, habitat, state, percept)
    columns = [
        *_relative(percept.food, heading), percept.food_scent,
        *_relative(percept.water, heading), habitat.moisture[percept.cell] / SCENT,
        *_relative(percept.prey.direction, heading), percept.prey.closeness,
        *_relative(percept.threat.direction, heading), percept.threat.closeness,
        *_relative(percept.kin.direction, heading), percept.kin.closeness,
        percept.hunger,
        animals.thirst / SPENT,
        animals.fatigue / SPENT,
        (state.tick - animals.born) / habitat.fauna.numbers.lifespan[animals.species],
        percept.ardent,
        percept.crowding / 2,
        habitat.fauna.grazes[animals.species],
    ]  # fmt: skip
    rays = walls, plants[:, :, -1], bodies[:, PREY:].reshape(len(animals), -1)
    return _signals(np.hstack([*rays, np.array(columns).T, animals.memory / ONE]))


def valley_inputs(habitat: Habitat, state: State, percept: Percept) -> Ints:
    """(n, 24): each ray's length and what it met, the ways to water and to food, the store, and the pace."""
    walls, plants, bodies = _cast(VALLEY_FAN, habitat, state, percept)
    growth = VALLEY_FAN.closeness_of_ground(plants > _VISIBLE_GROWTH)
    met = np.stack([walls, growth, bodies[:, KIN]])
    worth = _WORTH[met.argmax(axis=0)] * met.any(axis=0)
    rays = np.stack([1 - met.max(axis=0), worth], axis=2).reshape(len(worth), -1)
    pace = habitat.repertoire.numbers["pace"][percept.animals.action] / actions.SPRINT
    slopes = *_relative(percept.water, percept.heading), *_relative(percept.food, percept.heading)
    return _signals(np.column_stack([rays, *slopes, 1 - percept.hunger, pace]))


def _cast(fan: Fan, habitat: Habitat, state: State, percept: Percept) -> tuple[Floats, Floats, Floats]:
    """What each ray reads: closeness to rock or water, the plants at every sample, and closeness to each relation."""
    directions = fan.directions(percept.heading)
    cells = habitat.terrain.grid.cell_at(fan.samples(percept.position, directions))
    farthest = fan.reach + BODY_RADIUS
    near = np.flatnonzero(percept.apart < farthest * farthest)
    who, other = np.divmod(near, len(percept.everyone))
    offset = percept.everyone[other] - percept.position[who]
    relation = percept.relation.ravel()[near]
    bodies = fan.closeness_of_bodies(directions, who, offset, relation, KIN + 1, BODY_RADIUS)
    walls = fan.closeness_of_ground(~habitat.terrain.open[cells])
    return walls, state.land.plants[cells] / LUSH, bodies


def _relative(direction: Points, heading: Points) -> tuple[Floats, Floats]:
    """How far a direction points ahead of a heading, and how far to its right."""
    ahead = dot(direction, heading)
    right = direction.imag * heading.real - direction.real * heading.imag
    return ahead, right


def _signals(shares: Floats) -> Ints:
    """Numbers from -1 to 1, in a network's fixed point."""
    return np.rint(np.clip(shares, -1, 1) * ONE).astype(np.int16)
