import json

import numpy as np
import pytest

from crobarium.core.errors import InputError
from crobarium.meadow.rules import lives
from crobarium.page.menus import pages
from crobarium.world.sections import Page, Section
from tests.meadow.sessions import visit


def about(session):
    """The About page's opening words, and its key to the species."""
    words, key, _ = session.mint.about(session.values)
    return words["text"], key


def empty(session):
    simulation = session.world.simulation
    lives.bury(simulation.habitat, simulation.state, np.arange(len(simulation.state.herd)))


def test_the_valleys_about_describes_the_valley():
    words, key = about(visit(scenario="valley"))
    assert "valley" in words
    assert not any(word in words for word in ("meadow", "wolves", "parents"))
    assert [label[:2] for label in key["labels"]] == [["horse", 0.5]]


@pytest.mark.parametrize(
    ("name", "value", "claim"), [("keeper", True, "Nothing keeps"), ("driver", "rule", "own brain")]
)
def test_about_drops_a_claim_that_a_setting_makes_untrue(name, value, claim):
    session = visit()
    assert claim in about(session)[0]
    session.set(name, value)
    assert claim not in about(session)[0]


@pytest.mark.parametrize("name", ["dark", "palette"])
def test_the_key_follows_the_colours(name):
    session = visit()
    _, before = about(session)
    session.press(name)
    assert about(session)[1] != before
    session.press(name, -1)
    assert about(session)[1] == before


def test_the_valley_has_no_school_and_promises_none():
    session = visit(scenario="valley")
    words = json.dumps(pages(session)[Page.BRAINS]).lower()
    assert not any(word in words for word in ("school", "graduate", "shipped", "taught", "to train"))
    for name in ("watch", "examine", "course", "shipped_brain"):
        with pytest.raises(InputError, match="no command"):
            session.press(name)
    session.set("scenario", "meadow")
    assert Page.BRAINS in pages(session)
    assert "shipped_brain" in session.instance.controls


@pytest.mark.parametrize("scenario", ["meadow", "valley"])
def test_start_again_has_the_host_restart_and_its_key_to_itself(scenario):
    session = visit(3, scenario=scenario)
    rows = session.instance.controls
    command = rows["start_again"]
    reply = session.press("start_again")
    assert ("same placement" in reply.message, reply.offer, command.section) == (True, "undo", Section.RESET)
    assert session.census() == visit(scenario=scenario).census()
    assert [row.key for row in rows.values()].count(command.key) == 1


def test_a_brain_that_wont_be_asked_is_said_to_be():
    session = visit()
    assert session.press("blank_brain").message == "Reset to blank"
    session.set("driver", "rule")
    assert "won't be asked" in session.press("shipped_brain").message
    session.set("driver", "brains")
    empty(session)
    assert "No animal is left" in session.press("blank_brain").message


def test_every_release_is_announced_however_many_fall_in_one_frame():
    session = visit(keeper=True)
    names = session.world.simulation.habitat.fauna.names
    rounds = 3
    for _ in range(rounds):
        empty(session)
        session.advance(lives.KEEPER_EVERY)
    news = session.world.take_news()
    assert session.census()["interventions"] == rounds * len(names)
    assert all(news.count(f"a {name}") == rounds for name in names)
    assert f"({rounds * len(names)} so far)" in news


def test_every_feature_is_explained():
    mint = visit().mint
    assert mint.explanations.keys() == mint.features.keys()
