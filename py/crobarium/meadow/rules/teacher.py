"""The rules that can drive an animal in place of a brain. Each sees only the row that a brain would."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Floats, Ints
from crobarium.meadow.rules import actions
from crobarium.meadow.rules.inputs import MEADOW_INPUTS


def _past(value: Floats, start: float, end: float) -> Floats:
    """0 before `start` and 1 after `end`. A slope is easier to learn than a step."""
    return np.asarray(np.minimum(1.0, np.maximum(0.0, (value - start) / (end - start))))


def teacher(inputs: Ints) -> Ints:
    """Danger first, then whichever need is greater, then a mate. It needn't know what is legal."""
    sense = dict(zip(MEADOW_INPUTS, inputs.T / ONE, strict=True))
    hunger, thirst, fatigue = sense["hunger"], sense["thirst"], sense["fatigue"]
    peckish = _past(hunger + 0.3 * sense["feeding"] + 0.1 * sense["grazer"], 0.25, 0.45)
    thirsty = _past(thirst + 0.2 * sense["watering"], 0.35, 0.55)
    # An animal that is dying of thirst or hunger takes more risks.
    desperate = _past(np.maximum(thirst, hunger), 0.65, 0.85)
    fear = _past(sense["threat near"] + 0.1 * sense["alarm"], 0.3, 0.45) * (1 - 0.6 * desperate)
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
    return np.asarray(np.rint(np.array([scores[name] for name in actions.MEADOW.names]).T * ONE).astype(np.int16))


def valley_rule(inputs: Ints) -> Ints:
    """Bite when hungry, and otherwise turn up the slope of food and walk."""
    ahead, right, store = (inputs[:, column] / ONE for column in (20, 21, 22))
    hungry, astray = store < 0.8, (ahead < 0.8) & (right != 0)
    steering = 0.3 + 0.3 * astray * hungry
    scores = [0.5 * ~hungry, 0.45 + 0 * store, 0 * store, steering - 0.01 * right, steering + 0.01 * right, hungry]
    return np.asarray(np.rint(np.array(scores).T * ONE).astype(np.int16))
