import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.meadow.rules import lives
from crobarium.meadow.rules.actions import Lack
from crobarium.meadow.rules.herd import SPENT
from crobarium.meadow.rules.senses import lacks
from tests.meadow.sessions import visit


def report(session, number):
    """The inspector's blocks on one animal, by kind."""
    session.world.inspector.follow(int(number))
    return {block["kind"]: block for block in session.world.inspector.report()}


def facts(session, number):
    return dict(report(session, number)["facts"]["rows"])


def verdicts(session, number):
    return {action: verdict for action, _, verdict in report(session, number)["table"]["rows"]}


def deciding(**columns):
    """A meadow in which every animal has just decided, with these values in its columns."""
    session = visit()
    for name, value in {"busy": 0, **columns}.items():
        getattr(session.world.simulation.state.herd, name)[:] = value
    session.advance(1)
    return session, session.world.simulation.decisions.percept


def test_a_valleys_horse_shows_when_it_came_and_no_nominal_age_or_need():
    session = visit(scenario="valley", keeper=True)
    simulation = session.world.simulation
    lives.bury(simulation.habitat, simulation.state, np.arange(1, len(simulation.state.herd)))
    session.advance(lives.KEEPER_EVERY + 5)
    founder, released, _ = simulation.state.herd.id
    assert list(facts(session, founder)) == ["Hunger", "Arrived"]
    assert facts(session, founder)["Arrived"] == "grown, at tick 0"
    assert facts(session, released)["Arrived"] == f"grown, at tick {lives.KEEPER_EVERY}"


def test_only_an_animal_that_arrived_grown_is_older_than_the_meadow():
    session = visit()
    simulation = session.world.simulation
    lives.breed(simulation.habitat, simulation.state, np.array([0]), np.array([1]))
    session.advance(3)
    assert facts(session, 0)["Arrived"] == "grown, at tick 0"
    pup = facts(session, simulation.state.herd.id[-1])
    assert (pup["Age"], pup["Generation"]) == ("3 ticks", "2")
    assert "Arrived" not in pup


def test_an_animal_that_isnt_thirsty_is_not_said_to_want_a_drink():
    session, percept = deciding(thirst=SPENT * 7 // 100)
    for number in percept.animals.id:
        assert verdicts(session, number)["drink"] == "refused: it isn't thirsty"
    assert "anted" not in str(session.world.charts.blocks())


def test_a_thirsty_animal_is_refused_only_for_want_of_water():
    session, percept = deciding(thirst=SPENT // 2)
    shore = session.world.simulation.habitat.terrain.shore[percept.cell]
    refused = [
        verdicts(session, number)["drink"] == "refused: no water is within reach" for number in percept.animals.id
    ]
    assert refused == (~shore).tolist()


@pytest.mark.parametrize(("fatigue", "cause"), [(SPENT, "it is out of breath"), (0, "the way is blocked")])
def test_a_refused_flight_names_its_one_cause(fatigue, cause):
    session, percept = deciding(fatigue=fatigue)
    flights = np.array([verdicts(session, number)["flee"] for number in percept.animals.id])
    afraid = percept.threat.closeness > 0
    assert {*flights[~afraid]} == {"refused: it senses no threat"}
    underfoot = percept.threat.direction == 0
    assert {*flights[afraid & underfoot]} == {"refused: the other is on the same spot"}
    assert {*flights[afraid & ~underfoot]} - {"done", "allowed"} == {f"refused: {cause}"}


def test_no_refusal_lists_alternatives():
    session, percept = deciding()
    assert list(lacks(session.world.simulation.habitat, percept)) == list(Lack)
    for number in percept.animals.id:
        assert not any(" or " in verdict for verdict in verdicts(session, number).values())


def test_a_rest_that_blunt_wiring_forced_is_not_called_a_choice():
    session = visit(8, blunt=True)
    session.set("blunt", False)
    sentences = {report(session, number)["text"]["text"] for number in session.world.simulation.state.herd.id}
    assert "It rested, as “drink” scored highest and was refused." in sentences
    assert "It chose “rest”." not in sentences


def test_a_restored_animal_is_not_said_never_to_have_chosen():
    session = Session.load(visit(20).save())
    assert report(session, session.world.simulation.state.herd.id[0])["text"]["text"].startswith("Its next decision")
