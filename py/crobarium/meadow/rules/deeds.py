"""What actions do. Each takes effect, and is paid for, as it begins; moving goes on while it lasts."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Flags, Ints, Points, counting, rows_of, run_starts
from crobarium.core.plane import capped, dot, fixed, unit, vectors
from crobarium.meadow.rules.herd import SPENT
from crobarium.meadow.rules.land import STUBBLE
from crobarium.meadow.rules.senses import Percept
from crobarium.meadow.rules.state import Habitat, State

AGILITY = 0.8
"""How far a heading can swing in a tick, as a chord of the unit circle."""
_SLIDES = np.array([(1, 1), (1, 0), (0, 1)])


def doing(habitat: Habitat, action: Ints, field: str, value: str) -> Flags:
    return np.asarray(habitat.repertoire.having[field, value][action])


def begin(habitat: Habitat, state: State, percept: Percept, action: Ints, aim: Points) -> None:
    herd, rows, table, numbers = state.herd, percept.rows, habitat.repertoire.numbers, habitat.fauna.numbers
    animals = percept.animals
    herd.action[rows], herd.busy[rows], herd.aim[rows] = action, table["ticks"][action], fixed(aim)
    # Luck rounds the price, or a mouse would live for nothing.
    owed = percept.capacity * table["price"][action] * table["ticks"][action]
    unit_price = numbers.lasts[animals.species] * 100
    luck = habitat.dice.below("price", unit_price, animals.id, state.tick)
    paid = np.minimum(animals.store, (owed + luck) // unit_price)
    herd.store[rows] -= paid
    np.add.at(state.land.litter, percept.cell, paid)
    herd.thirst[rows[doing(habitat, action, "needs", "water")]] = 0
    _eat(habitat, state, percept, np.flatnonzero(doing(habitat, action, "needs", "food")))
    _remember(habitat, state, percept, action)


def _eat(habitat: Habitat, state: State, percept: Percept, eating: Ints) -> None:
    """One mouth to a cell, drawn by lot. A bite of meat is twice a bite of plants."""
    lots = habitat.dice.rolls("bite", percept.animals.id[eating], state.tick)
    eating = eating[np.lexsort((lots, percept.cell[eating]))]
    eating = eating[run_starts(percept.cell[eating])]
    rows, cell, meat, land = percept.rows[eating], percept.cell[eating], percept.meat[eating], state.land
    capacity = percept.capacity[eating]
    there = np.where(meat, land.carrion[cell], land.plants[cell] - STUBBLE)
    bite = np.minimum(np.minimum(there, capacity - state.herd.store[rows]), capacity * (1 + meat) // 12)
    state.herd.store[rows] += bite
    land.carrion[cell] -= bite * meat
    land.plants[cell] -= bite * ~meat


def _remember(habitat: Habitat, state: State, percept: Percept, action: Ints) -> None:
    """Each memory cell moves toward what is happening: at once if its gate is open, and otherwise slowly to zero."""
    turn = np.sign(habitat.repertoire.turns)[action]
    fed = doing(habitat, action, "needs", "food") & (percept.hunger > 0.15)
    happening = np.array([doing(habitat, action, "aim", "escape"), turn, fed, doing(habitat, action, "aim", "water")]).T
    memory = percept.animals.memory
    faded = np.sign(memory) * (np.abs(memory) * 3 // 4)
    state.herd.memory[percept.rows] = np.where(happening != 0, happening.astype(np.int64) * ONE, faded)


def strike(habitat: Habitat, state: State, percept: Percept, action: Ints) -> Ints:
    """The rows of the killed."""
    animals = percept.animals
    lucky = habitat.dice.below("strike", 100, animals.id, state.tick) < habitat.fauna.numbers.skill[animals.species]
    return percept.prey.row[doing(habitat, action, "needs", "prey") & lucky]


def drive(habitat: Habitat, state: State) -> None:
    """Everyone turns toward their aim and moves, more slowly in a sharp turn. They slide along rock and water."""
    herd, table, terrain = state.herd, habitat.repertoire.numbers, habitat.terrain
    heading, aim = vectors(herd.heading), vectors(herd.aim)
    # Straight behind, there is no shorter way round: go right.
    swing = np.where(dot(heading, aim) < -0.9, heading * 1j, aim - heading)
    heading = unit(heading + capped(swing, AGILITY))
    top = habitat.fauna.numbers.speed[herd.species] * table["pace"][herd.action] / 100_000
    step, rows = fixed(heading * (top * np.maximum(0.0, dot(heading, aim)))), counting(len(herd))
    for axes in _SLIDES:
        if len(rows):
            before = rows_of(herd.place, rows)
            place = before + rows_of(step, rows) * axes
            clear = terrain.open[terrain.grid.cell_at(vectors(place))] & (place != before).any(axis=1)
            herd.place[rows[clear]] = place[clear]
            rows = rows[~clear & step[rows].any(axis=1)]
    herd.heading = fixed(heading)
    herd.busy -= 1
    herd.thirst += habitat.thirsting
    herd.fatigue = np.clip(herd.fatigue + table["tiring"][herd.action], 0, SPENT * 11 // 10)
