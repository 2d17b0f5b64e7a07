"""The frames of a video of what is on the screen. They come from a copy, so filming leaves the original alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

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
GROWING_FRAMES = 255
RESTING_FRAMES = 45
"""A film of a picture growing takes ten seconds, and ends by resting on it."""
LONGEST_GROWTH = 3000
"""Ticks."""


def dissolve_of(length: int) -> int:
    """Over how many of a loop's frames its end dissolves into its beginning."""
    return min(LONGEST_DISSOLVE, length // 3)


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
    length = ticks // stride
    return Film(
        frames, length, dissolve_of(length) * loops, GIF_SIZE if is_gif else VIDEO_SIZE, stride, instance.world.tick
    )


def growth(session: Session) -> Film:
    """A time-lapse from the first mark to the finished picture, with all that the user has put into it."""
    spec = session.instance.whole_spec
    last_change = max((tick for tick, _ in spec.changes), default=0)
    if spec.origin or last_change > LONGEST_GROWTH:
        spec, last_change = from_the_start(session.instance), 0
    instance = open(spec)
    span = max(instance.mint.preview_tick, last_change and last_change + GROWING_FRAMES // 2)

    def frames() -> Iterator[Scene]:
        for number in count(1):
            # Most of a picture comes early, so time runs slowly at first.
            instance.run_to(round(span * min(1, number / GROWING_FRAMES) ** 1.5))
            yield instance.frame()

    return Film(frames(), GROWING_FRAMES + RESTING_FRAMES, 0, VIDEO_SIZE, 1, span)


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
