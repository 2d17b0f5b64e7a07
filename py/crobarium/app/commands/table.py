"""Gathers the rows that every world is offered. An instance keeps those that its world is capable of."""

from crobarium.app.commands import battles, brains, following, mints, school, sharing, shelving, viewing

SHARED_ROWS = [
    row for subject in (mints, viewing, following, brains, shelving, battles, school, sharing) for row in subject.ROWS
]
