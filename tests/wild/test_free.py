"""The free rules: what they conserve, who eats whom, what is inherited, and fights for the ground."""

from dataclasses import replace

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.brain.network import blank_brain
from crobarium.brain.text import write_brain
from crobarium.core.errors import InputError
from crobarium.wild.free.rules.births import SMALLEST_CHILD, breed
from crobarium.wild.free.rules.diet import STARVING, TRUMP, menu_of
from crobarium.wild.free.rules.habitat import Diet
from crobarium.wild.rules.genes import DIVISION, SMALL_BUDS, Gene
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.traits.options import Minds
from tests.samples import HASH, first_with, give, hashes


def free(token=HASH, ticks=0, **settings):
    session = Session(token, {"rules": "free", "cells": 40, **settings}.items())
    session.advance(ticks)
    return session


@pytest.mark.parametrize("diet", list(Diet))
@pytest.mark.parametrize("token", hashes(3, "free"))
def test_strength_is_kept_and_no_two_share_a_cell_as_they_eat_and_breed(token, diet):
    session = free(token, diet=diet)
    state = session.world.simulation.state
    strength = session.census()["strength"]
    for _ in range(250):
        session.advance(1)
        crobes = state.crobes
        assert crobes.strength.sum() == strength
        assert np.array_equal(state.occupant[crobes.cell], np.arange(len(crobes)))
        assert np.count_nonzero(state.occupant >= 0) == len(crobes)
    assert min(state.births, state.meals) > 20
    assert session.census()["generation"] >= 1


def can_eat(diet, families, strengths, energy=100):
    """Whether the first of two crobes that split their strength evenly can eat the second."""
    simulation = free(diet=diet).world.simulation
    crobes = simulation.state.crobes
    crobes.family[:2] = families
    crobes.strength[:2] = strengths
    crobes.energy[:2] = energy
    crobes.genes[:2, Gene.AGGRESSION] = 128
    return bool(menu_of(simulation.habitat, simulation.state).allows(np.array([0]), np.array([1]))[0])


@pytest.mark.parametrize(
    ("diet", "families", "strengths", "energy", "expected"),
    [
        ("cycle", (0, 1), (100, 400), 100, True),
        ("cycle", (0, 1), (100, 100 * TRUMP), 100, False),
        ("cycle", (1, 0), (4000, 100), 100, False),
        ("cycle", (2, 2), (400, 100), 100, False),
        ("cycle", (2, 2), (400, 100), STARVING - 1, True),
        ("cycle", (2, 2), (100, 400), STARVING - 1, False),
        ("strength", (1, 0), (400, 100), 100, True),
        ("strength", (1, 1), (400, 100), 100, True),
        ("strength", (0, 1), (100, 400), 100, False),
    ],
)
def test_who_eats_whom(diet, families, strengths, energy, expected):
    assert can_eat(diet, families, strengths, energy) == expected


@pytest.mark.parametrize(("strategy", "shares"), [(DIVISION, [4, 4, 4]), (SMALL_BUDS, [4.8, 2.4, 2.4, 2.4])])
def test_a_brood_of_three_shares_its_parents_strength_by_its_strategy(strategy, shares):
    simulation = free().world.simulation
    state = simulation.state
    parent = state.crobes = state.crobes.take(np.array([0]))
    state.occupant[:] = -1
    state.occupant[parent.cell] = 0
    parent.genes[0, [Gene.STRATEGY, Gene.BROOD]] = strategy, 3
    parent.strength[0] = 12 * SMALLEST_CHILD
    parent.bred[0] = parent.fed[0] = -1000
    breed(simulation.habitat, state)
    assert state.crobes.strength / SMALLEST_CHILD == pytest.approx(shares, abs=0.02)
    assert set(state.crobes.parent[1:]) == {parent.id[0]}


def test_genes_and_brains_are_inherited_and_mutate():
    session = free(brains="own", learning=False)
    state = session.world.simulation.state
    state.crobes.genes[:] = state.crobes.genes[0]
    founders = state.crobes.genes[0].copy()
    weights = state.pool.weights[0].copy()
    session.advance(400)
    moved = (state.crobes.genes != founders).mean(axis=0)
    assert all(0 < moved[gene] < 1 for gene in (Gene.MATURITY, Gene.AGGRESSION, Gene.SHADE))
    changed = (state.pool.weights[state.crobes.brain] != weights).mean(axis=1)
    assert 0 < changed.max() < 0.1


def test_a_silenced_gene_has_no_effect():
    def cells_with(maturity):
        simulation = free().world.simulation
        simulation.habitat = replace(simulation.habitat, silenced=(Gene.MATURITY,))
        simulation.state.crobes.genes[:, Gene.MATURITY] = maturity
        for _ in range(100):
            simulation.step()
        return simulation.state.crobes.cell.tolist()

    assert cells_with(20) == cells_with(140)


@pytest.mark.parametrize("series", [1, 2])
def test_without_selection_genes_are_inherited_and_mutate_but_have_no_effect(series):
    def lives(selection, bound):
        simulation = free(series=series, selection=selection, mutation=50).world.simulation
        founders = getattr(simulation.habitat.genome, bound)
        simulation.state.crobes.genes[:] = founders
        for _ in range(150):
            simulation.step()
        crobes = simulation.state.crobes
        children = crobes.genes[crobes.generation == 2]
        assert 0 < (np.abs(children - founders) / simulation.habitat.genome.step).max() <= 1
        return crobes.id.tolist(), crobes.cell.tolist(), crobes.strength.tolist()

    assert lives(False, "low") == lives(False, "high")
    assert lives(True, "low") != lives(True, "high")


@pytest.mark.parametrize("diet", list(Diet))
def test_networks_learn_under_both_diets(diet):
    def weights(learning):
        return free(ticks=60, diet=diet, brains="hivemind", learning=learning).brains.text()

    assert weights(False) == free(brains="hivemind").brains.text() != weights(True)


def test_fences_keep_the_sections_apart_until_they_are_joined():
    def crossings(session):
        simulation = session.world.simulation
        grid = simulation.habitat.grid

        def halves():
            crobes = simulation.state.crobes
            return dict(zip(crobes.id.tolist(), (grid.centres[crobes.cell].real > 0).tolist(), strict=True))

        before = halves()
        session.advance(100)
        return sum(before.get(crobe, half) != half for crobe, half in halves().items())

    session = free(sections=4, ticks=5)
    assert crossings(session) == 0
    session.set("sections", 1)
    assert crossings(session) > 0


def test_a_given_brain_is_asked_even_where_crobes_went_by_instinct():
    session = free(first_with(brains=Minds.CONTROL), ticks=20)
    assert session.census()["thinking"] == 0
    session.press("load_brain", given=write_brain(blank_brain(SHAPE)))
    session.advance(20)
    assert session.census()["thinking"] > 0


def test_a_fight_starts_level_and_the_shipped_brain_takes_the_ground_from_a_blank_one():
    session = free()
    give(session, brain="blank", versus="shipped")
    assert session.census()["sides"] == pytest.approx([0.5, 0.5], abs=0.05)
    session.advance(700)
    assert session.census()["sides"] == [0, 1]
    assert session.world.look.score.verdict == "Winner: Shipped, with 100% of the strength, against Blank"
    assert not session.world.look.sheet.by_side


def test_a_fight_in_a_save_runs_on_as_it_would_have():
    session = free(ticks=20)
    give(session, brain="shipped", versus="control")
    session.advance(43)
    loaded = Session.load(session.save())
    for each in (session, loaded):
        each.advance(50)
    assert loaded.census() == session.census()
    assert loaded.frame().pack() == session.frame().pack()


def test_a_diet_names_the_rules_that_it_needs():
    with pytest.raises(InputError, match="needs rules=free"):
        Session(HASH, [("diet", "strength")])
