"""A link is what was on the screen."""

from urllib.parse import quote

import pytest

from crobarium.app.session import Session
from crobarium.brain.network import Network, random_brain
from crobarium.brain.text import write_brain
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.spec.worlds import WORLDS
from crobarium.wild.rules.senses import ADVANCED
from crobarium.world.controls import Scope, Setting
from crobarium.world.sections import Page
from tests.app.paging import link_of, opened, settled, spelled, stroke
from tests.app.test_undo import SMALL, stranger
from tests.samples import FXHASH, HASH

every_world = pytest.mark.parametrize("world", WORLDS)


def test_slow_strokes_while_the_trials_run_fit_a_chat_and_give_the_same_world():
    bridge = opened(world="trials", cells=60, brush="barrier")
    for y in (0.3, 0.6):
        for step in range(90):
            bridge.advance(1)
            bridge.draw([(0.1 + step / 110, y + step % 7 / 300)], not step, False)
    link, refusal = link_of(bridge)
    friend = opened(link)
    assert (friend.census(), refusal) == (bridge.census(), "")
    assert friend.session.instance.painting == bridge.session.instance.painting != ""
    assert len(link) < 2000


def test_a_wipe_goes_in_the_link_and_only_the_last_one():
    bridge = opened(**SMALL)
    for _ in range(2):
        bridge.advance(9)
        bridge.press("blank")
    bridge.advance(2)
    link, _ = link_of(bridge)
    assert link.count("wipe") == 1
    assert opened(link).frame(0, True, False) == bridge.frame(0, True, False)


def test_a_qr_code_is_whole_or_refused():
    bridge = opened(**SMALL)
    bridge.press("shipped_brain")
    bridge.advance(3)
    (code,) = bridge.press("qr")["effects"]
    assert opened(spelled(code)).census() == bridge.census()
    bridge.press("advanced")
    bridge.press("load_brain", 1, write_brain(Network(ADVANCED, random_brain(ADVANCED, Dice.of("large")))))
    with pytest.raises(InputError, match="too long for a QR code"):
        bridge.press("qr")


def test_a_save_remembers_how_its_world_came_about():
    bridge = opened(**SMALL)
    bridge.advance(5)
    bridge.set("sections", 4)
    bridge.advance(5)
    later = opened()
    later.press("load", 1, bridge.save())
    assert link_of(later) == link_of(bridge)


def test_a_link_pasted_into_open_a_hash_brings_its_world_settings_and_tick():
    sender = opened(f"?hash={FXHASH}&world=trials&cells=30&zone=painted")
    stroke(sender, "zone")
    sender.advance(9)
    bridge = opened(world="meadow", cells=24, speed=60)
    status = settled(bridge, bridge.press("open", 1, f"Look: <{link_of(sender)[0]}>."))
    assert bridge.census() == sender.census()
    assert status["values"]["speed"] == 60
    assert bridge.press("open", 1, HASH)["values"]["world"] == "trials"
    assert bridge.press("open", 1, f"https://example.org/?hash={HASH}")["values"]["world"] == "wild"


@pytest.mark.parametrize(
    "pass_on",
    [
        lambda link: link.replace("#", "&creator=tz1abc&viewer=&objkt=7&fbclid=x&utm_source=a&s=20#"),
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("#", "?ref=feed#"),
        lambda link: link + "&utm_source=mail",
        lambda link: "https://example.org/?" + quote(link.partition("?")[2]),
    ],
)
def test_what_other_hands_do_to_a_link_changes_nothing_and_draws_no_complaint(pass_on):
    bridge = opened(**SMALL)
    bridge.advance(2)
    bridge.set("sections", 2)
    bridge.advance(2)
    friend = opened(pass_on(link_of(bridge)[0]))
    assert (friend.census(), friend.first["message"]) == (bridge.census(), "")


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [
        ("drak=1", "Did you mean dark?"),
        ("Cells=30", "Did you mean cells?"),
        ("ticks=30", "Did you mean tick?"),
        ("speed=999", "from 1 to 240"),
        ("tick=-1", "A tick is a whole number"),
        ("tick=" + "9" * 5000, "A tick is a whole number"),
        ("#brain=Crobe1x00", "Part of the link was left out"),
        ("#painting=x", "can't be painted on"),
        ("#was=5", "cut short"),
    ],
    ids=lambda text: text[:12],
)
def test_a_slip_is_named_and_leaves_the_address(parameters, complaint):
    status = opened(f"?hash={HASH}&{parameters}").first
    assert complaint in status["message"]
    assert spelled(status["address"]).endswith(f"?hash={HASH}")


def test_the_address_keeps_what_it_was_given_only_while_that_is_true():
    bridge = opened(cells=24, paused=1, tick=5, picture_size=64)
    assert spelled(bridge.first["address"]).endswith("cells=24&paused=1&tick=5&picture_size=64")
    assert spelled(bridge.press("step")["address"]).endswith("cells=24&paused=1&picture_size=64")
    bridge.press("paused")
    assert spelled(bridge.press("paused")["address"]).endswith("cells=24&picture_size=64")


def test_catching_up_can_be_stopped_and_says_where():
    bridge = opened(**SMALL)
    assert bridge.press("open", 1, f"?hash={HASH}&cells=24&tick=999999") == {"behind": 999_999}
    bridge.catch_up()
    assert bridge.arrive()["message"] == f"Stopped at tick {bridge.tick:,}"
    assert 0 < bridge.tick < 999_999


@every_world
def test_reset_gives_the_hashs_own_world_whatever_was_changed(world):
    for row in Session(HASH, [("world", world)]).instance.controls.values():
        if isinstance(row, Setting) and row.scope is Scope.LIVE:
            session = Session(HASH, [("world", world)])
            session.press(row.name)
            session.advance(3)
            session.press(row.name, -1)
            session.press("reset")
            assert session.census() == Session(HASH, [("world", world)]).census(), row.name


def test_reset_leaves_a_world_running_if_only_its_colours_were_changed():
    session = Session(HASH)
    session.press("dark")
    session.advance(3)
    session.press("reset")
    assert (session.world.tick, session.values) == (3, session.instance.schema.defaults)


def sent(bridge, command):
    (effect,) = bridge.press(command)["effects"]
    return spelled(effect)


def take_up(bridge):
    """Follows the battle in the link that a bridge was opened by, and gives the AI page's report."""
    (effect,) = bridge.first["effects"]
    bridge.press(effect["name"], 1, effect["given"])
    return report(bridge)


def report(bridge):
    return bridge.readings(Page.BRAINS)["show on Brains"]


def test_a_challenges_recipient_chooses_their_fighter_and_the_result_names_both():
    sender = opened(**SMALL)
    sender.press("blank_brain")
    sender.press("shelve", 1, "Tom & Jerry #1")
    friend = opened(sent(sender, "challenge"))
    friend.press("shelve", 1, "Spike")
    heading, _, fighters, *_ = take_up(friend)
    assert heading["text"] == "Tom & Jerry #1 challenges you"
    assert [row["label"] for row in fighters["rows"]] == ["Spike", "This mint's brain"]
    with pytest.raises(InputError, match="no battle yet"):
        friend.press("send_result")
    friend.press("accept", 1, fighters["rows"][0]["given"])
    assert take_up(opened(sent(friend, "send_result")))[0]["text"] == "Spike against Tom & Jerry #1"
    assert "challenge" not in spelled(friend.status()["address"])


def test_with_no_brains_of_their_own_the_fight_begins_and_they_can_still_paste_one():
    friend = opened(sent(opened(**SMALL), "challenge"))
    assert take_up(friend)[0]["text"] == "This mint's brain against The shipped brain"
    friend.press("accept_pasted", 1, stranger("wild"))
    assert take_up(opened(sent(friend, "send_result")))[0]["text"].startswith("The blank brain against")


def test_a_wipe_leaves_a_links_later_changes_due():
    wiped, plain = (opened(f"?hash={HASH}&cells=24&sections=4#was=10:sections:1") for _ in range(2))
    wiped.press("blank")
    for bridge in (wiped, plain):
        bridge.advance(20)
    assert (wiped.census(), wiped.session.values["sections"]) == (plain.census(), 4)


def test_a_link_to_tick_0_is_shown_there_under_reduced_motion():
    assert opened(f"?hash={HASH}&cells=24&tick=0", still=True).tick == 0


def test_a_saved_picture_has_no_follow_ring_and_loading_keeps_the_paper():
    bridge = opened(**SMALL, paper="A3", mat=10)
    bridge.begin_still("svg", "")
    plain = bridge.still()
    bridge.press("follow")
    bridge.press("load", 1, Session(HASH, [("cells", 24)]).save())
    bridge.press("follow")
    bridge.begin_still("svg", "")
    assert bridge.still() == plain
