"""Leagues, coaching, drills, rungs and short texts at the command line."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from crobarium.brain.network import blank_brain, forgetful
from crobarium.brain.text import read_brain, write_brain
from crobarium.cli.brains import slimming, train
from crobarium.core.dice import Dice
from crobarium.school.drill import Drill
from crobarium.school.exam import exam
from crobarium.wild.arena.players import named_players
from crobarium.wild.rules.senses import ADVANCED
from crobarium.wild.schooling.coaching import coach
from crobarium.wild.schooling.curriculum import PLANS, WildCurriculum
from tests.samples import HASH

PLAYERS = named_players()
SHIPPED = PLAYERS["shipped"]


def test_a_league_is_best_first_and_the_same_on_a_pool(inline):
    Path("mine.txt").write_text(write_brain(SHIPPED))
    league = ["league", "blank", "mine.txt", "rung2", "--rounds", 6, "--json", "--jobs"]
    table = json.loads(inline(*league, 1).stdout)["table"]
    assert [(row["name"], row["rounds"]) for row in table] == [("mine.txt", 12), ("rung2", 12), ("blank", 12)]
    assert table[0]["rating"] > table[1]["rating"] > table[2]["rating"]
    assert json.loads(inline(*league, 2).stdout)["table"] == table


def test_a_short_text_is_read_wherever_a_brain_is_and_a_rung_is_a_brain(inline):
    short = inline("brain", "rung6", "--short").stdout
    Path("short.txt").write_text(short)
    assert len(short) < len(inline("brain", "short.txt").stdout)
    assert inline("brain", "short.txt").stdout == write_brain(PLAYERS["rung6"]) + "\n"
    runs = [inline("run", HASH, "--ticks", 0, "--brain", brain).stdout for brain in ("short.txt", "rung6", "rung1")]
    assert runs[0] == runs[1] != runs[2]


def test_slimming_says_what_it_cost(inline, monkeypatch):
    monkeypatch.setattr(slimming, "ROUNDS", 4)
    done = inline("brain", "rung6", "--slim")
    assert len(done.stdout.strip()) <= slimming.CHALLENGE_ROOM
    assert read_brain(done.stdout).shape == SHIPPED.shape
    assert "of 4 rounds" in done.stderr
    assert "as it is" in inline("brain", "shipped", "--slim").stderr


def test_coaching_draws_its_curve_and_says_whether_the_brain_changed(inline, monkeypatch):
    monkeypatch.setattr(coach, "ROUNDS", 2)
    monkeypatch.setattr(coach, "TEST_ROUNDS", 4)
    done = inline("train", "--from", "rung1", "--versus", "rung2", "--ticks", 1, "-o", "mine.txt")
    assert done.stderr.count("test rounds won") == 2
    is_unchanged = Path("mine.txt").read_text().strip() == write_brain(PLAYERS["rung1"])
    assert ("unchanged" in done.stdout) == is_unchanged


def test_a_drill_mends_a_damaged_brain(inline, monkeypatch):
    monkeypatch.setattr(train, "Drill", partial(Drill, effort=0.06))
    monkeypatch.setattr("crobarium.school.drill.exam", partial(exam, each=6))
    damaged = replace(SHIPPED, weights=forgetful(SHIPPED, 10, Dice.of("damage")))
    Path("damaged.txt").write_text(write_brain(damaged))
    assert ", from " in inline("train", "--drill", "--from", "damaged.txt", "-o", "mine.txt").stdout
    mended = read_brain(Path("mine.txt").read_text())
    assert exam(WildCurriculum(), mended, "unseen", 10).passed > exam(WildCurriculum(), damaged, "unseen", 10).passed


def test_the_school_goes_on_from_a_brain_and_does_not_clone_over_it(inline, monkeypatch):
    monkeypatch.setitem(PLANS, "short", replace(PLANS["short"], effort=0.005, generations=0))
    done = inline("train", "--short", "--from", "shipped", "--jobs", 1, "-o", "mine.txt")
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == ["start", "evolution", "graduate"]
    assert abs(read_brain(Path("mine.txt").read_text()).weights - SHIPPED.weights).max() < 320


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("league shipped --rounds 2", "two brains or more"),
        ("league rung1 rung1 --rounds 2", "given twice"),
        ("league rung1 rung7 --rounds 2", "Did you mean rung"),
        ("league rung1 comb --rounds 2", "belongs to the seabed"),
        ("brain rung6 --within 100", "as a file"),
        ("brain rung6 --short --json", "not both"),
        ("train -o x --versus rung1 --from teacher", "is a rule"),
        ("train -o x --versus rung1 --drill", "can't go with"),
        ("train -o x --versus rung1 --world meadow", "only the wild"),
        ("train -o x --versus rung1 --generations 2", "takes only"),
        ("train -o x --drill --from large.txt", "lessons need ends like"),
        ("train -o x --from large.txt", "lessons need ends like"),
    ],
)
def test_bad_input_exits_2_with_one_line(inline, arguments, cause):
    Path("large.txt").write_text(write_brain(blank_brain(ADVANCED)))
    done = inline(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert not Path("x").exists()
