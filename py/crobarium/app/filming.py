"""The frames of a video of what is on the screen. They come from a copy, so filming leaves the original alone."""

from collections.abc import Iterator

from crobarium.app.context import Context
from crobarium.app.instance import Instance
from crobarium.core.errors import InputError
from crobarium.scene.scene import Scene
from crobarium.scene.show import Show, Theme

FRAME_RATE = 30
"""Frames a second."""


def film(context: Context) -> Iterator[Scene]:
    """Frames without end: of the world from now on, or of the battle on the stage from its start."""
    if context.performance is None or context.on_screen is None:
        return _of_world(context.instance.restored(context.instance.snapshot()))
    if context.performance.again is None:
        raise InputError("Only the artwork and battles can be filmed. Go back to the artwork first.")
    return _of_show(context.performance.again(), context.world.look.theme())


def _of_world(instance: Instance) -> Iterator[Scene]:
    while True:
        yield instance.frame()
        instance.advance(1)


def _of_show(show: Show, theme: Theme) -> Iterator[Scene]:
    while True:
        yield show.scene(theme)
        if not show.over:
            show.step()
