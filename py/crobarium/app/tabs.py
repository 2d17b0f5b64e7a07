"""Keeping a session in step with the browser's storage, which other tabs change too."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from crobarium.app.session import Session
from crobarium.app.shelved import Shelved, merged
from crobarium.world.replies import Reply


def restock(session: Session, stored: Sequence[tuple[str, str]]) -> None:
    """Takes up what some keys of storage hold: all of them as the page opens, and then any that another tab changes."""
    with _rebasing_history(session):
        session.shelf.restock(stored)
    session.classrooms.restock(stored)


def reconcile(session: Session, clashes: Sequence[tuple[str, str, str, str]]) -> Reply:
    """Makes the writes that storage turned back. Each clash holds the arguments of `Shelf.reconcile`."""
    with _rebasing_history(session):
        return Reply(effects=[session.shelf.reconcile(*clash) for clash in clashes])


@contextmanager
def _rebasing_history(session: Session) -> Iterator[None]:
    """Carries another tab's changes into the history, so that Undo takes back only what was done in this one."""
    before = dict(session.shelf.entries)
    yield

    def rebased(key: str, old: Shelved | None) -> Shelved | None:
        base, theirs = before.get(key), session.shelf.entries.get(key)
        if old and base and theirs and base != theirs and old.text == base.text == theirs.text:
            return merged(base, old, theirs)
        return old

    for checkpoint in (*session.history.past, *session.history.future):
        checkpoint.shelf = {key: rebased(key, old) for key, old in checkpoint.shelf.items()}
