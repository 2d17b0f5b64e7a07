import base64
import itertools
import re
import zlib

import numpy as np
import pytest

from crobarium.core.errors import InputError
from crobarium.trials.field import ZONES
from crobarium.trials.painting import MOST_SOURCES, VERSION, Mark
from tests.samples import give
from tests.trials.using import APART, BUILT_IN, field_of, layers, scribble, stroke, trials


def test_a_zone_painted_over_the_east_survives_every_other_zone():
    session, alone = trials(cells=40), trials(cells=40, zone="painted")
    for each in (session, alone):
        stroke(each, "zone", 0.85 + 0.5j)
    for zone in ZONES:
        session.set("zone", zone)
    assert field_of(session).safe.any()
    assert layers(session) == layers(alone)


def test_the_order_of_the_settings_and_the_painting_makes_no_difference():
    text = scribble(trials(cells=30, radiation=True)).instance.painting
    steps = [
        lambda session: session.set("zone", "edges"),
        lambda session: session.set("radiation", True),
        lambda session: give(session, painting=text),
    ]
    fields = []
    for order in itertools.permutations(steps):
        session = trials(cells=30)
        for step in order:
            step(session)
        fields.append(layers(session))
    assert all(field == fields[0] for field in fields)


@pytest.mark.parametrize("radiation", [False, True])
def test_the_text_of_strokes_gives_the_same_world_and_no_text_clears_it(radiation):
    painted, loaded = scribble(trials(cells=40, radiation=radiation)), trials(cells=40, radiation=True)
    bare = layers(loaded)
    assert loaded.instance.painting == ""
    text = painted.instance.painting
    assert re.fullmatch(r"[\w-]{1,300}", text, re.ASCII)
    assert painted.instance.painting is text
    give(loaded, painting=text)
    assert layers(loaded) == layers(painted)
    for session in (painted, loaded):
        session.advance(50)
    assert loaded.census() == painted.census()
    loaded.press("clear_painting")
    assert (loaded.instance.painting, layers(loaded)) == ("", bare)


@pytest.mark.parametrize("brush", ["zone", "barrier", "radiation"])
def test_the_eraser_takes_paint_away_but_never_the_border(brush):
    session = trials(cells=40, zone="painted")
    before = session.census()
    stroke(session, brush, 0.01 + 0.01j)
    assert session.census() != before
    stroke(session, "eraser", 0.01 + 0.01j)
    assert session.census() == before


def test_with_radiation_off_painted_sources_are_kept_and_drawn_but_kill_nobody():
    session, bare = trials(cells=30, radiation=True), trials(cells=30)
    stroke(session, "radiation", *APART[:3])
    on = layers(session)
    assert field_of(session).source.sum() == 4
    session.set("radiation", False)
    assert field_of(session).dormant.sum() == 3
    for each in (session, bare):
        each.advance(100)
    assert session.census() == bare.census()
    assert session.frame().pack() != bare.frame().pack()
    session.set("radiation", True)
    assert layers(session) == on


def test_a_source_painted_while_radiation_is_off_switches_it_on_alone_until_it_is_erased():
    session = trials(cells=30)
    stroke(session, "radiation", APART[0])
    assert (session.values["radiation"], field_of(session).source.sum()) == (True, 1)
    session.press("radiation")
    session.press("radiation")
    assert field_of(session).source.sum() == 1
    session.press("radiation")
    stroke(session, "radiation", APART[0] + 0.05)
    assert (session.values["radiation"], field_of(session).source.sum()) == (True, 1)
    stroke(session, "eraser", APART[0])
    assert not session.values["radiation"]
    session.press("radiation")
    assert layers(session) == layers(trials(cells=30, radiation=True))


def test_an_erased_built_in_source_stays_erased():
    session = trials(cells=30, radiation=True)
    stroke(session, "eraser", BUILT_IN)
    session.press("radiation")
    session.press("radiation")
    session.set("cells", 20)
    assert not field_of(session).source.any()


def test_loading_a_painting_leaves_radiation_off():
    session = trials(cells=30)
    give(session, painting=scribble(trials(cells=30)).instance.painting)
    assert not session.values["radiation"]
    assert not field_of(session).doses.any()


@pytest.mark.parametrize("radiation", [False, True])
def test_the_limit_on_sources_is_told(radiation):
    session = trials(cells=40, radiation=radiation)
    assert stroke(session, "radiation", *APART[: MOST_SOURCES - radiation]) == ""
    text = session.instance.painting
    assert "at most 12 sources" in stroke(session, "radiation", APART[-1])
    assert (session.instance.painting, field_of(session).source.sum()) == (text, MOST_SOURCES)


@pytest.mark.parametrize("cells", [20, 57, 200])
def test_at_another_width_a_wall_has_no_gaps_and_no_source_or_detail_is_lost(cells):
    session = trials(zone="painted")
    stroke(session, "zone", 0.2 + 0.2j)
    stroke(session, "barrier", *np.linspace(0.95, 0.95 + 1j, 60))
    stroke(session, "radiation", *APART[:3])
    before, share = layers(session), field_of(session).safe.mean()
    session.set("cells", cells)
    field = field_of(session)
    assert field.barrier.reshape(cells + 2, -1)[:, int(cells * 0.9) : -1].all(axis=0).any()
    assert field.source.sum() == 3
    assert field.safe.mean() == pytest.approx(share, rel=0.3)
    session.set("cells", 128)
    assert layers(session) == before


@pytest.mark.parametrize("form", ["{}\n", " {}==", "{}.", "“{}”", "{:.20}\r\n {}"])
def test_a_painting_is_read_as_mail_leaves_it(form):
    text = scribble(trials(cells=30)).instance.painting
    session = trials(cells=30)
    give(session, painting=form.format(text, text[20:]))
    assert session.instance.painting == text


def packed(header, marks):
    return base64.urlsafe_b64encode(zlib.compress(bytes(header) + marks)).decode()


SOUND = packed([VERSION, 20, 0], bytes([Mark.ZONE]) * 400)
UNSOUND = {
    "cut": (SOUND[:-8], "cut short"),
    "mistyped": (SOUND[:9] + SOUND[10] + SOUND[9] + SOUND[11:], "damaged"),
    "words": ("hello \ud83d", "damaged"),
    "empty": (packed([], b""), "damaged"),
    "narrow": (packed([VERSION, 1, 0], bytes(1)), "damaged"),
    "short": (packed([VERSION, 20, 0], bytes(399)), "damaged"),
    "mark": (packed([VERSION, 20, 0], bytes([16]) * 400), "damaged"),
    "sources": (packed([VERSION, 20, 0], bytes([Mark.SOURCE]) * 400), "damaged"),
    "swelling": (packed([VERSION, 200, 0], bytes(5_000_000)), "damaged"),
    "newer": (packed([VERSION + 1, 20, 0], bytes(400)), "newer"),
    "long": ("A" * 100_000, "over the limit"),
}


@pytest.mark.parametrize(("text", "cause"), UNSOUND.values(), ids=UNSOUND)
def test_an_unsound_painting_is_refused_and_changes_nothing(text, cause):
    session = trials(cells=20)
    give(session, painting=SOUND)
    before = session.instance.painting, layers(session)
    with pytest.raises(InputError, match=cause):
        give(session, painting=text)
    assert (session.instance.painting, layers(session)) == before
