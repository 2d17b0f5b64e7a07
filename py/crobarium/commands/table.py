"""Gathers the rows that every world is offered. An instance keeps those that its world is capable of.

To add a command, add a `Command` and its handler to one of these files. Then `python3 build.py docs tables` puts it in
`docs/commands.md`, which also shows the keys that are taken. `tests/app/test_adding.py` has a small example.
"""

from crobarium.commands import (
    battles,
    brains,
    challenges,
    contests,
    following,
    hands,
    league,
    mints,
    painting,
    school,
    sharing,
    shelf_file,
    shelving,
    viewing,
)

_SUBJECTS = (
    mints,
    viewing,
    painting,
    following,
    hands,
    brains,
    shelving,
    shelf_file,
    challenges,
    contests,
    battles,
    league,
    school,
    sharing,
)
SHARED_ROWS = [row for subject in _SUBJECTS for row in subject.CONTROLS]
