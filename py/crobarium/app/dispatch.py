"""The one dispatcher. Every key, tap, menu, script and Python call that gives a command comes through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from crobarium.app.context import Context
from crobarium.core.errors import InputError, quoted
from crobarium.world.replies import Reply, reveal
from crobarium.world.rows import Command, Given, Setting


def press(context: Context, name: str, by: int = 1, given: Given = "") -> Reply:
    """Does what a row's key does: runs a command, or steps a setting `by` 1 or -1."""
    row = context.instance.rows.get(name)
    if isinstance(row, Command):
        return _run(context, row, given)
    if not isinstance(row, Setting):
        raise InputError(f"This world has no command called {quoted(name)}.")
    reply = set_value(context, name, row.stepped(context.values[name], by))
    # What it has to show is in the menus.
    return Reply(reply.message, [reveal(row.page, name)]) if row.readout and row.page else reply


def set_value(context: Context, name: str, given: object) -> Reply:
    """Changes a setting to a value as a user spelled it."""
    setting = context.instance.setting(name)
    value = setting.parse(given)
    with _undoable(context, setting.destroys and value != context.values[name]):
        context.change({name: value})
    return Reply(f"{setting.label}: {setting.show(value, context.values)}")


def _run(context: Context, command: Command[Any], given: Given) -> Reply:
    if command.pack:
        command.pack.require()
    if not callable(command.run):
        return Reply(effects=[command.run])
    with _undoable(context, command.destroys):
        return command.run(context, given)


@contextmanager
def _undoable(context: Context, destroys: bool) -> Iterator[None]:
    """If the work within destroys anything and succeeds, Undo can bring the world's brain back."""
    world = context.instance.world_name
    brain = context.brains.text() if destroys and context.world.brains else ""
    yield
    if brain:
        context.history.record(world, brain)
        context.shelf.renew_autosave_key()
