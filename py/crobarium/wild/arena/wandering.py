"""How a fighter moves when its policy is not sure: by the rhythms of a mint's wandering, read from a table."""

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, STEPS
from crobarium.core.plane import dot, point, unit
from crobarium.wild.arena.rounds import Fighters
from crobarium.wild.rules.genes import RANDOM
from crobarium.wild.rules.ways.wander import GOING, WHIM_SPACING

_RHYTHMS = 27
"""On each of three axes a fighter goes forward, holds or goes back. A rhythm is those three digits, in base 3."""
_DIGITS = np.array([9, 3, 1])
_A, _B, _C = 1 - counting(_RHYTHMS) // _DIGITS[:, None] % 3
_ON_THREE_AXES = unit(_A * STEPS[3] + _B * STEPS[1] + _C * STEPS[5])
_ON_TWO_AXES = unit(point(_A, _B))
_WISHES = np.concatenate([_ON_THREE_AXES, _ON_TWO_AXES, STEPS])
_FIRST_STEP = 2 * _RHYTHMS
"""Where the plain steps begin among the wishes: six directions, and a pause."""
_MISSES = _WISHES[:, None] - STEPS
_SCORES = (dot(_MISSES, _MISSES) * -64 - 0.5).astype(np.int64)
"""(wishes, 7): how well each move suits each wish."""


def wandering_scores(fighters: Fighters, dice: Dice, tick: int) -> Ints:
    """(n, 7): how well each move suits the way that each fighter is wandering."""
    time = fighters.beat + tick
    beats = time[:, None] // fighters.strides
    rhythm = fighters.wander * _RHYTHMS + beats % 3 @ _DIGITS
    whim = _FIRST_STEP + dice.below("whim", 6, fighters.id * WHIM_SPACING + beats[:, 0])
    wish = np.where(fighters.wander == RANDOM, whim, rhythm)
    pausing = time % (GOING + fighters.pause) >= GOING
    return _SCORES.take(np.where(pausing, _FIRST_STEP + STAY, wish), axis=0)
