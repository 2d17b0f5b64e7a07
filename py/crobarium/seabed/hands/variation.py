"""Variations of a hand, and crosses of two, that differ in ways which the eye can see.

Noise on every weight mostly makes a hand clumsy. These change its habits instead: see `steering` for how.
"""

from collections.abc import Sequence

import numpy as np

from crobarium.brain.network import ONE, Network
from crobarium.core.arrays import Floats, counting, inverse
from crobarium.core.dice import Dice
from crobarium.seabed.hands.steering import GAIN, PLACES, brain_of, layers_of
from crobarium.seabed.rules.senses import INPUTS

HABITS = ("wave", "wave's slope", "whim", "age of the stroke", "current across", "current along", "last turn")
"""The senses that a new habit may answer to."""
CALMING = 0.6
"""How much of its lean a calmed hand keeps."""
HABIT_LEAN = 1.3
"""How far a habit that wholly took over would lean."""
_SHARES = ((0.15, 0.3), (0.45, 0.65))
"""How much of a hand gives way in a gentle variation, and in a bold one."""
_KEENNESS = 2.5
_SAMPLES = 600
_RIDGE = 0.3
_SWITCHES = ("whim", "age of the stroke", "wave")
"""The senses by which a cross may take after one parent or the other."""


def litter(parent: Network, strangers: Sequence[Network], dice: Dice) -> list[Network]:
    """Six variations: a calmer one, one that curls, two with a new habit, and two with a dash of some stranger."""
    senses = dice.shuffled("habits", HABITS)
    inputs = _likely_inputs(dice)
    children = [
        _blended(parent, 1 - CALMING, None, 0.0),
        _blended(parent, dice.between("curling", 0.45, 0.65), None, _way(parent, inputs) * HABIT_LEAN * 0.8),
    ]
    for number, sense in enumerate(senses[:4]):
        own = dice.fork(sense)
        share = own.between("share", *_SHARES[number % 2])
        stranger = dice.shuffled("strangers", strangers)[number]
        if number < 2 or parent.shape != stranger.shape:
            lean = own.pick("way", (-HABIT_LEAN, HABIT_LEAN))
            children.append(_blended(parent, share, sense, lean))
        else:
            children.append(_cross(parent, stranger, inputs, np.full(_SAMPLES, share)))
    return dice.shuffled("dishes", children)


def crosses(mother: Network, father: Network, dice: Dice) -> list[Network]:
    """Six children. Three blend their parents' steering, and three take after one or the other as a sense says."""
    inputs = _likely_inputs(dice)
    shares = [np.full(_SAMPLES, share) for share in (0.3, 0.5, 0.7)]
    shares += [np.clip(0.5 + 2 * inputs[:, INPUTS.index(sense)], 0, 1) for sense in _SWITCHES]
    return [_cross(mother, father, inputs, share) for share in shares]


def _likely_inputs(dice: Dice) -> Floats:
    """Senses at random, but that a crobe either feels a trace or doesn't, and mostly lies nearly along it."""
    inputs = (dice.fractions("inputs", _SAMPLES * len(INPUTS)) * 2 - 1).reshape(_SAMPLES, -1)
    near = inputs[:, :2] > -0.3
    inputs[:, :8] = np.tile(near, 4) * np.column_stack([near, inputs[:, 2:6] * 0.4, near])
    return inputs


def _way(brain: Network, inputs: Floats) -> int:
    """1 if it mostly turns right, and -1 if left."""
    moves = brain.scores(np.rint(inputs * ONE).astype(np.int32)).argmax(axis=1)
    return 1 if PLACES[moves].mean() > 0 else -1


def _blended(brain: Network, share: float, sense: str | None, lean: float) -> Network:
    """Gives a share of its steering over to a lean: a steady one, or one that its idlest neuron takes from a sense."""
    *hidden, scores = layers_of(brain)
    scores *= 1 - share
    scores[-1] -= share * GAIN * PLACES**2
    leaning = share * 2 * GAIN * PLACES * lean
    if sense is None or len(hidden) != 1:
        scores[-1] += leaning
    else:
        neuron = np.argmin(_importance(hidden[0], scores))
        hidden[0][:, neuron] = 0
        hidden[0][INPUTS.index(sense), neuron] = _KEENNESS
        scores[neuron] = leaning
    return brain_of(brain.shape, [*hidden, scores])


def _importance(hidden: Floats, scores: Floats) -> Floats:
    """How far each hidden neuron can move the scores apart."""
    reach = np.abs(hidden).sum(axis=0)
    return np.asarray(reach / (1 + reach) * (scores[:-1].max(axis=1) - scores[:-1].min(axis=1)))


def _active(layer: Floats, signals: Floats) -> Floats:
    sums = signals @ layer[:-1] + layer[-1]
    activations: Floats = sums / (1 + np.abs(sums))
    return activations


def _cross(mother: Network, father: Network, inputs: Floats, share: Floats) -> Network:
    """The child has its parents' busiest neurons, wired by least squares to score as they would between them."""
    neurons = []
    wanted = np.zeros((len(inputs), len(PLACES)))
    for parent, its_share in ((mother, share), (father, 1 - share)):
        hidden, scores = layers_of(parent)
        neurons.append(hidden[:, np.argsort(-_importance(hidden, scores), kind="stable")])
        wanted += its_share[:, None] * (_active(hidden, inputs) @ scores[:-1] + scores[-1])
    count = mother.shape.sizes[1]
    hidden = np.stack(neurons, axis=2).reshape(len(INPUTS) + 1, -1)[:, counting(count)]
    signals = np.column_stack([_active(hidden, inputs), np.ones(len(inputs))])
    scores = inverse(signals.T @ signals + _RIDGE * np.eye(count + 1)) @ (signals.T @ wanted)
    return brain_of(mother.shape, [hidden, scores])
