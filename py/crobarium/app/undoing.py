"""Recording what an action changes, and bringing it back."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np

from crobarium.app.context import Context
from crobarium.app.history import Checkpoint
from crobarium.spec.saves import Snapshot
from crobarium.world.controls import Impact
from crobarium.world.replies import Reply, sentences

T = TypeVar("T")


def recorded(context: Context, label: str, impact: Impact, action: Callable[[], Reply]) -> Reply:
    """Runs an action, and keeps whatever it changed for Undo. If that is a loss, the reply offers Undo.

    The shelf, the stands and the stage are always watched. The world is, unless the impact is NONE.
    """
    reply, checkpoint = _watched(context, label, impact, action)
    if not checkpoint:
        return reply
    context.history.push(context.history.past, checkpoint)
    return replace(reply, offer="undo") if checkpoint.is_loss else reply


def undo(context: Context) -> Reply:
    history = context.history
    if not history.past:
        return Reply("There is nothing to undo")
    reply = _travel(context, history.past[-1], history.future, "Undone")
    return replace(reply, offer="redo" if history.future else "")


def redo(context: Context) -> Reply:
    history = context.history
    if not history.future:
        return Reply("There is nothing to redo")
    reply = _travel(context, history.future[-1], history.past, "Redone")
    return replace(reply, offer="undo" if history.past else "")


def _travel(context: Context, checkpoint: Checkpoint, other_stack: list[Checkpoint], verb: str) -> Reply:
    """Brings a checkpoint back, and keeps what that replaces on the other stack."""
    impact = Impact.DESTROYS if checkpoint.world else Impact.NONE
    reply, replaced = _watched(context, checkpoint.label, impact, lambda: _bring_back(context, checkpoint, verb))
    context.history.forget(checkpoint)
    if replaced:
        context.history.push(other_stack, replaced)
    return reply


def _bring_back(context: Context, checkpoint: Checkpoint, verb: str) -> Reply:
    if checkpoint.world:
        context.return_to(checkpoint.world)
    for world, text in checkpoint.stands.items():
        context.classrooms.put_stand(world, text)
    effects = [effect for key, entry in checkpoint.shelf.items() for effect in context.shelf.revert(key, entry)]
    if checkpoint.performance:
        effects += context.perform(checkpoint.performance).effects
    return Reply(f"{verb}: {checkpoint.label}", effects)


def _watched(context: Context, label: str, impact: Impact, action: Callable[[], Reply]) -> tuple[Reply, Checkpoint]:
    instance = context.instance
    world = None if impact is Impact.NONE else instance.snapshot()
    shelf = dict(context.shelf.entries)
    stands = context.classrooms.stands()
    performance = context.performance

    reply = action()

    if world and context.instance is instance and not context.replay and _same(world, instance.snapshot()):
        world = None
    shelved = _replaced(shelf, context.shelf.entries)
    built = {name: text or "" for name, text in _replaced(stands, context.classrooms.stands()).items()}
    stopped = performance if performance and performance.unfinished and performance is not context.performance else None
    is_loss = impact is Impact.DESTROYS or stopped is not None or any(shelved.values())

    message = sentences(reply.message, stopped.farewell) if stopped else reply.message
    effects = [*reply.effects, *map(context.classrooms.storing, built)]
    checkpoint = Checkpoint(label, is_loss, world, shelved, built, stopped)
    return replace(reply, message=message, effects=effects), checkpoint


def _replaced(before: Mapping[str, T], after: Mapping[str, T]) -> dict[str, T | None]:
    """What each key that has changed held before."""
    return {key: before.get(key) for key in before.keys() | after.keys() if before.get(key) != after.get(key)}


def _same(before: Snapshot, after: Snapshot) -> bool:
    if before.settings != after.settings or before.recipe != after.recipe:
        return False
    return all(np.array_equal(array, after.arrays[name]) for name, array in before.arrays.items())
