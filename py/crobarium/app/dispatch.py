"""The one dispatcher. Every key, tap, menu, script and Python call that gives a command comes through here."""

import math
from collections.abc import Iterable
from typing import Any

from crobarium.app.context import Context
from crobarium.app.undoing import recorded
from crobarium.core.errors import InputError, quoted
from crobarium.world.controls import Command, Given, Impact, Setting
from crobarium.world.replies import Reply, reveal
from crobarium.world.sections import Page


def press(context: Context, name: str, by: int = 1, given: Given = "", undoable: bool = True) -> Reply:
    """Does what a row's key does: runs a command, or steps a setting `by` 1 or -1.

    What a timer presses is not `undoable`, or a wall's history would hold nothing else.
    """
    row = context.instance.controls.get(name)
    if isinstance(row, Command):
        return _run(context, row, given, undoable)
    if not isinstance(row, Setting):
        raise InputError(f"This world has no command called {quoted(name)}.")
    return set_value(context, name, row.stepped(context.values[name], by))


def set_value(context: Context, name: str, given: object) -> Reply:
    """Changes a setting to a value as a user spelled it."""
    setting = context.instance.setting(name)
    value = setting.parse(given)

    def change() -> Reply:
        context.change({name: value})
        return Reply(f"{setting.label}: {setting.show(value, context.values)}")

    return recorded(context, setting.label, setting.impact, change)


def tap(context: Context, point: complex) -> Reply:
    """A tap on the picture goes to the show that is on the screen, or else follows the creature there."""

    def touch() -> Reply:
        if show := context.on_screen:
            show.tap(point)
        elif context.world.inspector and context.world.inspector.follow_at(point):
            return Reply(effects=[reveal(Page.DIAGNOSTICS, "report")])
        return Reply()

    return recorded(context, "A piece of your stand", Impact.NONE, touch)


def draw(context: Context, points: Iterable[complex], begins: bool) -> Reply:
    """Part of a stroke, which paints if the world's brush is in hand. Undo takes back a whole stroke at once."""

    def paint() -> Reply:
        return Reply(context.instance.paint(points))

    if begins:
        context.stroke_is_kept = False
    if context.stroke_is_kept:
        return paint()
    painting = context.instance.painting
    reply = recorded(context, "A stroke of the brush", Impact.ALTERS, paint)
    context.stroke_is_kept = context.instance.painting != painting
    return reply


def catch_up(context: Context, seconds: float = math.inf) -> list[str]:
    """Runs toward the tick that a command has asked for, for at most so long. On arriving, gives any complaints."""
    replay = context.replay
    if replay and replay.run(context.instance, seconds):
        context.replay = None
        context.repaint()
        return replay.complaints
    return []


def _run(context: Context, command: Command[Any], given: Given, undoable: bool) -> Reply:
    if command.pack:
        command.pack.require()
    run = command.run
    if not callable(run):
        return Reply(effects=[run])
    if not undoable or command.impact is Impact.TRAVELS:
        return run(context, given)
    return recorded(context, command.label, command.impact, lambda: run(context, given))
