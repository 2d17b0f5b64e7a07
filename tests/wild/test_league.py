"""Ratings, leagues and the ladder."""

from itertools import pairwise

import numpy as np
import pytest

from crobarium.brain.rating import Score, Standing, expected_share
from crobarium.wild.arena.battle import result
from crobarium.wild.arena.league import UNANCHORED, League, fitted_ratings
from crobarium.wild.arena.players import named_players
from crobarium.wild.rivals import RIVALS, RUNGS

PLAYERS = named_players()


def table_of(players, rounds):
    league = League(players, "test", rounds)
    assert list(league.run())[-1] == 1
    return league.table()


def test_the_fit_finds_the_ratings_that_made_the_results():
    ratings = np.array([-450, -100, 0, 550])
    points = 100_000 * np.vectorize(expected_share)(ratings[:, None] - ratings) * (1 - np.eye(4))
    assert fitted_ratings(points) == pytest.approx(ratings, abs=0.5)


def test_a_standing_settles_where_its_results_put_it():
    assert Standing().after(Score(15, 0, 20), None) == Standing(None, 15, 20)
    standing = Standing().after(Score(0, 0, 20), 1000)
    assert 300 < standing.rating < 400
    for _ in range(30):
        standing = standing.after(Score(15, 0, 20), 1000)
    assert expected_share(standing.rating - 1000) == pytest.approx(0.75, abs=0.01)
    assert (standing.wins, standing.rounds) == (450, 620)


def test_a_league_of_two_is_their_battle():
    tally = result((PLAYERS["rung2"], PLAYERS["rung1"]), "test", 10)
    best, worst = table_of({"strong": PLAYERS["rung2"], "weak": PLAYERS["rung1"]}, 10)
    assert (best.name, (best.score, worst.score)) == ("strong", tally.scores)
    assert best.rating - UNANCHORED == UNANCHORED - worst.rating > 0


def test_a_stock_rival_sets_the_scale():
    best, worst = table_of({"mine": PLAYERS["blank"], "teacher": PLAYERS["teacher"]}, 4)
    assert worst.rating < best.rating == RIVALS["teacher"].rating


def test_every_rival_is_a_player_and_they_are_listed_by_rating():
    assert RIVALS.keys() == PLAYERS.keys()
    assert [rival.rating for rival in RIVALS.values()] == sorted(rival.rating for rival in RIVALS.values())


@pytest.mark.parametrize(("lower", "upper"), [*pairwise(RUNGS), ("shipped", "rung6")])
def test_a_sample_of_the_ladder(lower, upper):
    assert result((PLAYERS[upper], PLAYERS[lower]), "sample", 40).share > 0.5
