"""Which brain stands for the user in a world, and what it and its offspring are called.

The living brain changes with every lesson, and so could never keep a name or a record. A brain on the shelf does.
"""

import re

from crobarium.app.session import Ancestry, Session
from crobarium.app.shelved import Origin
from crobarium.world.brains import NamedBrain
from crobarium.world.names import LONGEST_NAME

_TRAINING = re.compile(r" \((coached|autotrained|drilled)\)( \d+)?$")


def named_brain(session: Session) -> NamedBrain | None:
    """The brain on the shelf that the world's is, or has grown from: the last to be shelved from it or given to it."""
    shelf, cast = session.shelf, session.instance.spec.cast
    for ancestor in (session.note(Ancestry).shelved, cast.lead if cast else None):
        entry = shelf.holding(ancestor.text, ancestor.name) if ancestor else None
        # Everyone has the stock brains, so a friend's name for one is not the user's.
        if entry and (entry.origin is Origin.OWN or not session.instance.brain_kind.name_of(entry.text)):
            return entry.brain
    entry = shelf.holding(session.brains.text())
    return entry.brain if entry and entry.origin is Origin.OWN else None


def offspring_name(parent: NamedBrain | None, training: str) -> str:
    """What to call a brain after some training, such as "coached". With no parent, it is nothing.

    >>> offspring_name(NamedBrain("", "Rex (drilled) 2"), "coached")
    'Rex (coached)'
    """
    if parent is None:
        return ""
    ending = f" ({training})"
    return _TRAINING.sub("", parent.name)[: LONGEST_NAME - len(ending)] + ending
