"""Learning in a mint: an eater trains its own network, and the eaten teach their kin."""

import numpy as np

from crobarium.brain.learning import Steps, reinforce
from crobarium.core.arrays import Ints, among, distinct
from crobarium.wild.rules.contests import Outcome
from crobarium.wild.rules.crobes import Crobes
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.reactions import Reactions
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.traits.options import Minds

RATE = 2
"""The learning rate, in ten-thousandths. Faster harms a trained brain; slower rounds to nothing in a blank one."""
DEATH = -2
"""The reward for being eaten, against 1 for a meal."""


def learn(
    habitat: Habitat, state: State, senses: Senses, reactions: Reactions, planned: Ints, outcome: Outcome
) -> None:
    """Trains on the last two steps of all who ate or were eaten, if their networks were asked."""
    crobes = state.crobes
    rows = reactions.rows
    before = state.recent
    if not habitat.has_networks:
        return
    state.recent = Steps(crobes.id[rows], reactions.inputs, senses.legal[rows], planned[rows])
    if not (habitat.learning and len(outcome.victims)):
        return
    involved = distinct(np.concatenate([outcome.eaters, outcome.victims]))
    involved = involved[np.argsort(crobes.id[involved], kind="stable")]
    steps, place = Steps.joined([before, state.recent]).of(crobes.id[involved])
    if not len(steps):
        return
    pupil = involved[place]
    died = among(involved, outcome.victims)[place]
    if habitat.traits.brains == Minds.OWN:
        pupil[died] = _next_of_kin(crobes, pupil[died], outcome.victims)
        state.pool.make_own(crobes.brain, distinct(pupil))
    reward = np.where(died, DEATH, 1)
    reinforce(state.pool.shape, state.pool.weights, crobes.brain[pupil], steps, reward, RATE)


def _next_of_kin(crobes: Crobes, dead: Ints, victims: Ints) -> Ints:
    """Who learns from each death: the next-born living member of its family, else the eldest, else itself."""
    living = ~crobes.waste
    living[victims] = False
    heirs = dead.copy()
    for family in set(crobes.family[dead].tolist()):
        kin = np.flatnonzero(living & (crobes.family == family))
        mourned = crobes.family[dead] == family
        if len(kin):
            kin = kin[np.argsort(crobes.id[kin], kind="stable")]
            heirs[mourned] = kin[np.searchsorted(crobes.id[kin], crobes.id[dead[mourned]]) % len(kin)]
    return heirs
