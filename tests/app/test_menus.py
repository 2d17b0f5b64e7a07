"""What the menus show and say is true, and can be found."""

import pytest

from crobarium.app import playback
from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.spec.worlds import WORLDS
from crobarium.world.controls import Setting
from tests.app.paging import blocks_in, opened, settled
from tests.samples import HASH, hashes

every_world = pytest.mark.parametrize("world", WORLDS)


@pytest.mark.parametrize("speed", [2, 240])
def test_the_walls_timers_count_seconds_whatever_the_speed(speed):
    session = Session(HASH, [("cells", 30), ("speed", speed), ("autocolour", 1), ("autoblank", 2), ("autopause", 2)])
    first = session.values["palette"]
    assert not playback.play(session, 20, 0.9)
    assert playback.play(session, 0, 0.2)
    assert session.values["palette"] != first
    playback.play(session, 5, 1.0)
    assert (session.world.tick, session.values["paused"]) == (20, True)
    assert session.world.look.traces.figures.span.max() > 10, "the pause comes before the wipe"
    session.press("paused")
    playback.play(session, 1, 0.0)
    assert session.world.look.traces.figures.span.max() == 1
    assert [checkpoint.label for checkpoint in session.history.past] == ["Pause"]


@every_world
def test_numbers_stop_at_their_ends(world):
    session = Session(HASH, [("world", world)])
    for row in session.instance.controls.values():
        if isinstance(row, Setting) and isinstance(row.options, range):
            assert row.stepped(row.options[0], -1) == row.options[0]
            assert row.stepped(row.options[-1], 1) == row.options[-1]
    page = opened(world=world, cells=20).first["pages"]["Settings"]
    cells = next(block for block in blocks_in(page) if block.get("name") == "cells")
    assert cells["ends"] == [True, False]


@pytest.mark.parametrize("settings", [{"rules": "free"}, *({"world": world} for world in WORLDS)], ids=str)
def test_more_has_five_pages_and_no_page_shows_over_a_dozen_controls(settings):
    bridge = opened(cells=24, **settings)
    pages = bridge.first["pages"]
    assert [name for name, _ in pages["More"][0]["pages"]] == ["About", "Gallery", "Brains", "Look closer", "Settings"]
    for name, page in pages.items():
        assert sum(("help" in block) + len(block.get("buttons", [])) for block in page) <= 12, name
    assert pages["Brains"][0]["label"] == "Network"
    (traits,) = [block for block in blocks_in(pages["About"]) if block["kind"] == "explained"]
    assert all(explanation for *_, explanation in traits["rows"])


def test_the_switcher_opens_the_wild_free_and_in_the_screens_shape_and_a_left_world_as_it_was():
    bridge = opened(world="seabed", cells=20, aspect="390:844")
    values = bridge.press("visit", 1, "wild 390:844")["values"]
    assert (values["rules"], values["series"], values["aspect"]) == ("free", 2, "195:422")
    assert bridge.press("visit", 1, "seabed 390:844")["values"]["aspect"] == "195:422"


def test_a_choice_shows_at_once_on_a_finished_and_paused_seabed():
    bridge = opened(world="seabed", cells=20, paused=1)
    settled(bridge, bridge.press("skip"))
    finished = bridge.frame(0, True, False)
    settled(bridge, bridge.press("blank_brain"))
    assert (bridge.tick, bridge.frame(0, True, False) != finished) == (bridge.session.mint.preview_tick, True)
    settled(bridge, bridge.press("open", 1, f"?hash={HASH}&world=seabed&cells=20"))
    assert bridge.frame(0, True, False) == finished


def test_colour_by_keeps_a_legend_and_a_way_back_on_the_picture():
    bridge = opened(cells=24)
    title, key = bridge.set("diagnostic", "age")["legend"]
    assert (title["text"], key["kind"]) == ("Colour by age", "swatches")
    status = bridge.press("leave")
    assert (status["legend"], status["values"]["diagnostic"]) == ([], "off")


def test_with_reduced_motion_a_restart_is_on_the_preview_frame():
    bridge = opened(still=True, cells=24)
    for command in ("seed", "aspect", "reset"):
        settled(bridge, bridge.press(command))
        assert bridge.tick == bridge.session.mint.preview_tick, command


def test_skipping_is_done_in_bursts_for_the_page_and_at_once_for_a_program():
    bridge = opened(world="trials", cells=30, generation_ticks=20)
    status = bridge.press("skip")
    assert status == {"behind": 60}
    assert settled(bridge, status)["message"] == "Skipped 3 generations"
    bridge.session.press("skip")
    assert bridge.tick == 120


def test_a_video_is_of_what_is_on_the_screen():
    bridge = opened(cells=24)
    bridge.press("fight_rival")
    bridge.begin_film("video")
    frames = [bridge.film_frame() for _ in range(3)]
    assert frames == [bridge.frame(ticks, whole=True, timed=True) for ticks in (0, 1, 1)]
    assert len(set(frames)) == 3
    bridge.press("watch")
    with pytest.raises(InputError, match="Only the artwork and battles"):
        bridge.begin_film("video")


def test_loading_says_when_a_brain_is_the_worlds_own_or_will_not_be_asked():
    bridge = opened(cells=24, brains="own")
    assert "own brain" in bridge.press("load_brain", 1, bridge.brain())["message"]
    assert bridge.press("blank_brain")["message"] == "Reset to blank"
    bridge.set("brains", "control")
    caveat = bridge.session.brains.caveat
    assert caveat
    assert bridge.press("blank_brain")["message"] == f"Reset to blank. {caveat}"


@pytest.mark.parametrize(("settings", "series"), [({}, 2), ({"lock": "Hour:day"}, 1)])
def test_another_and_the_gallery_deal_the_latest_series_unless_features_are_locked(settings, series):
    bridge = opened(world="seabed", cells=20, **settings)
    assert (("series", "2") in bridge.first["pages"]["Gallery"][-1]["chosen"]) == (series == 2)
    assert bridge.press("open", 1, hashes(1)[0])["values"]["series"] == 1
    assert bridge.press("deal", 1, hashes(2)[1])["values"]["series"] == series
