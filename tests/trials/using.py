"""Starting the trials, and painting on them, as a user would."""

import numpy as np

from crobarium.app import dispatch
from crobarium.app.session import Session
from crobarium.trials.look import placed
from tests.samples import HASH

BUILT_IN = 0.45 + 0.3j
APART = [complex(x, y) for y in (0.6, 0.75, 0.9) for x in (0.1, 0.3, 0.5, 0.7, 0.9)]
"""Places far enough from each other, and from the built-in source, to take a source each."""


def trials(**settings):
    return Session(HASH, {"world": "trials", **settings}.items())


def field_of(session):
    return session.world.simulation.trial.field


def layers(session):
    field = field_of(session)
    return [layer.tolist() for layer in (field.safe, field.barrier, field.source, field.dormant, field.doses)]


def stroke(session, brush, *places):
    """Paints at places of the field, and gives the message."""
    session.set("brush", brush)
    return dispatch.draw(session, placed(np.array(places, complex)).tolist(), begins=True).message


def scribble(session):
    """Uses every brush, and erases some of the east zone and of a stone."""
    field = field_of(session)
    stroke(session, "eraser", 0.9 + 0.1j, field.places[field.barrier & ~field.border][0])
    stroke(session, "zone", 0.1 + 0.1j, 0.7 + 0.5j)
    stroke(session, "barrier", *np.linspace(0.2 + 0.4j, 0.6 + 0.5j, 30))
    stroke(session, "radiation", *APART[:2])
    return session
