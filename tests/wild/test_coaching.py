"""Coaching's parts, against what they should add up to. `tests/test_long_checks.py` has a sample of the whole."""

import numpy as np
import pytest

from crobarium.brain.network import Activation, Network, Shape, blank_brain
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.school.student import SHARPNESS, Student
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.policies import control, shipped_brain
from crobarium.wild.rules.senses import ADVANCED, SHAPE
from crobarium.wild.schooling.coaching import coach, rollout
from crobarium.wild.schooling.coaching.critic import Critic

DICE = Dice.of("test")


def played(brain, limit):
    game = rollout.Rollout(Student(brain), Critic(DICE), control, Bouts("test", range(4), limit), DICE)
    while not game.bouts.over:
        game.step()
    return game


def test_undiscounted_the_first_returns_add_up_to_the_change_in_the_lead(monkeypatch):
    monkeypatch.setattr(rollout, "DISCOUNT", 1)
    monkeypatch.setattr(rollout, "TRACE", 1)
    # In so few ticks nobody starves or divides.
    game = played(shipped_brain(), limit=8)
    founders = sum(len(each.fighters) for each in game.bouts.rounds) // 2
    ours, theirs = game.bouts.strengths.sum(axis=0)
    assert ours != theirs
    assert game.harvest().returns[:founders].sum() == pytest.approx((ours - theirs) / MEAN_STRENGTH, abs=1e-3)


@pytest.mark.parametrize("brain", [shipped_brain(), blank_brain(ADVANCED)], ids=["shipped", "advanced"])
def test_moves_are_legal_and_drawn_by_their_chances(brain):
    decisions = played(brain, limit=60).harvest().decisions
    chances = rollout.chances(Student(brain).scores(decisions.inputs), decisions.legal)
    moves = np.flatnonzero(decisions.action != rollout.WANDER)
    assert decisions.legal[moves, decisions.action[moves]].all()
    drawn = np.bincount(decisions.action, minlength=8) / len(decisions)
    assert drawn == pytest.approx(chances.mean(axis=0), abs=0.04)


def test_the_gradient_is_that_of_the_clipped_loss():
    batch = played(shipped_brain(), limit=5).harvest().decisions
    scores = Student(shipped_brain()).scores(batch.inputs) + np.random.default_rng(0).normal(0, 0.02, batch.legal.shape)

    def loss(scores):
        ratio = rollout.chances(scores, batch.legal)[np.arange(len(batch)), batch.action] / batch.chance
        return -np.minimum(ratio * batch.advantage, ratio.clip(1 - coach.CLIP, 1 + coach.CLIP) * batch.advantage)

    slopes = np.stack([(loss(scores + nudge) - loss(scores - nudge)) / 2e-7 for nudge in np.eye(7) * 1e-7], axis=1)
    gradient = coach._clipped_gradient(batch, scores)
    assert 0 < np.count_nonzero(gradient.any(axis=1)) < len(batch)
    assert gradient * SHARPNESS == pytest.approx(slopes, abs=1e-3)


def test_a_brain_of_other_activations_is_refused():
    odd = Network(Shape(SHAPE.sizes, Activation.RELU), shipped_brain().weights)
    with pytest.raises(InputError, match="unusual activations"):
        coach.Coach(odd, control, "test")
