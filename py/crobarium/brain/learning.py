"""Learning by results: a policy gradient, backpropagated in fixed point.

A step's odds are the softmax of the last layer's sums over the legal actions. A meal raises the log odds of the steps
that led to it, and a death the log odds of having done anything else. Rewarding meals alone ruins a good brain, and
lowering a fatal step's own log odds has no floor, and diverges.

Where steps are drawn by their odds, a death raises the plain odds of anything else, not their log, so one bad end
barely moves a sure habit. A blank brain that learns this way ends stronger against control.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np

from crobarium.brain.choice import in_proportion
from crobarium.brain.network import ONE, WEIGHT_UNIT, Activation, Shape, exact_product, forward, with_bias
from crobarium.core.arrays import Flags, Floats, Ints, counting, distinct, grouped, ranks
from crobarium.core.table import Table

FINE = 1 << 14
"""Errors are carried in this many parts."""
RATE_UNIT = 10_000
"""A learning rate is given in this many parts."""
CONFIDENT_SUM = ONE // 4
"""The sum that scores 0.6. A meal must also lift its step over this, or the network would never be sure."""
SHARPNESS = 2
"""What the sums are multiplied by before the softmax."""
_ODDS = (np.cumprod(np.append(1.0, np.full(1500, 0.9922179382602435))) * 65_536).astype(np.int64)
"""A table of exp(-SHARPNESS * x / ONE), made by products alone, which every platform rounds alike."""
_LARGEST_ERROR = 256 * FINE
"""Far past this a weight is saturated anyway, and a deep network's sums could overflow."""
_LARGEST_WEIGHT = 32_767
_EXCLUDED = -(1 << 40)
"""A sum so low that its action has no odds."""
_A_WEIGHT = FINE * ONE * RATE_UNIT // WEIGHT_UNIT
"""The gradient, times the rate, that moves a weight by its least step."""
Places: TypeAlias = Ints | slice
_ALL = (slice(None), slice(None))


@dataclass
class Steps(Table):
    """Decisions that were put to a network: whose each was, what it saw, what it could do and what it did."""

    id: Ints
    inputs: Ints
    legal: Flags
    action: Ints

    @classmethod
    def none(cls, shape: Shape) -> "Steps":
        """An empty table, with columns as wide as this network needs."""
        inputs, actions = shape.ends
        return cls(counting(0), np.zeros((0, inputs), np.int16), np.zeros((0, actions), np.bool_), counting(0))

    def of(self, ids: Ints) -> tuple[Self, Ints]:
        """The steps of these creatures, and for each step its creature's place in `ids`, which are sorted."""
        place = np.minimum(np.searchsorted(ids, self.id), len(ids) - 1)
        found = ids[place] == self.id
        return self.take(found), place[found]

    @classmethod
    def among(cls, tables: Sequence[Self], ids: Ints) -> tuple[Self, Ints]:
        """What `of` would give for these tables joined, without copying everyone else's steps."""
        steps, places = zip(*[table.of(ids) for table in tables], strict=True)
        return cls.joined(steps), np.concatenate(places)


def draw(sums: Ints, legal: Flags, rolls: Ints) -> Ints:
    """A legal action for each row of the last layer's sums, by its odds and a roll of the dice."""
    return in_proportion(_odds(sums.astype(np.int64), legal).T, rolls)


def gradients(shape: Shape, brains: Ints, which: Ints, steps: Steps, reward: Ints, *, drawn: bool = False) -> Ints:
    """The gradient of the objective for each brain, summed over its steps. The arguments are those of `reinforce`.

    Returns:
        (distinct brains in `which`, weights), in parts of FINE * ONE. Each step counts |reward| times.
    """
    used = distinct(which)
    totals = np.zeros((len(used), shape.weight_count), np.int64)
    layers = shape.layers(totals)
    for depth, (brain, source), gradient in _backpropagated(shape, brains, which, steps, reward, drawn):
        layers[depth][brain, source] = gradient
    return totals


def _backpropagated(
    shape: Shape, brains: Ints, which: Ints, steps: Steps, reward: Ints, drawn: bool
) -> Iterator[tuple[int, tuple[Places, Places], Floats]]:
    """For each layer from the last: its depth, some of its weights by (distinct brain, input), and their gradient.

    The other weights have none. It is in floats, which multiply faster, and exactly.
    """
    used, group = grouped(which)
    own = brains[used]
    shared = len(used) == 1
    thought = forward(shape, own, group, steps.inputs)
    error = _error(thought.sums[-1].astype(np.int64), steps, reward, drawn)
    sizes = np.bincount(group)
    place_in_group = ranks(group) - (np.cumsum(sizes) - sizes)[group]

    def by_brain(rows: Ints) -> Floats:
        """(brains, steps, width), with noughts after the last step of each."""
        padded = np.zeros((len(used), int(sizes.max()), rows.shape[1]))
        padded[group, place_in_group] = rows
        return padded

    for depth, weights in reversed(list(enumerate(shape.layers(own)))):
        given = by_brain(with_bias(thought.signals[depth], np.int64)).transpose(0, 2, 1)
        if depth or shared:
            yield depth, _ALL, given @ by_brain(error)
        else:
            # In one creature's few steps, most inputs are never on.
            brain, source = np.nonzero(given.any(axis=2))
            yield depth, (brain, source), np.vecmat(given[brain, source], by_brain(error)[brain])
        if depth:
            back = exact_product(error, weights[0, :-1].T) if shared else np.matvec(weights[group, :-1], error)
            error = _divided(back * _derivative(shape.hidden, thought.sums[depth - 1]), WEIGHT_UNIT * FINE)
            error = np.clip(error, -_LARGEST_ERROR, _LARGEST_ERROR)


def _error(sums: Ints, steps: Steps, reward: Ints, drawn: bool) -> Ints:
    """(steps, actions): the gradient of the objective at the last layer's sums."""
    taken = steps.action[:, None] == counting(sums.shape[1])
    wished = np.where(reward[:, None] > 0, taken, steps.legal & ~taken)
    # The last column is CONFIDENT_SUM, which competes with the legal actions as if it were one.
    rivals = np.column_stack([steps.legal, (reward > 0) | drawn])
    odds = _odds(np.column_stack([sums, np.full(len(sums), CONFIDENT_SUM)]), rivals)[:, :-1]
    error = _odds(sums, wished) - odds
    if drawn:
        # The gradient of the odds is the gradient of their log, times the odds.
        error = _divided(error * np.where(reward > 0, FINE, (odds * wished).sum(axis=1))[:, None], FINE)
    return np.asarray(error * (np.abs(reward) * SHARPNESS * wished.any(axis=1))[:, None])


def reinforce(
    shape: Shape, brains: Ints, which: Ints, steps: Steps, reward: Ints, rate: int, *, drawn: bool = False
) -> None:
    """Moves brains up their gradients, in place. Each brain's steps are summed, and rounded once.

    Args:
        shape: The shape of every brain.
        brains: (brains, weights). A weight saturates, and never wraps round.
        which: For each step, the row of the brain that took it.
        steps: The decisions to learn from.
        reward: For each step: positive if it led to a meal, and negative if to a death.
        rate: The learning rate, in parts of RATE_UNIT.
        drawn: Whether the steps were drawn by their odds, and not taken as the best.
    """
    if not len(steps):
        return
    used = distinct(which)
    learners = brains[used]
    layers = shape.layers(learners)
    for depth, places, gradient in _backpropagated(shape, brains, which, steps, reward, drawn):
        # As `_divided` does, but in place, and exact for any change that a weight could hold.
        gradient *= rate
        gradient += _A_WEIGHT // 2
        gradient /= _A_WEIGHT
        np.floor(gradient, out=gradient)
        gradient += layers[depth][places]
        layers[depth][places] = np.clip(gradient, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=gradient)
    brains[used] = learners


def _odds(sums: Ints, among: Flags) -> Ints:
    """The softmax of each row over some of its actions, in parts of FINE."""
    sums = np.where(among, sums, _EXCLUDED)
    odds = _ODDS[np.minimum(sums.max(axis=1, keepdims=True) - sums, len(_ODDS) - 1)]
    return np.asarray(odds * FINE // odds.sum(axis=1, keepdims=True))


def _derivative(activation: Activation, sums: Ints) -> Ints:
    """The derivative of an activation at these sums, in parts of FINE."""
    if not activation.bounded:
        return np.where((sums > 0) | (activation is Activation.LINEAR), np.int64(FINE), np.int64(0))
    spread = np.abs(sums).astype(np.int64) + ONE
    return np.asarray(FINE * ONE * ONE // (spread * spread * (1 if activation is Activation.TANH else 2)))


def _divided(amount: Ints, by: int) -> Ints:
    """Divides, and rounds to the nearest. Rounding down would drag every weight the same way."""
    return (amount + by // 2) // by
