import numpy as np
import pytest

from crobarium.brain.breeding import Breeding
from crobarium.core.dice import Dice

DICE = Dice.of("breeding")


@pytest.mark.parametrize(("crossover", "share"), [(True, 0.5), (False, 0.0)])
def test_children_mix_their_parents_and_mutate_within_bounds(crossover, share):
    mothers = np.zeros((50, 400), np.int16)
    fathers = np.full((50, 400), 1000, np.int16)
    children = Breeding(9, odds=100, high=1004, crossover=crossover).children(mothers, fathers, DICE, np.arange(50))
    assert np.mean(children > 500) == pytest.approx(share, abs=0.02)
    assert set(children[children < 500].tolist()) == set(range(-9, 10))
    assert children.max() <= 1004


@pytest.mark.parametrize("selection", ["tournament", "roulette"])
def test_evolution_keeps_its_elites_and_climbs(selection):
    breeding = Breeding(5, odds=200, selection=selection)
    genes = np.zeros((30, 12), np.int16)
    best = []
    for generation in range(40):
        fitness = -abs(genes - 20).sum(axis=1).astype(float)
        best.append(fitness.max())
        genes = breeding.next_generation(genes, fitness, DICE.fork(str(generation)))
    assert best == sorted(best)
    assert best[-1] > best[0] / 4
