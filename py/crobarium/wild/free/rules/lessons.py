"""Learning: an eater trains its own network, and a death teaches one of the victim's kin that saw it."""

import numpy as np

from crobarium.brain.learning import Steps, reinforce
from crobarium.core.arrays import Ints, among, counting, distinct
from crobarium.wild.free.rules.habitat import FreeHabitat
from crobarium.wild.free.rules.state import FreeCrobes, FreeState, Lessons
from crobarium.wild.rules.contests import Outcome
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.lessons import DEATH, RATE
from crobarium.wild.rules.senses import Senses
from crobarium.wild.traits.options import Minds

STUDY_EVERY = 8
"""Ticks. Lessons wait to be learned together, which costs far less than learning each as it comes."""


def note(habitat: FreeHabitat, state: FreeState, senses: Senses, steps: Steps, outcome: Outcome) -> None:
    """Makes lessons of the last two steps of all who ate or were eaten, if their networks were asked."""
    before = state.recent
    state.recent = steps
    if not (habitat.learning and len(outcome.victims)):
        return
    crobes = state.crobes
    involved = distinct(np.concatenate([outcome.eaters, outcome.victims]))
    steps, place = Steps.among([before, steps], crobes.id[involved])
    pupil = involved[place]
    died = among(involved, outcome.victims)[place]
    pupil[died] = _witnesses(crobes, senses, pupil[died])
    reward = np.where(died, np.int64(DEATH), 1)
    lessons = Lessons(crobes.id[pupil], steps.inputs, steps.legal, steps.action, reward)
    state.lessons = Lessons.joined([state.lessons, lessons.take(pupil != NONE)])


def study(habitat: FreeHabitat, state: FreeState) -> None:
    """Now and then, trains the networks of those who have lessons waiting, and are still there."""
    if state.tick % STUDY_EVERY or not len(state.lessons):
        return
    crobes = state.crobes
    lessons, pupil = state.lessons.of(crobes.id)
    state.lessons = Lessons.none(state.pool.shape)
    if habitat.traits.brains == Minds.OWN:
        state.pool.make_own(crobes.brain, distinct(pupil))
    reinforce(state.pool.shape, state.pool.weights, crobes.brain[pupil], lessons, lessons.reward, RATE)
    state.recall.forget(crobes.brain[pupil])


def _witnesses(crobes: FreeCrobes, senses: Senses, dead: Ints) -> Ints:
    """For each of the dead, the nearest in sight of its own family and side, or NONE."""
    seen = senses.neighbour[dead]
    is_kin = (seen != NONE) & (crobes.family[seen] == crobes.family[dead, None])
    is_kin &= crobes.side[seen] == crobes.side[dead, None]
    return np.where(is_kin.any(axis=1), seen[counting(len(dead)), is_kin.argmax(axis=1)], NONE)
