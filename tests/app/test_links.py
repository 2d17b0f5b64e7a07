"""A link is what was on the screen."""

import random
from contextlib import nullcontext, suppress
from urllib.parse import quote

import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.spec.recipe import LONGEST_LINK
from crobarium.spec.worlds import WORLDS
from crobarium.world.controls import Command, Impact, Input, Scope, Setting
from crobarium.world.sections import Page
from tests.app.paging import link_of, opened, settled, spelled, stroke
from tests.app.test_undo import SMALL, stranger
from tests.samples import FXHASH, HASH

every_world = pytest.mark.parametrize("world", WORLDS)


def play_at_random(bridge, luck, brain, ticks):
    """Gives one command that may change the world, and then runs for one of these numbers of ticks."""
    instance = bridge.session.instance
    rows = [row for row in instance.controls.values() if row.impact is not Impact.NONE and row.section]
    names = [row.name for row in rows if not (isinstance(row, Command) and row.takes != Input.NOTHING)]
    names = [name for name in names if name not in ("world", "reset", "cells", "autotrain", "scenario", "blank")]
    name = luck.choice([*names, "load_brain", "undo", *["brush"] * 3 * bool(instance.world.brush)])
    if name == "brush":
        stroke(bridge, luck.choice(["zone", "barrier", "radiation", "eraser"]), luck.random())
    elif ticks != [0] or name not in ("step", "skip"):
        # A contest is refused while the mint has only its own hands.
        with suppress(InputError) if name == "contest" else nullcontext():
            settled(bridge, bridge.press(name, luck.choice([1, -1]), brain if name == "load_brain" else ""))
    bridge.advance(luck.choice(ticks))


@every_world
@pytest.mark.parametrize("seed", range(4))
def test_a_world_that_was_set_up_and_then_run_matches_with_no_warning(world, seed):
    luck = random.Random(seed)
    brain = stranger(world)
    bridge = opened(world=world, **SMALL)
    for _ in range(10):
        play_at_random(bridge, luck, brain, [0])
    bridge.advance(30)
    link, warning = link_of(bridge)
    friend = opened(link)
    if len(bridge.session.instance.recipe.brain) < LONGEST_LINK:
        assert (friend.census(), warning, friend.first["message"]) == (bridge.census(), "", "")
        assert friend.frame(0, True, False) == bridge.frame(0, True, False)
    else:
        assert "no room for the loaded brain" in warning


@every_world
def test_after_changes_part_way_a_link_matches_or_says_what_it_lacks(world):
    luck = random.Random(world)
    brain = stranger(world)
    bridge = opened(world=world, **SMALL)
    carried = 0
    for _ in range(20):
        play_at_random(bridge, luck, brain, [0, 3, 7])
        link, warning = link_of(bridge)
        assert len(link) <= LONGEST_LINK
        if not warning:
            assert opened(link).census() == bridge.census()
            carried += "was=" in link
    assert carried


def test_too_many_changes_are_owned_up_to_and_the_painting_still_goes():
    bridge = opened(world="trials", cells=60)
    for step in range(200):
        bridge.advance(1)
        stroke(bridge, ("barrier", "eraser", "zone")[step % 3], step * 37 % 100 / 100)
    link, warning = link_of(bridge)
    assert "lacks when each change was made" in warning
    assert opened(link).session.instance.painting == bridge.session.instance.painting != ""


def test_a_qr_code_leaves_out_a_brain_that_a_link_carries():
    bridge = opened(**SMALL)
    bridge.press("shipped_brain")
    bridge.advance(3)
    (code,) = bridge.press("qr")["effects"]
    assert spelled(code).endswith("cells=24&tick=3")
    assert "no room for the loaded brain" in code["warning"]
    assert link_of(bridge)[1] == ""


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
    assert (session.world.tick, session.values) == (3, session.instance.defaults)


def sent(bridge, command):
    (effect,) = bridge.press(command)["effects"]
    return spelled(effect)


def take_up(bridge):
    """Follows the battle in the link that a bridge was opened by, and gives the AI page's report."""
    (effect,) = bridge.first["effects"]
    bridge.press(effect["name"], 1, effect["given"])
    return report(bridge)


def report(bridge):
    return bridge.readings(Page.AI)["show on AI"]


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
    assert take_up(opened(sent(friend, "send_result")))[0]["text"].startswith("Brain ")
