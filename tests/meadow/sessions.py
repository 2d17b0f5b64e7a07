"""Small meadows for tests."""

from crobarium.app.session import Session
from tests.samples import HASH


def visit(ticks=0, **settings):
    """A session in a small meadow, run for a while."""
    session = Session(HASH, {"world": "meadow", "cells": 24, **settings}.items())
    session.advance(ticks)
    return session
