import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from tests.samples import forged
from tests.trials.using import APART, BUILT_IN, field_of, layers, scribble, stroke, trials


def without_painting(session, **settings):
    """The session again, from a save that has only its field, as the first release's have."""
    arrays = {name: array for name, array in session.world.arrays().items() if name != "painting"}
    return Session.load(forged(session.instance, arrays, **settings))


def assert_go_on_alike(first, second):
    assert layers(first) == layers(second)
    assert first.values == second.values
    for session in (first, second):
        session.advance(45)
    assert first.census() == second.census()


def test_a_save_keeps_dormant_sources_and_a_painting_of_another_width():
    session = scribble(trials(cells=50, generation_ticks=20))
    session.set("radiation", False)
    session.set("cells", 30)
    resumed = Session.load(session.save())
    assert resumed.instance.painting == session.instance.painting
    assert_go_on_alike(resumed, session)


@pytest.mark.parametrize("radiation", [False, True])
def test_a_save_with_only_a_field_gets_its_painting_and_a_true_switch(radiation):
    session = scribble(trials(cells=40, generation_ticks=20, radiation=radiation))
    session.advance(30)
    resumed = without_painting(session, radiation=radiation)
    assert_go_on_alike(resumed, session)
    resumed.press("clear_painting")
    assert layers(resumed) == layers(trials(cells=40, radiation=True))


def test_a_save_with_only_a_field_keeps_its_built_in_source_erased():
    session = trials(cells=40, radiation=True)
    stroke(session, "eraser", BUILT_IN)
    assert_go_on_alike(without_painting(session), session)


def test_a_save_with_only_a_field_may_have_twelve_painted_sources():
    session = trials(cells=40)
    stroke(session, "radiation", *APART)
    assert_go_on_alike(without_painting(session, radiation=False), session)


@pytest.mark.parametrize("radiation", [False, True])
def test_an_unpainted_save_with_only_a_field_has_no_painting(radiation):
    assert without_painting(trials(cells=30, radiation=radiation, zone="corners")).instance.painting == ""


def test_a_save_with_nobody_left_opens():
    session = trials(cells=20, generation_ticks=20)
    stroke(session, "barrier", *field_of(session).places)
    session.advance(45)
    assert session.census()["living"] == 0
    assert_go_on_alike(Session.load(session.save()), session)


@pytest.fixture(scope="module")
def grown():
    session = trials(cells=20, generation_ticks=20)
    session.advance(50)
    return session.instance


def put(place, value):
    def spoil(array):
        array[place] = value
        return array

    return spoil


HUGE = 2**63 - 1
SPOILED = [
    *(("counters", put(place, value)) for place in range(6) for value in (HUGE, -1)),
    ("counters", lambda array: array.astype(float)),
    ("counters", lambda array: array[:, None]),
    *((f"crowd.{name}", put(0, value)) for name in ("id", "cell", "facing", "dose", "genome") for value in (HUGE, -1)),
    ("crowd.genome", put((0, 3), -1)),
    ("crowd.genome", lambda array: array[:, :0]),
    ("hidden", put(0, 2**31 - 1)),
    ("hidden", lambda array: array[:1]),
    ("hidden", lambda array: array * np.nan),
    *(
        (f"{table}.{name}", put(0, value))
        for table in ("threads", "ghosts")
        for name in ("hue", "lead", "head", "knots")
        for value in (np.nan, 1e30)
    ),
    ("threads.knots", lambda array: array[:, :0]),
    ("ghosts.knots", lambda array: np.tile(array, 9)),
    *(("history", put((0, column), HUGE)) for column in range(3)),
    ("history", lambda array: np.tile(array, (300, 1))),
    *((name, np.logical_not) for name in ("safe", "barrier", "source")),
    ("safe", lambda array: array[:1]),
    ("painting", put(1, 21)),
    ("painting", put(-1, 255)),
]


@pytest.mark.parametrize(("name", "spoil"), SPOILED, ids=[name for name, _ in SPOILED])
def test_a_save_that_no_run_could_have_made_is_refused(grown, name, spoil):
    arrays = {**grown.world.arrays(), name: spoil(grown.world.arrays()[name].copy())}
    with pytest.raises(InputError, match="altered or damaged"):
        Session.load(forged(grown, arrays))


@pytest.mark.parametrize("name", ["safe", "barrier", "source"])
def test_a_field_that_no_painting_could_have_made_is_refused(grown, name):
    arrays = {**grown.world.arrays(), name: ~grown.world.arrays()[name]}
    del arrays["painting"]
    with pytest.raises(InputError, match="altered or damaged"):
        Session.load(forged(grown, arrays))
