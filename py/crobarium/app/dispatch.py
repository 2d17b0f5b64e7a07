"""What a user can do to a session: press a control, set a value, tap or draw. Each is recorded for Undo."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from crobarium.app.undoing import recorded
from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value
from crobarium.world.controls import Command, Given, Setting
from crobarium.world.replies import Reply, reveal, sentences
from crobarium.world.sections import Page
from crobarium.world.strokes import Stroke

if TYPE_CHECKING:
    from crobarium.app.session import Session


def press(session: "Session", name: str, by: int = 1, given: Given = "") -> Reply:
    """Does what a control's key does: runs a command, or steps a setting `by` 1 or -1."""
    control = session.instance.controls.get(name)
    if control is None:
        raise InputError(f"This world has no command called {quoted(name)}.")
    if by not in (1, -1):
        raise InputError(f"A setting is stepped by 1 or -1, not {quoted(by)}.")
    if isinstance(control, Command) and not control.undoable:
        return run(session, name, by, given)
    return recorded(session, control.label, lambda: run(session, name, by, given))


def run(session: "Session", name: str, by: int = 1, given: Given = "") -> Reply:
    """The same, with no record. Timers use it, or a wall's history would hold nothing else."""
    control = session.instance.controls[name]
    if isinstance(control, Setting):
        return _change(session, control, control.stepped(session.values[name], by))
    assert isinstance(control, Command)
    if control.pack:
        control.pack.require()
    return control.run(session, given) if callable(control.run) else Reply(effects=[control.run])


def set_value(session: "Session", name: str, given: object) -> Reply:
    """Changes a setting to a value as a user spelled it."""
    setting = session.instance.schema.setting(name)
    value = setting.parse(given)
    return recorded(session, setting.label, lambda: _change(session, setting, value))


def _change(session: "Session", setting: Setting, value: Value) -> Reply:
    left_behind = session.change({setting.name: value})
    return Reply(sentences(f"{setting.label}: {setting.show(value, session.values)}", left_behind))


def tap(session: "Session", point: complex) -> Reply:
    """A tap on the picture goes to the show that is on the screen, or else follows the creature there."""
    show = session.on_screen

    def touch() -> Reply:
        if show:
            show.tap(point)
        elif session.world.inspector and session.world.inspector.follow_at(point):
            return Reply(effects=[reveal(Page.CLOSER, "report")])
        return Reply()

    return recorded(session, show.tap_label if show else "Following", touch)


def draw(session: "Session", points: Iterable[complex], begins: bool) -> Reply:
    """Part of a stroke, which paints if a tool is in hand. Undo takes back a whole stroke at once."""
    instance = session.instance
    brush = instance.world.brush
    if brush is None or (tool := brush.tool) is None:
        return Reply()
    before = next((change for _, change in reversed(instance.spec.changes) if isinstance(change, Stroke)), None)
    goes_on = not begins and before is not None and before.tool == tool
    stroke = Stroke.through(tool, points, brush.spacing, before if goes_on else None)
    if not stroke.points:
        return Reply()
    if brush.grows:
        session.change({"paused": False})
    if goes_on:
        return Reply(instance.make(stroke))
    return recorded(session, "A stroke", lambda: Reply(instance.make(stroke)))
