import json

import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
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


def test_a_damaged_entry_is_counted_and_the_rest_are_added():
    fields = json.loads(file_of(session_with("Good")))
    fields["brains"] += [None, fields["brains"][0] | {"text": 7}]
    message = session_with().press("load_shelf", given=json.dumps(fields)).message
    assert message == "Added 1 brain to the shelf. 2 brains could not be read."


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
