"""A brain keeps its owner, its name and its record, and goes by its name where it has one."""

from urllib.parse import parse_qs

import pytest

from crobarium.app import playback
from crobarium.app.session import Session
from crobarium.app.shelved import Origin
from crobarium.brain.text import write_brain
from crobarium.core.limits import CHAT_LIMIT
from crobarium.scene.show import News
from crobarium.wild.arena.players import named_players
from crobarium.wild.rivals import RUNGS
from crobarium.world.sections import Page
from tests.app.fighting import finish, key_of, learn, rename, report, standings, variant
from tests.app.paging import link_of, opened, settled, spelled

pytestmark = pytest.mark.usefixtures("brief")


def with_rex():
    """A mint that has learned since its brain was shelved. The shelf also has an older one."""
    bridge = opened(cells=24, brains="hivemind", brain=variant(1))
    bridge.press("shelve", 1, "Old")
    learn(bridge)
    bridge.press("shelve", 1, "Rex")
    learn(bridge)
    return bridge


def fields_sent(bridge, command):
    (effect,) = bridge.press(command)["effects"]
    return {name: value for name, (value,) in parse_qs(effect["fragment"]).items()}


def follow(bridge, status):
    """Gives the commands that a status asks for, and any that those do."""
    for effect in status["effects"]:
        if effect["kind"] == "press":
            follow(bridge, settled(bridge, bridge.press(effect["name"], 1, effect["given"])))


def test_after_a_lost_fight_the_mints_brain_is_still_the_users():
    bridge = opened(cells=24, rules="free", brain="versus:blank;shipped")
    blank = bridge.brain()
    crobes = bridge.session.world.simulation.state.crobes
    crobes.strength[(crobes.side == 1).argmax()] *= 100
    assert bridge.brain() == blank
    crobes.side[:] = crobes.brain[:] = 1
    bridge.advance(1)
    assert bridge.brain() == Session.load(bridge.save()).brains.text() == blank
    assert fields_sent(bridge, "challenge")["challenge"] == "blank"
    bridge.set("venue", "mint")
    bridge.press("fight_rival")
    assert bridge.session.instance.spec.cast.lead.text == blank


def test_the_users_side_goes_on_where_there_can_be_no_contest():
    bridge = opened(cells=24, rules="free", brain=f"versus:{variant(1)};blank")
    assert "Left behind" not in bridge.set("rules", "composed")["message"]
    assert bridge.brain() == variant(1)


def test_following_a_rival_does_not_make_its_hand_the_users():
    bridge = opened(world="seabed", cells=20, brain="hands:comb;ruler")
    own = bridge.brain()
    bridge.session.world.inspector.follow(1)
    assert ["Side", "ruler"] in bridge.readings(Page.CLOSER)["report"][3]["rows"]
    assert bridge.brain() == own


def test_a_shelved_brain_challenges_under_its_name_and_then_under_its_new_one():
    bridge = with_rex()
    friend = opened(cells=24)
    friend.press("follow_link", 1, bridge.press("challenge")["effects"][0]["fragment"])
    (entry,) = friend.session.shelf.entries.values()
    assert (entry.name, entry.text) == ("Rex", bridge.session.shelf.entry(key_of(bridge, "Rex")).text)
    assert "Rex fights as it is on the shelf" in bridge.readings(Page.BRAINS)["fight_rival"][0]["text"]
    rename(bridge, "Rex", "Fang")
    bridge.press("seed")
    bridge.press("undo")
    assert fields_sent(bridge, "challenge")["name"] == "Fang"


def test_every_fight_is_credited_to_the_shelved_brain():
    bridge = with_rex()
    fights = [("fight_rival", ""), ("fight_shelved", key_of(bridge, "Old")), ("fight", variant(2))]
    for count, (command, given) in enumerate(fights, 1):
        bridge.press(command, 1, given)
        finish(bridge)
        assert standings(bridge)["Rex"].rounds == 4 * count
    assert standings(bridge)["Old"].rounds == 4


def test_against_its_own_ancestor_the_living_brain_fights():
    bridge = with_rex()
    bridge.press("fight_shelved", 1, key_of(bridge, "Rex"))
    assert report(bridge)[0]["text"] == "This mint's brain against Rex"


def test_shelving_keeps_a_rating_though_the_mint_has_learned_since_the_fight():
    bridge = opened(cells=24, brains="hivemind")
    bridge.press("fight_rival")
    promise = finish(bridge).message
    bridge.press("leave")
    learn(bridge)
    assert "the brain that fought" in bridge.press("shelve", 1, "Late")["message"]
    assert f"rated {standings(bridge)['Late'].rating}: shelve it" in promise
    bridge.press("shelve", 1, "Later")
    assert bridge.session.shelf.holding(bridge.brain()).name == "Later"


@pytest.mark.parametrize(
    ("command", "training"), [("coach", "coached"), ("autotrain", "autotrained"), ("drill", "drilled")]
)
def test_a_trained_brain_is_named_after_its_parent_and_replaces_only_its_own_last(command, training):
    bridge = with_rex()
    session = bridge.session
    for champions in ((3, 4), (5,)):
        bridge.press(command)
        for number in champions:
            session.performance.show.step = lambda number=number: News("Crowned", variant(number))
            playback.work(session, session.performance, 1)
    named = {entry.name: entry.text for entry in session.shelf.entries.values() if "(" in entry.name}
    assert named == {f"Rex ({training})": variant(4), f"Rex ({training}) 2": variant(5)}


def test_a_challenger_with_a_name_that_is_taken_is_told_apart():
    bridge = with_rex()
    bridge.press("follow_link", 1, f"v=2&challenge={variant(9)}&name=rex")
    bridge.press("accept", 1, key_of(bridge, "Rex"))
    assert report(bridge)[0]["text"] == "Rex against rex 2"
    bridge.press("follow_link", 1, "v=2&first=blank&second=control&seed=1&first_name=Rex&second_name=Rex")
    assert [label for label, _ in report(bridge)[1]["rows"]] == ["Rex: 0", "Rex 2: 0"]


def test_a_friends_name_for_a_stock_brain_is_not_the_users():
    bridge = opened(cells=24, brain="shipped")
    bridge.press("follow_link", 1, "v=2&challenge=shipped&name=Tom")
    assert report(bridge)[0]["text"] == "This mint's brain against Tom"


def test_a_sent_hand_keeps_its_name():
    sender = opened(world="seabed", cells=20)
    sender.press("breed")
    sender.press("pick_dish", 1, "2")
    sender.press("keep_hand")
    (name,) = standings(sender)
    rename(sender, name, "Curls & co, 100%: #1; ~2C été")
    link = spelled(sender.press("send_hand")["effects"][0])
    friend = opened(link)
    follow(friend, friend.first)
    (entry,) = friend.session.shelf.entries.values()
    assert (entry.name, entry.text, entry.origin) == ("Curls & co, 100%: #1; ~2C été", sender.brain(), Origin.SENT)
    assert len(link) < CHAT_LIMIT


@pytest.mark.parametrize("name", ["shipped", "blank", *RUNGS])
def test_every_link_names_a_stock_brain_however_it_came(name):
    text = write_brain(named_players()[name])
    bridge = opened(cells=24, brain=text)
    assert link_of(bridge)[0].endswith(f"#brain={name}")
    friend = opened(spelled(bridge.press("challenge")["effects"][0]), still=False)
    friend.press("load_brain", 1, variant(1))
    follow(friend, friend.first)
    assert [entry.text for entry in friend.session.shelf.entries.values()] == [text]
    assert fields_sent(bridge, "challenge")["challenge"] == fields_sent(friend, "send_result")["second"] == name


def test_the_file_of_a_long_link_opens_as_the_link_would():
    bridge = with_rex()
    bridge.press("fight_rival")
    verdict = finish(bridge).message
    for command, heading in (("challenge", "This mint's brain against Rex"), ("send_result", "Rex against Control")):
        text = bridge.press(command)["effects"][0]["file"]["text"]
        friend = opened(world="trials", cells=20)
        follow(friend, friend.press("open_brain", 1, text.replace("\n", "\r\n").encode("utf-8-sig")))
        assert report(friend)[0]["text"] == heading
    assert verdict.startswith(finish(friend).message)
