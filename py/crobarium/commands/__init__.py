"""The commands that worlds share, a file to a subject. Each mint lists those that it has, with its own.

To add one, write a handler and a `Command` in the file of its subject. `python3 build.py docs tables` then puts it in
`docs/commands.md`, which also shows the keys that are taken. Undo needs nothing from it.
"""

from crobarium.commands import brains, mints, printing, sharing, shelf_file, shelving, viewing

EVERY_WORLD = [*mints.CONTROLS, *viewing.CONTROLS, *sharing.CONTROLS, *printing.CONTROLS]
WITH_BRAINS = [*brains.CONTROLS, *shelving.CONTROLS, *shelf_file.CONTROLS]
