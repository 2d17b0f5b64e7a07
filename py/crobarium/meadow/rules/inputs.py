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

MEADOW_FAN, VALLEY_FAN = Fan(5, 0.55, 3.0), Fan(9, 0.4, 6.0)
BODY_RADIUS = 0.5
MEADOW_INPUTS = (
    *(f"{kind} ray {ray}" for kind in ("wall", "plants", "prey", "threat", "kin") for ray in range(MEADOW_FAN.count)),
    *(f"{thing} {axis}" for thing in ("food", "water", "prey", "threat", "kin") for axis in ("ahead", "right", "near")),
    *("hunger", "thirst", "fatigue", "age", "ardour", "crowding", "grazer"),
    *MEMORIES,
)
MEADOW_SHAPE = Shape((len(MEADOW_INPUTS), 40, len(actions.MEADOW.names)))
VALLEY_SHAPE = Shape((24, 12, 6))


def meadow_inputs(habitat: Habitat, state: State, percept: Percept) -> Ints:
    animals, heading = percept.animals, percept.heading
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
    """For each ray how far it went and what it met; two slopes; the store and the speed."""
    walls, plants, bodies = _cast(VALLEY_FAN, habitat, state, percept)
    growth = VALLEY_FAN.closeness_of_ground(plants > 0.25)
    met = np.stack([walls, growth, bodies[:, KIN]])
    worth = np.array([-0.5, 1.0, 0.25])[met.argmax(axis=0)] * met.any(axis=0)
    rays = np.stack([1 - met.max(axis=0), worth], axis=2).reshape(len(worth), -1)
    pace = habitat.repertoire.numbers["pace"][percept.animals.action] / actions.SPRINT
    slopes = *_relative(percept.water, percept.heading), *_relative(percept.food, percept.heading)
    return _signals(np.column_stack([rays, *slopes, 1 - percept.hunger, pace]))


def _cast(fan: Fan, habitat: Habitat, state: State, percept: Percept) -> tuple[Floats, Floats, Floats]:
    """Closeness to rock or water, the plants all along each ray, and closeness to each relation."""
    directions = fan.directions(percept.heading)
    cells = habitat.terrain.grid.cell_at(fan.samples(percept.position, directions))
    near = np.flatnonzero(percept.apart < (fan.reach + BODY_RADIUS) * (fan.reach + BODY_RADIUS))
    who, other = np.divmod(near, len(percept.everyone))
    seen = who, percept.everyone[other] - percept.position[who], percept.relation.ravel()[near]
    bodies = fan.closeness_of_bodies(directions, *seen, KIN + 1, BODY_RADIUS)
    return fan.closeness_of_ground(~habitat.terrain.open[cells]), state.land.plants[cells] / LUSH, bodies


def _relative(direction: Points, heading: Points) -> tuple[Floats, Floats]:
    return dot(direction, heading), direction.imag * heading.real - direction.real * heading.imag


def _signals(shares: Floats) -> Ints:
    return np.rint(np.clip(shares, -1, 1) * ONE).astype(np.int16)
