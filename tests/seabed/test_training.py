from itertools import islice

from crobarium.brain.network import blank_brain
from crobarium.brain.text import write_brain
from crobarium.seabed.hands.training import Autotrain
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.world import practice_beds
from tests.seabed.test_hands import seabed


def test_an_early_champion_takes_ground_from_the_blank_brain():
    training = Autotrain(blank_brain(SHAPE), "a seed", practice_beds)
    assert sum(islice(training.run(), 9000)) > 1
    shares = []
    for side, cast in enumerate(("hands:{};blank", "hands:blank;{}")):
        session = seabed(cast.format(write_brain(training.champion)))
        session.advance(400)
        shares.append(session.census()["ground"][side])
    assert sum(shares) / 2 > 0.55
