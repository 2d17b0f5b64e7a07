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
_BEHIND = -0.9
"""An aim is straight behind if the cosine of its angle to the heading is below this."""
_SLIDES = np.array([(1, 1), (1, 0), (0, 1)])
"""The parts of a step to try, in turn: all of it, only across, and only down."""
MOST_FATIGUE = SPENT * 11 // 10
_BITES_TO_FILL = 12
"""This many bites of plants fill an empty store."""
_MEAL_HUNGER = 0.15
"""An animal that eats while hungrier than this remembers that it is feeding."""
_FULL_SPEED = 1000 * 100
"""Speeds are in thousandths of a cell, and paces are percentages."""


def doing(habitat: Habitat, action: Ints, field: str, value: str) -> Flags:
    """Which of these actions have that value for their "aim" or "needs", as in `"needs", "food"`."""
    return np.asarray(habitat.repertoire.having[field, value][action])


def begin(habitat: Habitat, state: State, percept: Percept, action: Ints, aim: Points) -> None:
    """Starts each deciding animal's action: it pays, drinks or eats, and remembers."""
    herd = state.herd
    rows = percept.rows
    animals = percept.animals
    table = habitat.repertoire.numbers
    herd.action[rows] = action
    herd.busy[rows] = table["ticks"][action]
    herd.aim[rows] = fixed(aim)
    # Luck rounds the price, or a mouse would live for nothing.
    owed = percept.capacity * table["price"][action] * table["ticks"][action]
    unit_price = habitat.fauna.numbers.lasts[animals.species] * 100
    luck = habitat.dice.below("price", unit_price, animals.id, state.tick)
    paid = np.minimum(animals.store, (owed + luck) // unit_price)
    herd.store[rows] -= paid
    np.add.at(state.land.litter, percept.cell, paid)
    herd.thirst[rows[doing(habitat, action, "needs", "water")]] = 0
    _eat(habitat, state, percept, np.flatnonzero(doing(habitat, action, "needs", "food")))
    _remember(habitat, state, percept, action)


def _eat(habitat: Habitat, state: State, percept: Percept, eating: Ints) -> None:
    """Feeds one of the `eating` in each cell, drawn by lot. A bite of meat is twice a bite of plants."""
    lots = habitat.dice.rolls("bite", percept.animals.id[eating], state.tick)
    eating = eating[np.lexsort((lots, percept.cell[eating]))]
    eating = eating[run_starts(percept.cell[eating])]
    land = state.land
    rows = percept.rows[eating]
    cell = percept.cell[eating]
    meat = percept.meat[eating]
    capacity = percept.capacity[eating]
    there = np.where(meat, land.carrion[cell], land.plants[cell] - STUBBLE)
    appetite = capacity - state.herd.store[rows]
    mouthful = capacity * (1 + meat) // _BITES_TO_FILL
    bite = np.minimum(np.minimum(there, appetite), mouthful)
    state.herd.store[rows] += bite
    land.carrion[cell] -= bite * meat
    land.plants[cell] -= bite * ~meat


def _remember(habitat: Habitat, state: State, percept: Percept, action: Ints) -> None:
    """Sets each memory whose event is happening to full strength. The others lose a quarter."""
    fleeing = doing(habitat, action, "aim", "escape")
    turn = np.sign(habitat.repertoire.turns)[action]
    feeding = doing(habitat, action, "needs", "food") & (percept.hunger > _MEAL_HUNGER)
    watering = doing(habitat, action, "aim", "water")
    # In the order of MEMORIES.
    happening = np.array([fleeing, turn, feeding, watering]).T
    memory = percept.animals.memory
    faded = np.sign(memory) * (np.abs(memory) * 3 // 4)
    state.herd.memory[percept.rows] = np.where(happening != 0, happening.astype(np.int64) * ONE, faded)


def strike(habitat: Habitat, state: State, percept: Percept, action: Ints) -> Ints:
    """Returns the herd's rows of the prey that this tick's strikes kill."""
    animals = percept.animals
    lucky = habitat.dice.below("strike", 100, animals.id, state.tick) < habitat.fauna.numbers.skill[animals.species]
    kills = doing(habitat, action, "needs", "prey") & lucky
    victims: Ints = percept.prey.row[kills]
    state.journal.ate(animals.id[kills], state.herd.id[victims])
    return victims


def drive(habitat: Habitat, state: State) -> None:
    """Everyone turns toward their aim and moves, more slowly in a sharp turn. They slide along rock and water."""
    herd = state.herd
    terrain = habitat.terrain
    table = habitat.repertoire.numbers
    heading = vectors(herd.heading)
    aim = vectors(herd.aim)
    # Straight behind, there is no shorter way round: go right.
    swing = np.where(dot(heading, aim) < _BEHIND, heading * 1j, aim - heading)
    heading = unit(heading + capped(swing, AGILITY))
    top_speed = habitat.fauna.numbers.speed[herd.species] * table["pace"][herd.action] / _FULL_SPEED
    step = fixed(heading * (top_speed * np.maximum(0.0, dot(heading, aim))))
    rows = counting(len(herd))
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
    herd.fatigue = np.clip(herd.fatigue + table["tiring"][herd.action], 0, MOST_FATIGUE)
