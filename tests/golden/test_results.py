"""Released battles, exams and links keep their outcomes."""

import json
from pathlib import Path

import pytest

from crobarium.core.table import digest
from crobarium.meadow.schooling.curriculum import MeadowCurriculum
from crobarium.school.exam import exam
from crobarium.wild.arena.autotrain import Autotrain
from crobarium.wild.arena.battle import fight
from crobarium.wild.arena.players import named_players
from crobarium.wild.schooling.curriculum import WildCurriculum
from tests.app.paging import opened
from tests.golden.test_stored import STORED
from tests.samples import HASH

RESULTS = json.loads((Path(__file__).parent / "results.json").read_text("utf-8"))
SUBJECTS = {"wild": WildCurriculum(), "meadow": MeadowCurriculum()}


@pytest.mark.parametrize("battle", RESULTS["battles"], ids=lambda battle: "-".join(battle["players"]))
def test_a_battle_ends_with_the_same_strengths_in_every_round(battle):
    players = tuple(named_players()[name] for name in battle["players"])
    rounds = range(len(battle["strengths"]))
    assert fight(players, battle["seed"], rounds).tolist() == battle["strengths"]


@pytest.mark.parametrize("taken", RESULTS["exams"], ids=lambda taken: f"{taken['world']}-{taken['player']}")
def test_an_exam_gives_the_same_marks_at_every_stand(taken):
    curriculum = SUBJECTS[taken["world"]]
    marks = exam(curriculum, curriculum.players[taken["player"]], taken["seed"], taken["each"])
    assert {name: list(marks.stands[name]) for name in taken["stands"]} == taken["stands"]


def test_autotrain_crowns_the_same_first_champion():
    golden = RESULTS["autotrain"]
    training = Autotrain(named_players()["blank"], golden["seed"])
    next(filter(None, training.run()))
    assert (training.ticks, digest([training.champion.weights])) == (golden["ticks"], golden["weights"])


@pytest.mark.parametrize("link", [*RESULTS["links"], STORED["challenge"]], ids=lambda link: link["link"][:14])
def test_a_link_has_the_same_verdict(link, monkeypatch):
    # A challenge draws a fresh seed for its battle.
    monkeypatch.setattr("os.urandom", lambda count: bytes(range(count)))
    bridge = opened(f"?hash={HASH}#{link['link']}")
    (effect,) = bridge.first["effects"]
    bridge.press(effect["name"], given=effect["given"])
    while not (news := bridge.session.performance.show.step()):
        pass
    assert news.message == link["verdict"]
    assert [entry.name for entry in bridge.session.shelf.entries.values()] == link["shelved"]
