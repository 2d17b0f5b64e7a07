"""The ladder, ratings, coaching and short challenges, as the page drives them."""

import json

import pytest

from crobarium.app.shelf import Shelf
from crobarium.brain.rating import Standing
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.errors import InputError
from crobarium.core.limits import CHAT_LIMIT
from crobarium.wild.arena import shows
from crobarium.wild.arena.players import named_players
from crobarium.wild.rivals import RIVALS
from crobarium.wild.schooling.coaching import coach, show
from crobarium.world.sections import Page
from tests.app.fighting import finish, report, standings
from tests.app.paging import opened, spelled
from tests.brain.test_short_text import nudged

PLAYERS = named_players()

pytestmark = pytest.mark.usefixtures("brief")


def with_shelved(name="Spike", player="shipped"):
    bridge = opened(cells=24, brains="hivemind")
    bridge.press("load_brain", 1, write_brain(PLAYERS[player]))
    bridge.press("shelve", 1, name)
    return bridge


def buttons(bridge):
    return dict(report(bridge)[-1]["rows"][0]["actions"])


def test_a_named_brain_climbs_and_keeps_its_standing_though_the_mint_has_learned_since():
    bridge = with_shelved(player="blank")
    shelved = bridge.brain()
    while bridge.brain() == shelved:
        bridge.advance(20)
    bridge.set("rival", "rung5")
    assert "as it is on the shelf" in bridge.press("fight_rival")["message"]
    assert "next_rung" not in buttons(bridge)
    reply = finish(bridge)
    standing = standings(bridge)["Spike"]
    assert (standing.wins, standing.rounds) == (0, 4)
    assert standing.rating < RIVALS["rung5"].rating
    assert f"Spike is now rated {standing.rating}" in reply.message

    assert bridge.press("next_rung")["values"]["rival"] == "rung6"
    (stored,) = finish(bridge).effects
    assert "next_rung" not in buttons(bridge)
    later = opened(cells=24)
    later.restock([(stored["key"], stored["value"])])
    assert "won 0 of 8 rounds" in later.readings(Page.BRAINS)["shelve"][0]["notes"][stored["key"]]


def test_a_brain_that_is_shelved_after_its_fight_keeps_the_result_and_a_replay_adds_nothing():
    bridge = opened(cells=24)
    bridge.press("fight_rival")
    assert "shelve it" in finish(bridge).message
    bridge.press("shelve", 1, "Late")
    before = standings(bridge)
    assert before["Late"].rounds == 4
    (link,) = bridge.press("send_result")["effects"]
    bridge.press("follow_link", 1, link["fragment"])
    finish(bridge)
    assert standings(bridge) == before


@pytest.mark.parametrize("standing", [None, "junk", {"rating": 1e99, "wins": 1, "rounds": 2}, {"wins": 3, "rounds": 2}])
def test_a_damaged_standing_does_not_lose_the_brain(standing):
    fields = {"version": 1, "name": "Old", "world": "wild", "text": "x", "asked": True, "time": 1, "standing": standing}
    shelf = Shelf()
    shelf.restock([("brain 1", json.dumps(fields))])
    assert shelf.entries["brain 1"].standing == Standing()


def test_a_league_rates_the_shelf():
    with pytest.raises(InputError, match="Shelve one first"):
        opened(cells=24).press("league")
    bridge = with_shelved()
    bridge.press("blank_brain")
    bridge.press("shelve", 1, "Dunce")
    bridge.press("league")
    finish(bridge)
    ratings = {name: int(rating) for name, rating, _ in report(bridge)[1]["rows"]}
    assert ratings["Spike"] > ratings["Dunce"]
    for name, standing in standings(bridge).items():
        assert (standing.rating, standing.rounds) == (ratings[name], 16)


def test_coaching_against_a_friends_brain_can_be_stopped_taken_up_and_undone(monkeypatch):
    monkeypatch.setattr(show, "SHORT_SESSIONS", 3)
    monkeypatch.setattr(coach, "ROUNDS", 2)
    monkeypatch.setattr(coach, "RATE", 0.05)
    bridge = with_shelved()
    before = bridge.brain()
    bridge.press("fight", 1, write_brain(PLAYERS["blank"]))
    bridge.press("coach_on")
    assert "brain is unchanged" in bridge.press("leave")["message"]
    bridge.press("undo")
    coaching = bridge.session.performance.show
    while not coaching.coach.curve:
        coaching.step()
    # The first test is made a rout, so that the pupil is crowned however little it has learned.
    coaching.coach.curve[0] = coach.Trial(0, shows.Tally(0, 4), 0.0)
    assert finish(bridge).offer == "undo"
    assert report(bridge)[0]["text"] == "Coached against The pasted brain"
    champion = write_brain(coaching.coach.champion)
    assert bridge.brain() == champion != before
    assert bridge.session.shelf.holding(champion).name == "Spike (coached)"
    bridge.press("rematch")
    assert report(bridge)[0]["text"].startswith("Spike (coached)")
    assert [bridge.press("undo")["message"] for _ in range(2)] == ["Undone: Fight it", "Undone: Coach against it"]
    assert bridge.brain() == before


def test_a_long_challenge_is_sent_whole_or_slimmed_to_fit():
    bridge = opened(cells=24)
    assert bridge.readings(Page.BRAINS)["challenge"] == []
    assert "as it is" in bridge.press("slim")["message"]
    whole = write_brain(nudged(PLAYERS["shipped"], 10))
    bridge.press("load_brain", 1, whole)
    bridge.press("shelve", 1, "Ünï & côdé " * 4)
    assert bridge.readings(Page.BRAINS)["challenge"]
    (long,) = bridge.press("challenge")["effects"]
    assert len(spelled(long)) > CHAT_LIMIT

    bridge.press("slim")
    finish(bridge)
    assert "Against its whole self" in report(bridge)[1]["text"]
    (short,) = bridge.press("send_fighter")["effects"]
    assert len(spelled(short)) < CHAT_LIMIT
    assert bridge.brain() == whole

    friend = opened(cells=24)
    friend.press("follow_link", 1, short["fragment"])
    (entry,) = friend.session.shelf.entries.values()
    assert entry.name.startswith("Ünï & côdé")
    assert entry.text.startswith("Crobe1x")
    assert 0 < abs(read_brain(entry.text).weights - read_brain(whole).weights).max() < 100
