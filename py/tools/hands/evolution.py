"""Looks for hands that nobody wrote, by novelty search: it breeds from whatever is least like all that is known."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import Network
from crobarium.core.arrays import Floats
from crobarium.core.dice import Dice
from crobarium.mint.token import hash_from_text
from crobarium.seabed.hands.breeding import DISHES, GROWTH, tray_habitat
from crobarium.seabed.hands.variation import crosses, litter
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.seabed.world import SeabedMint
from tools.hands.handwriting import Handwriting, handwriting_of

GENERATIONS = 50
LEAST_GROUND = 0.66
"""A hand must graze this share of what the best written one does, or it is only clumsy."""
_TOKEN = hash_from_text("evolution")


@dataclass(frozen=True, eq=False)
class Specimen:
    brain: Network
    writing: Handwriting

    @property
    def place(self) -> Floats:
        """Where it is among handwritings, on scales that the eye finds about equal."""
        writing = self.writing
        return np.array([np.log(writing.curl + 1), 2 * writing.veer, 1.5 * writing.flow, np.log(writing.length + 1)])


def evolve(written: Sequence[Network], count: int) -> list[Network]:
    """The `count` hands found that are farthest from the written ones, and from each other."""
    known = [
        specimen for first in range(0, len(written), DISHES) for specimen in _tried(written[first : first + DISHES])
    ]
    least = LEAST_GROUND * max(specimen.writing.ground for specimen in known)
    found: list[Specimen] = []
    for generation in range(GENERATIONS):
        dice = Dice.of(f"evolution {generation}")
        parents = _most_novel(found, known, 4) if generation % 3 == 2 and found else known + found
        mother = dice.pick("mother", parents).brain
        children = (
            litter(mother, written, dice) if generation % 5 else crosses(mother, dice.pick("father", known).brain, dice)
        )
        found += [child for child in _tried(children) if child.writing.ground >= least]
    return [specimen.brain for specimen in _most_novel(found, known, count)]


def _tried(brains: Sequence[Network]) -> list[Specimen]:
    weights = np.stack([brain.weights for brain in brains])
    simulation = SeabedSimulation(tray_habitat(_TOKEN, SeabedMint(_TOKEN).beds), brains[0].shape, weights)
    for _ in range(GROWTH):
        simulation.step()
    return [Specimen(brain, handwriting_of(simulation, dish)) for dish, brain in enumerate(brains)]


def _most_novel(found: list[Specimen], known: list[Specimen], count: int) -> list[Specimen]:
    chosen: list[Specimen] = []
    for _ in range(count):
        places = np.stack([specimen.place for specimen in known + chosen])
        chosen.append(max(found, key=lambda specimen: np.linalg.norm(places - specimen.place, axis=1).min()))
    return chosen
