"""The critic: a small network that says how much strength a crobe is likely to win or lose for its team.

It is used only in training, so it is told what no brain is: strengths, energy and the time left.
"""

import numpy as np

from crobarium.brain.network import ONE, Network, Shape, random_brain
from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import SIGHT, STAY
from crobarium.school.student import Student
from crobarium.wild.arena.rounds import ENERGY, TICKS, Fighters
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.senses import PREDATOR, PREY, WALL, Senses

SHAPE = Shape((15, 32, 16, 1))
SPAN = 16.0
"""The range of its values, in mean strengths. They are centred on zero."""
BATCH = 1024
RATE = 0.003
CLOSE_CALL = 30
"""In steps: energy that is further than this from the time left is plainly enough, or plainly not."""
FAMISHED = 20
"""The energy below which starving looms."""
_RINGS = np.stack([counting(len(SIGHT)) < STAY, counting(len(SIGHT)) >= STAY], axis=1).astype(np.float32)
"""(18, 2): sums the cells in sight into the near ring and the far one."""


class Critic:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._student = Student(Network(SHAPE, random_brain(SHAPE, dice)))

    def values(self, situations: Ints) -> Floats:
        """(n,): the return that it expects from each situation."""
        return (self._student.scores(situations)[:, 0] - 0.5) * SPAN

    def study(self, situations: Ints, returns: Floats) -> None:
        """Takes one step toward the returns that followed a random batch of these situations."""
        rows = self._dice.below("batch", len(returns), counting(BATCH), self._student.steps).astype(np.intp)
        self._student.backward(situations[rows], lambda scores: (scores - 0.5) * SPAN - returns[rows, None])
        self._student.step(RATE)


def situations_of(fighters: Fighters, senses: Senses, rows: Ints, tick: int) -> Ints:
    """(rows, 15): what the critic is told of these living crobes, in fixed point. Each is scaled to about 1."""
    strength = (fighters.strength / MEAN_STRENGTH).astype(np.float32)
    living = strength * ~fighters.waste
    bout = fighters.bout.astype(np.intp)
    # Weighted by strength, the mean is that of the crobes that decide a round.
    typical = np.bincount(bout, living * living)[bout[rows]] / np.bincount(bout, living)[bout[rows]]

    view = senses.view[rows]
    seen = senses.neighbour[rows]
    prey = view == PREY
    own = strength[rows]
    energy = fighters.energy[rows]
    left = TICKS - tick
    columns = [
        (strength - living)[seen] * prey @ _RINGS,
        np.sqrt(living)[seen] * prey @ _RINGS,
        (view == PREDATOR) @ _RINGS,
        (view == WALL) @ _RINGS / 4,
        own / 3,
        np.log(own),
        np.log(own / typical),
        2 * energy / ENERGY - 1,
        2 * np.exp(-energy / FAMISHED),
        np.clip((energy - left) / CLOSE_CALL, -1, 1),
        np.full(len(rows), 2 * left / TICKS - 1),
    ]
    return np.asarray(np.column_stack(columns) * ONE, np.int16)
