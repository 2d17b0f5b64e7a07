import json

import pytest

from crobarium.app.session import Session
from crobarium.app.shelved import Origin
from crobarium.brain.rating import Standing
from crobarium.core.errors import InputError
from crobarium.world.brains import NamedBrain
from tests.app.fighting import variant
from tests.samples import HASH


def session_with(*names):
    session = Session(HASH, [("cells", 20)])
    for name, world in zip(names, ("wild", "trials"), strict=False):
        session.set("world", world)
        session.press("shelve", given=name)
    return session


def file_of(session):
    return session.press("save_shelf").effects[0]["text"]


def shelved(session):
    return [entry for _, entry in session.shelf.newest_first()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_worlds_brains_come_back_once_and_nothing_is_replaced(encoding):
    source = session_with("Wild one", "Genome")
    data = file_of(source).replace("\n", "\r\n").encode(encoding)
    session = session_with("Mine")
    mine = shelved(session)
    assert session.press("load_shelf", given=data).message == (
        "Added 2 brains to the shelf. 1 brain will show in another world."
    )
    assert session.press("load_shelf", given=data).message == "The shelf has nothing new"
    assert shelved(session) == mine + shelved(source)
    session.press("undo")
    assert shelved(session) == mine


def test_a_damaged_entry_is_named_and_the_rest_are_added():
    fields = json.loads(file_of(session_with("Good", "Genome")))
    genome, good = fields["brains"]
    torn = good | {"name": "Torn", "text": good["text"][:-40]}
    fields["brains"] = [good, None, good | {"name": "Odd", "text": 7}, torn, genome | {"text": "no genes"}]
    message = session_with().press("load_shelf", given=json.dumps(fields)).message
    assert message == "Added 1 brain to the shelf. Left out as damaged: number 2, “Odd”, “Torn” and “Genome”."


@pytest.mark.parametrize("name", ["Rex", "Another name"])
@pytest.mark.parametrize(("here", "in_the_file"), [(20, 60), (60, 20)])
def test_of_two_records_the_longer_is_kept(name, here, in_the_file):
    session, source = session_with("Rex"), session_with(name)
    for each, rounds in ((session, here), (source, in_the_file)):
        each.shelf.rate(each.brains.text(), Standing(1000 + rounds, 10, rounds))
    message = session.press("load_shelf", given=file_of(source)).message
    assert {entry.standing for entry in shelved(session)} == {Standing(1060, 10, 60)}
    assert ("longer record" in message) == (in_the_file > here)


def test_a_brain_whose_name_is_taken_comes_once_and_stays_its_senders():
    source = session_with()
    source.shelve(NamedBrain(variant(1), "Rex"), Origin.SENT)
    session = session_with("Rex")
    for _ in range(2):
        session.press("load_shelf", given=file_of(source))
    assert {(entry.name, entry.origin) for entry in shelved(session)} == {("Rex", Origin.OWN), ("Rex 2", Origin.SENT)}
    assert len(shelved(session)) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "newer than"),
        (lambda text: json.loads(text)["brains"][0]["text"], "use Open a brain"),
    ],
)
def test_what_is_no_shelf_is_refused(spoil, cause):
    with pytest.raises(InputError, match=cause):
        session_with().press("load_shelf", given=spoil(file_of(session_with("Good"))))
