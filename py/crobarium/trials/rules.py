"""A tick of the trials: sense, think, choose, move, take a dose. And a generation: cull, breed, scatter."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.choice import in_proportion
from crobarium.brain.genes import Genetics
from crobarium.brain.wiring import UNIT, Wiring
from crobarium.core.arrays import Flags, Floats, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.journal import NO_JOURNAL, Journal
from crobarium.core.plane import sine
from crobarium.core.table import Table, digest
from crobarium.trials.field import LETHAL, Field
from crobarium.world.policy import Policy

SENSES = ("x", "y", "age", "dose", "blocked", "crowding", "oscillator")
ACTIONS = ("nothing", "N", "NE", "E", "SE", "S", "SW", "W", "NW", "forward", "back", "random")
NOTHING = ACTIONS.index("nothing")
FORWARD = ACTIONS.index("forward")
BACK = ACTIONS.index("back")
RANDOM = ACTIONS.index("random")
HIDDEN_NEURONS = 4
GENETICS = Genetics(len(SENSES), HIDDEN_NEURONS, len(ACTIONS))
GENES = 24
"""The length of a random genome."""
PERIOD = 40
"""The ticks in one cycle of the oscillator."""
MOST = 3000
"""The largest crowd."""
GENERATION_TICKS = 300
CROSSED = 4
"""One child in this many has two parents. With more, a circuit of several genes is broken up before it can spread."""
_WAYS = 8
"""The points of the compass."""
_WAY_BITS = 3
_ROW_BITS = 12
"""Enough to number the largest crowd."""


@dataclass
class Crowd(Table):
    """One generation. The dead keep their rows until it ends."""

    id: Ints
    genome: Ints
    cell: Ints
    facing: Ints
    """The compass point that it last moved toward."""
    dose: Ints
    """The radiation that it has taken. It dies at LETHAL."""

    @property
    def alive(self) -> Flags:
        return self.dose < LETHAL


@dataclass
class Trial:
    """The state of the trials: a field, the crowd now on it, and how the last generation fared."""

    field: Field
    dice: Dice
    population: int
    length: int = GENERATION_TICKS
    """The ticks in a generation."""
    selection: bool = True
    """Whether only those in the safe zone breed."""

    tick: int = 0
    age: int = 0
    """The ticks since this generation began."""
    generation: int = 0
    survivors: int = 0
    """How many of the last generation ended alive in the safe zone."""
    irradiated: int = 0
    """How many of it radiation killed."""
    started: int = 0
    """How many it began with."""
    journal: Journal = NO_JOURNAL

    def __post_init__(self) -> None:
        self.scatter(GENETICS.random(self.dice, counting(self.population), GENES))

    def scatter(self, genomes: Ints) -> None:
        """Begins a generation with these genomes, in random cells. Where barriers leave little room, it is smaller."""
        room = np.flatnonzero(~self.field.barrier)
        order = np.argsort(self.dice.rolls("start", room, self.generation), kind="stable")
        cell = room[order[: len(genomes)]]
        ids = self.generation * MOST + counting(len(cell))
        facing = self.dice.below("facing", _WAYS, ids)
        self.crowd = Crowd(ids, genomes[: len(cell)], cell.astype(np.int64), facing, dose=np.zeros_like(ids))
        self.age = 0
        self.rewire()

    def rewire(self) -> None:
        """Builds every circuit from its genome, with its hidden neurons at rest."""
        self.wiring = Wiring(GENETICS, self.crowd.genome)
        self.hidden = np.zeros(len(self.wiring.hidden), np.int32)

    def digest(self) -> str:
        """A fingerprint of the state."""
        counters = np.array([self.tick, self.age, self.generation, self.survivors, self.irradiated], np.int64)
        land = self.field.safe, self.field.barrier, self.field.source
        return digest([counters, self.hidden, *land, *self.crowd.columns().values()])


@dataclass
class Observation:
    """What the creatures sense, with a row for each. Every action is legal, though its way may be blocked."""

    trial: Trial
    inputs: Ints

    @property
    def readings(self) -> Floats:
        return self.inputs / UNIT

    @property
    def legal(self) -> Flags:
        return np.ones((len(self.inputs), len(ACTIONS)), np.bool_)


@dataclass
class Decisions:
    """What everyone sensed, thought and chose in one tick."""

    inputs: Ints
    outputs: Ints
    action: Ints


def tick(trial: Trial, policy: Policy[Observation]) -> Decisions:
    """Moves the crowd on by one tick. The dead are asked too, but don't move."""
    crowd = trial.crowd
    alive = crowd.alive
    taken = trial.field.barrier.copy()
    taken[crowd.cell[alive]] = True
    inputs = sense(trial, taken)
    outputs = policy(Observation(trial, inputs.T)).T
    action = choose(outputs, trial.wiring.outputs, trial.dice.rolls("action", crowd.id, trial.tick))
    move(trial, action * alive, taken)
    crowd.dose = np.minimum(LETHAL, crowd.dose + trial.field.doses[crowd.cell])
    trial.tick += 1
    trial.age += 1
    return Decisions(inputs, outputs, action)


def choose(outputs: Ints, wired: Flags, luck: Ints) -> Ints:
    """Draws an action for each creature, in proportion to its positive outputs.

    With none positive, it draws evenly among the `wired` outputs that are zero. With none of those, it does nothing.
    """
    odds = np.maximum(outputs, 0)
    fallback = wired & (outputs == 0) & ~odds.any(axis=0)
    drawn = in_proportion(odds + fallback, luck)
    return np.asarray(np.where(drawn < len(odds), drawn, NOTHING))


def sense(trial: Trial, taken: Flags) -> Ints:
    """(SENSES, n), each from 0 to UNIT. `taken` marks the cells that hold a barrier or a living creature."""
    crowd = trial.crowd
    width = trial.field.width
    compass = trial.field.compass
    row, column = np.divmod(crowd.cell, width + 2)
    inputs = np.empty((len(SENSES), len(crowd)), np.int32)
    inputs[0] = (column - 1) * UNIT // (width - 1)
    inputs[1] = (row - 1) * UNIT // (width - 1)
    inputs[2] = min(UNIT, trial.age * UNIT // trial.length)
    inputs[3] = crowd.dose * UNIT // LETHAL
    inputs[4] = taken[crowd.cell + compass[crowd.facing]] * UNIT
    inputs[5] = taken[crowd.cell + compass[:, None]].sum(axis=0) * (UNIT // _WAYS)
    inputs[6] = round((1 + float(sine(np.float64(trial.age / PERIOD)))) * UNIT / 2)
    return inputs


def move(trial: Trial, action: Ints, taken: Flags) -> None:
    """Steps each creature, but only into a cell that was free as the tick began. Rivals for one draw lots."""
    crowd = trial.crowd
    luck = trial.dice.rolls("move", crowd.id, trial.tick)
    relative = np.where(action == RANDOM, luck, crowd.facing + _WAYS // 2 * (action == BACK))
    way = np.where(action < FORWARD, action - 1, relative) & (_WAYS - 1)
    goal = crowd.cell + trial.field.compass[way]
    rows = np.flatnonzero((action != NOTHING) & ~taken[goal])
    # A lot is the luck that didn't go into the way, and then the row, so that no two are equal.
    lots = luck[rows] >> _WAY_BITS << _ROW_BITS | rows
    best = np.zeros(len(taken), np.int64)
    np.maximum.at(best, goal[rows], lots)
    rows = rows[best[goal[rows]] == lots]
    crowd.cell[rows] = goal[rows]
    crowd.facing[rows] = way[rows]


def next_generation(trial: Trial) -> None:
    """Replaces the crowd with the children of its survivors, or with random genomes if there are none."""
    crowd = trial.crowd
    safe = crowd.alive & trial.field.safe[crowd.cell]
    trial.survivors = int(safe.sum())
    trial.irradiated = int((~crowd.alive).sum())
    trial.started = len(crowd)
    trial.generation += 1
    trial.journal.died(crowd.id[safe], "old age")
    trial.journal.died(crowd.id[crowd.alive & ~safe], "outside the zone")
    parents = crowd.take(safe) if trial.selection else crowd
    ids = counting(trial.population)
    dice = trial.dice.fork(f"generation {trial.generation}")
    if not len(parents):
        trial.scatter(GENETICS.random(dice, ids, GENES))
        return
    mothers = dice.below("mother", len(parents), ids)
    mates = dice.below("father", len(parents), ids)
    crossed = dice.below("crossed", CROSSED, ids) == 0
    fathers = np.where(crossed, mates, mothers)
    trial.scatter(GENETICS.children(parents.genome[mothers], parents.genome[fathers], dice, ids))
    placed = len(trial.crowd)
    trial.journal.born(trial.crowd.id, parents.id[mothers[:placed]], parents.id[fathers[:placed]])
