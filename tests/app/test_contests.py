"""Going free from the menus, and fights and training in the mint."""

import pytest

from crobarium.core.errors import InputError
from crobarium.wild.commands.spectating import BOUT
from tests.app.paging import blocks_in, link_of, opened, settled
from tests.samples import hashes


def in_the_mint(**settings):
    bridge = opened(cells=40, **settings)
    bridge.set("venue", "mint")
    return bridge


def test_the_free_rules_are_among_the_settings_and_last_through_hashes():
    bridge = opened(cells=40)
    assert "rules" in [block.get("name") for block in blocks_in(bridge.first["pages"]["Settings"])]
    bridge.set("rules", "free")
    assert "generation" in bridge.census()
    assert bridge.press("open", given=hashes(1)[0])["values"]["rules"] == "free"


@pytest.mark.parametrize("rival", ["control", "blank", "rung2"])
def test_a_fight_sets_the_mint_free_and_undo_brings_it_back(rival):
    bridge = in_the_mint()
    bridge.advance(30)
    before = bridge.census()
    bridge.set("rival", rival)
    status = bridge.press("fight_rival")
    assert (status["values"]["rules"], status["offer"], status["staged"]) == ("free", "undo", False)
    assert bridge.census()["sides"] == pytest.approx([0.5, 0.5], abs=0.05)
    assert status["score"][0]["rows"][0][0].startswith("This mint's brain")
    bridge.press("undo")
    assert bridge.census() == before


def test_a_link_replays_a_fight_that_began_in_the_middle_of_a_life():
    bridge = in_the_mint(rules="free")
    bridge.advance(30)
    bridge.press("fight_rival")
    bridge.advance(30)
    link, warning = link_of(bridge)
    assert (opened(link).census(), warning) == (bridge.census(), "")


def test_the_teacher_is_refused_and_nothing_changes():
    bridge = in_the_mint()
    bridge.set("rival", "teacher")
    with pytest.raises(InputError, match="only in the arena"):
        bridge.press("fight_rival")
    assert bridge.status()["values"]["rules"] == "composed"


def test_back_returns_to_the_rules_that_were_left():
    bridge = opened(cells=40)
    bridge.advance(10)
    place = bridge.status()["place"]
    before = bridge.census()
    bridge.set("rules", "free")
    bridge.advance(10)
    bridge.press("open", given=hashes(1)[0])
    settled(bridge, bridge.press("revisit", given=place))
    assert bridge.census() == before


def test_autotrain_is_watched_in_a_mint_while_the_viewers_own_waits(monkeypatch):
    monkeypatch.setattr("crobarium.wild.commands.spectating.BOUT", BOUT // 100)
    bridge = in_the_mint()
    before = bridge.census()
    bridge.press("autotrain")
    frames = {bridge.frame(1, False, True) for _ in range(8)}
    assert len(frames) == 8
    assert bridge.session.performance.show._mint.census()["sides"] == pytest.approx([0.5, 0.5], abs=0.1)
    bridge.press("leave")
    assert bridge.census() == before


def test_no_key_does_two_things_under_the_free_rules():
    keys = [command["key"] for command in opened(rules="free", cells=20).first["commands"] if command["key"]]
    assert len(set(keys)) == len(keys)
