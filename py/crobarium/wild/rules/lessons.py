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

RATE = 2
"""In ten-thousandths. Any faster harms a trained brain, and any slower rounds to nothing in a blank one."""
DEATH = -2
"""Against 1 for a meal."""


def learn(habitat: Habitat, state: State, senses: Senses, reactions: Reactions, planned: Ints, end: Outcome) -> None:
    """Trains on the last two steps of all who ate or were eaten, if their networks were asked."""
    crobes, rows, before = state.crobes, reactions.rows, state.recent
    if habitat.traits.brains == "control":
        return
    state.recent = Steps(crobes.id[rows], reactions.inputs, senses.legal[rows], planned[rows])
    if not (habitat.learning and len(end.victims)):
        return
    involved = distinct(np.concatenate([end.eaters, end.victims]))
    involved = involved[np.argsort(crobes.id[involved], kind="stable")]
    steps, place = Steps.joined([before, state.recent]).of(crobes.id[involved])
    if not len(steps):
        return
    pupil, died = involved[place], among(involved, end.victims)[place]
    if habitat.traits.brains == "own":
        pupil[died] = _next_of_kin(crobes, pupil[died], end.victims)
        state.pool.make_own(crobes.brain, distinct(pupil))
    reinforce(state.pool.shape, state.pool.weights, crobes.brain[pupil], steps, np.where(died, DEATH, 1), RATE)


def _next_of_kin(crobes: Crobes, dead: Ints, victims: Ints) -> Ints:
    """For each, the next-born living member of its family, or else the eldest. With no kin left, itself."""
    living = ~crobes.waste
    living[victims] = False
    heirs = dead.copy()
    for family in set(crobes.family[dead].tolist()):
        kin, mourned = np.flatnonzero(living & (crobes.family == family)), crobes.family[dead] == family
        if len(kin):
            kin = kin[np.argsort(crobes.id[kin], kind="stable")]
            heirs[mourned] = kin[np.searchsorted(crobes.id[kin], crobes.id[dead[mourned]]) % len(kin)]
    return heirs
