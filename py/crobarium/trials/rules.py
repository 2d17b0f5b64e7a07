"""A tick of the trials: sense, think, choose, move, take a dose. And a generation: cull, breed, scatter."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.choice import in_proportion
from crobarium.brain.genes import Genetics
from crobarium.brain.wiring import UNIT, Wiring
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import sine
from crobarium.core.table import Table, digest
from crobarium.trials.field import LETHAL, Field

SENSES = ("x", "y", "age", "dose", "blocked", "crowding", "oscillator")
ACTIONS = ("nothing", "N", "NE", "E", "SE", "S", "SW", "W", "NW", "forward", "back", "random")
NOTHING, FORWARD, BACK, RANDOM = 0, 9, 10, 11
GENETICS = Genetics(len(SENSES), 4, len(ACTIONS))
GENES = 24
PERIOD = 40
"""The oscillator's, in ticks."""
MOST = 3000
CROSSED = 4
"""One child in this many has two parents. With more, a circuit of several genes is broken up before it can spread."""


@dataclass
class Crowd(Table):
    """One generation. The dead keep their rows until it ends."""

    id: Ints
    genome: Ints
    cell: Ints
    facing: Ints
    """The compass point that it last moved toward."""
    dose: Ints

    @property
    def alive(self) -> Flags:
        return self.dose < LETHAL


@dataclass
class Trial:
    field: Field
    dice: Dice
    population: int
    length: int = 300
    selection: bool = True

    tick: int = 0
    age: int = 0
    generation: int = 0
    survivors: int = 0
    """Of the last generation, as are the next two."""
    irradiated: int = 0
    started: int = 0

    def __post_init__(self) -> None:
        self.doses = self.field.doses()
        self.scatter(GENETICS.random(self.dice, counting(self.population), GENES))

    def scatter(self, genomes: Ints) -> None:
        """Begins a generation. Where barriers leave too little room, it is smaller."""
        room = np.flatnonzero(~self.field.barrier)
        cell = room[np.argsort(self.dice.rolls("start", room, self.generation), kind="stable")[: len(genomes)]]
        ids = self.generation * MOST + counting(len(cell))
        facing = self.dice.below("facing", 8, ids)
        self.crowd, self.age = Crowd(ids, genomes[: len(cell)], cell.astype(np.int64), facing, np.zeros_like(ids)), 0
        self.rewire()

    def rewire(self) -> None:
        self.wiring = Wiring(GENETICS, self.crowd.genome)
        self.hidden = np.zeros(len(self.wiring.hidden), np.int32)

    def digest(self) -> str:
        counters = np.array([self.tick, self.age, self.generation, self.survivors, self.irradiated], np.int64)
        land = self.field.safe, self.field.barrier, self.field.source
        return digest([counters, self.hidden, *land, *self.crowd.columns().values()])


@dataclass
class Decisions:
    """What everyone sensed, thought and chose in one tick."""

    inputs: Ints
    outputs: Ints
    action: Ints


def tick(trial: Trial) -> Decisions:
    crowd, alive = trial.crowd, trial.crowd.alive
    taken = trial.field.barrier.copy()
    taken[crowd.cell[alive]] = True
    inputs = sense(trial, taken)
    trial.hidden, outputs = trial.wiring.step(inputs, trial.hidden)
    action = choose(outputs, trial.wiring.outputs, trial.dice.rolls("action", crowd.id, trial.tick))
    move(trial, action * alive, taken)
    crowd.dose = np.minimum(LETHAL, crowd.dose + trial.doses[crowd.cell])
    trial.tick, trial.age = trial.tick + 1, trial.age + 1
    return Decisions(inputs, outputs, action)


def sense(trial: Trial, taken: Flags) -> Ints:
    """(senses, n), from 0 to UNIT."""
    crowd, width, compass = trial.crowd, trial.field.width, trial.field.compass
    row, column = np.divmod(crowd.cell, width + 2)
    inputs = np.empty((len(SENSES), len(crowd)), np.int32)
    inputs[0] = (column - 1) * UNIT // (width - 1)
    inputs[1] = (row - 1) * UNIT // (width - 1)
    inputs[2] = min(UNIT, trial.age * UNIT // trial.length)
    inputs[3] = crowd.dose * UNIT // LETHAL
    inputs[4] = taken[crowd.cell + compass[crowd.facing]] * UNIT
    inputs[5] = taken[crowd.cell + compass[:, None]].sum(axis=0) * (UNIT // 8)
    inputs[6] = round((1 + float(sine(np.float64(trial.age / PERIOD)))) * UNIT / 2)
    return inputs


def choose(outputs: Ints, wired: Flags, luck: Ints) -> Ints:
    """In proportion to the positive outputs; failing that, evenly among those at zero; failing that, nothing."""
    odds = np.maximum(outputs, 0)
    drawn = in_proportion(odds + (wired & (outputs == 0) & ~odds.any(axis=0)), luck)
    return np.asarray(np.where(drawn < len(odds), drawn, NOTHING))


def move(trial: Trial, action: Ints, taken: Flags) -> None:
    """Only into a cell that was free as the tick began. Rivals for one draw lots."""
    crowd, luck = trial.crowd, trial.dice.rolls("move", trial.crowd.id, trial.tick)
    relative = np.where(action == RANDOM, luck, crowd.facing + 4 * (action == BACK))
    way = np.where(action < FORWARD, action - 1, relative) & 7
    goal = crowd.cell + trial.field.compass[way]
    rows = np.flatnonzero((action != NOTHING) & ~taken[goal])
    lots, best = luck[rows] >> 3 << 12 | rows, np.zeros(len(taken), np.int64)
    np.maximum.at(best, goal[rows], lots)
    rows = rows[best[goal[rows]] == lots]
    crowd.cell[rows], crowd.facing[rows] = goal[rows], way[rows]


def next_generation(trial: Trial) -> None:
    """If none has survived, it starts again from random genomes."""
    crowd = trial.crowd
    safe = crowd.alive & trial.field.safe[crowd.cell]
    trial.survivors, trial.irradiated, trial.started = int(safe.sum()), int((~crowd.alive).sum()), len(crowd)
    trial.generation += 1
    parents, ids = crowd.genome[safe] if trial.selection else crowd.genome, counting(trial.population)
    dice = trial.dice.fork(f"generation {trial.generation}")
    if not len(parents):
        return trial.scatter(GENETICS.random(dice, ids, GENES))
    mothers, fathers = (parents[dice.below(role, len(parents), ids)] for role in ("mother", "father"))
    fathers = np.where(dice.below("crossed", CROSSED, ids)[:, None] == 0, fathers, mothers)
    return trial.scatter(GENETICS.children(mothers, fathers, dice, ids))
