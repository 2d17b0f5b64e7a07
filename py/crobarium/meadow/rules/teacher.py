"""Written rules that can drive an animal in place of a brain. Each sees only the inputs that a brain would.

Their numbers are weights, like a network's: scores from 0 to 1, which mean something only beside one another.
"""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Floats, Ints
from crobarium.meadow.rules import actions
from crobarium.meadow.rules.inputs import MEADOW_INPUTS, VALLEY_FOOD_AHEAD, VALLEY_FOOD_RIGHT, VALLEY_STORE

_SATED = 0.8
"""The valley's grazer stops eating when its store is this full."""
_ON_COURSE = 0.8
"""It turns until the cosine of the angle to its food is this."""


def _past(value: Floats, start: float, end: float) -> Floats:
    """0 before `start` and 1 after `end`. A slope is easier to learn than a step."""
    return np.asarray(np.minimum(1.0, np.maximum(0.0, (value - start) / (end - start))))


def teacher(inputs: Ints) -> Ints:
    """Scores the meadow's actions: danger first, then the greater need, then a mate. It ignores what is legal."""
    sense = dict(zip(MEADOW_INPUTS, inputs.T / ONE, strict=True))
    hunger = sense["hunger"]
    thirst = sense["thirst"]
    fatigue = sense["fatigue"]
    peckish = _past(hunger + 0.3 * sense["feeding"] + 0.1 * sense["grazer"], 0.25, 0.45)
    thirsty = _past(thirst + 0.2 * sense["watering"], 0.35, 0.55)
    # An animal that is dying of thirst or hunger takes more risks.
    desperate = _past(np.maximum(thirst, hunger), 0.65, 0.85)
    fear = _past(sense["threat near"] + 0.1 * sense["alarm"], 0.3, 0.45) * (1 - 0.6 * desperate)
    # A meat eater doesn't hunt when carrion is near, and one that also grazes hunts only prey that is close.
    hunting = peckish * (1 - _past(sense["food near"], 0.7, 0.9) * (1 - sense["grazer"]))
    hunting = hunting * (1 - sense["grazer"] * (1 - _past(sense["prey near"], 0.55, 0.75)))
    walls = sense["wall ray 0"] + sense["wall ray 1"] - sense["wall ray 3"] - sense["wall ray 4"]
    rightward = 0.02 * walls + 0.06 * sense["side"]
    smelling = _past(sense["food near"], 0.5, 0.8) * (1 - sense["grazer"])
    scores = {
        "rest": 0.08 + 0 * hunger,
        "sleep": 0.1 + 0.45 * _past(fatigue, 0.4, 0.8),
        "eat": 0.15 + (0.67 - 0.3 * _past(thirst - hunger, 0.1, 0.4)) * np.maximum(peckish, 1 - sense["grazer"]),
        "drink": 0.86 + 0 * thirst,
        "strike": 0.1 + 0.68 * hunting,
        "mate": 0.8 + 0 * hunger,
        "roam": 0.32 + 0 * hunger,
        "veer left": 0.2 - rightward,
        "veer right": 0.2 + rightward,
        "to food": 0.1 + peckish * (0.3 + 0.25 * hunger + 0.2 * smelling),
        "to water": 0.1 + thirsty * (0.25 + 0.5 * thirst),
        "to kin": 0.1 + 0.36 * sense["ardour"],
        "chase": 0.1 + 0.55 * hunting * (1 - _past(fatigue, 0.75, 0.95)),
        "flee": 0.04 + 0.94 * fear,
        "dodge left": 0.04 + (0.86 - 0.5 * rightward) * fear,
        "dodge right": 0.04 + (0.86 + 0.5 * rightward) * fear,
    }
    return _fixed(np.array([scores[name] for name in actions.MEADOW.names]))


def valley_rule(inputs: Ints) -> Ints:
    """Scores the valley's actions: a hungry grazer bites, or else turns toward food and walks. A full one rests."""
    ahead = inputs[:, VALLEY_FOOD_AHEAD] / ONE
    right = inputs[:, VALLEY_FOOD_RIGHT] / ONE
    store = inputs[:, VALLEY_STORE] / ONE
    hungry = store < _SATED
    astray = (ahead < _ON_COURSE) & (right != 0)
    steering = 0.3 + 0.3 * astray * hungry
    scores = {
        "rest": 0.5 * ~hungry,
        "walk": 0.45 + 0 * store,
        "sprint": 0 * store,
        "left": steering - 0.01 * right,
        "right": steering + 0.01 * right,
        "bite": hungry,
    }
    return _fixed(np.array([scores[name] for name in actions.VALLEY.names]))


def _fixed(scores: Floats) -> Ints:
    """From (actions, n) scores to (n, actions), in a network's fixed point."""
    return np.asarray(np.rint(scores.T * ONE).astype(np.int16))
