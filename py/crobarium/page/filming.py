"""The frames of a video of what is on the screen. They come from a copy, so filming leaves the original alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.scene.scene import Scene
from crobarium.scene.show import Show, Theme
from crobarium.spec.carrying import from_the_start
from crobarium.spec.instance import Instance, open

FRAME_RATE = 30
"""Frames a second."""
GIF_STRIDE = 3
"""Ticks between a GIF's frames."""
VIDEO_SIZE = 1080
GIF_SIZE = 480
MOST_GIF_TICKS = 3600
USUAL_LOOP = 150
"""Ticks, in a world that has no natural loop."""
LONGEST_DISSOLVE = 20


def dissolve_of(count: int) -> int:
    """Over how many of a loop's frames its end dissolves into its beginning."""
    return min(LONGEST_DISSOLVE, count // 3)


@dataclass(frozen=True)
class Film:
    frames: Iterator[Scene]
    """Without end."""
    count: int
    dissolve: int
    """How many more a loop takes, to dissolve into its first."""
    size: int
    stride: int
    tick: int
    """The world's, in the first frame."""


def film(session: Session, is_gif: bool = False) -> Film:
    """A film of the world from now on, or of its natural loop, or of the battle on the stage from its start."""
    instance = session.instance
    loops = bool(session.values["video_loop"])
    stride = GIF_STRIDE if is_gif else 1
    ticks = int(session.values["video_seconds"]) * FRAME_RATE
    if session.performance and session.on_screen:
        if session.performance.again is None:
            raise InputError("Only the artwork and battles can be filmed. Go back to the artwork first.")
        frames = _of_show(session.performance.again(), session.world.look.theme(), stride)
    else:
        if loops and (natural := instance.mint.loop):
            ticks = len(natural)
            instance = open(from_the_start(instance))
        else:
            instance = open(instance.whole_spec, instance.snapshot())
        frames = _of_world(instance, stride)
    if is_gif and ticks > MOST_GIF_TICKS:
        raise InputError(f"A GIF is at most {MOST_GIF_TICKS // FRAME_RATE} seconds long.")
    count = ticks // stride
    return Film(
        frames, count, dissolve_of(count) * loops, GIF_SIZE if is_gif else VIDEO_SIZE, stride, instance.world.tick
    )


def _of_world(instance: Instance, stride: int) -> Iterator[Scene]:
    while True:
        yield instance.frame()
        instance.advance(stride)


def _of_show(show: Show, theme: Theme, stride: int) -> Iterator[Scene]:
    while True:
        yield show.scene(theme)
        for _ in range(stride):
            if not show.over:
                show.step()
