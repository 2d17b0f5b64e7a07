"""Recording what an action changes, and bringing it back. It compares before with after, so no command need help."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from crobarium.app.history import Checkpoint, Moment, Stage
from crobarium.app.stage import Performance
from crobarium.spec.spec import Adjustment
from crobarium.world.controls import Scope
from crobarium.world.replies import Reply, sentences
from crobarium.world.strokes import Stroke

if TYPE_CHECKING:
    from crobarium.app.session import Session

T = TypeVar("T")


def recorded(session: "Session", label: str, action: Callable[[], Reply], cause: Performance | None = None) -> Reply:
    """Runs an action, and keeps whatever it changed for Undo. If that is a loss, the reply offers Undo.

    What a show does by itself has that show as its `cause`, and joins the action that began it.
    """
    reply, checkpoint = _watched(session, label, action)
    if not checkpoint:
        return reply
    history = session.history
    if first := next((old for old in history.past if cause and old.began is cause), None):
        first.shelf = {**checkpoint.shelf, **first.shelf}
        first.is_loss |= checkpoint.is_loss
        if checkpoint.world and not first.world:
            first.world = checkpoint.world
            history.cache(checkpoint.world)
    else:
        history.record(checkpoint)
    offers = checkpoint.is_loss and not reply.offer and (checkpoint.world or not cause)
    return replace(reply, offer="undo") if offers else reply


def undo(session: "Session") -> Reply:
    history = session.history
    if not history.past:
        return Reply("There is nothing to undo")
    return replace(_travel(session, history.past, history.future, "Undone"), offer="redo")


def redo(session: "Session") -> Reply:
    history = session.history
    if not history.future:
        return Reply("There is nothing to redo")
    return replace(_travel(session, history.future, history.past, "Redone"), offer="undo")


def _travel(session: "Session", stack: list[Checkpoint], other_stack: list[Checkpoint], verb: str) -> Reply:
    """Brings a stack's last checkpoint back, and keeps what that replaces on the other."""
    checkpoint = stack[-1]
    reply, replaced = _watched(session, checkpoint.label, lambda: _bring_back(session, checkpoint, verb))
    stack.pop()
    session.history.push(other_stack, replaced)
    return reply


def _bring_back(session: "Session", checkpoint: Checkpoint, verb: str) -> Reply:
    stage = checkpoint.stage or _stage_of(session)
    was_on = session.performance
    if checkpoint.world:
        session.return_to(checkpoint.world)
    for world, text in checkpoint.stands.items():
        session.classrooms.put_back(world, text)
    effects = [effect for key, entry in checkpoint.shelf.items() for effect in session.shelf.revert(key, entry)]
    if stage.performance and stage.performance is not was_on:
        effects += session.perform(stage.performance).effects
    session.performance = stage.performance
    if stage.performance and stage.performance.show.position != stage.position:
        stage.performance.show.go_to(stage.position)
    if (inspector := session.world.inspector) and inspector.followed != stage.followed:
        inspector.follow(stage.followed)
        session.instance.painted = None
    session.notes = stage.notes
    session.instance.adjust({name: value for name, value in checkpoint.settings.items() if name in session.values})
    return Reply(f"{verb}: {checkpoint.label}", effects)


def _stage_of(session: "Session") -> Stage:
    performance, inspector = session.performance, session.world.inspector
    position = performance.show.position if performance else None
    return Stage(performance, position, inspector.followed if inspector else None, session.notes)


def _watched(session: "Session", label: str, action: Callable[[], Reply]) -> tuple[Reply, Checkpoint]:
    instance = session.instance
    world = Moment.of(instance, session.goal)
    changes = instance.spec.changes
    time = instance.world.tick, session.goal
    shown = instance.values_of(Scope.VIEW, Scope.PAGE)
    shelf = dict(session.shelf.entries)
    stands = session.classrooms.stands()
    stage = _stage_of(session)

    reply = action()

    is_replaced = session.instance is not instance
    made = [change for _, change in instance.spec.changes[-1:] + instance.spec.changes[len(changes) :]]
    is_changed = instance.spec.changes is not changes
    checkpoint = Checkpoint(
        label,
        world=world if is_replaced or is_changed or time != (instance.world.tick, session.goal) else None,
        settings={name: value for name, value in shown.items() if session.values.get(name) != value},
        shelf=_replaced(shelf, session.shelf.entries),
        stands={name: text or "" for name, text in _replaced(stands, session.classrooms.stands()).items()},
        stage=stage if is_replaced or stage != _stage_of(session) else None,
        began=session.performance if session.performance is not stage.performance else None,
    )
    was_on = stage.performance
    farewell = was_on.farewell if was_on and was_on.unfinished and was_on is not session.performance else ""
    overwrote = is_changed and not all(isinstance(change, Adjustment | Stroke) for change in made)
    checkpoint.is_loss = is_replaced or overwrote or bool(farewell) or any(checkpoint.shelf.values())
    effects = [*reply.effects, *map(session.classrooms.storing, checkpoint.stands)]
    return replace(reply, message=sentences(reply.message, farewell), effects=effects), checkpoint


def _replaced(before: Mapping[str, T], after: Mapping[str, T]) -> dict[str, T | None]:
    """What each key that has changed held before."""
    return {key: before.get(key) for key in before.keys() | after.keys() if before.get(key) != after.get(key)}
