"""Films with no browser: video through PyAV, and GIF through Pillow. Either can be a seamless loop."""

import io
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain, islice

import av
from PIL import Image

from crobarium.cli.starts import Run
from crobarium.core.work import spread
from crobarium.lab.raster import Screen, layer_images
from crobarium.page.filming import FRAME_RATE, GIF_STRIDE, dissolve_of
from crobarium.scene.scene import Scene

CODECS = {".mp4": ("libx264", {"crf": "17", "preset": "fast"}), ".webm": ("libvpx-vp9", {"crf": "20", "cpu-used": "5"})}
AHEAD = 16
"""How many frames the workers are given at once."""


def frames_of(run: Run, count: int, stride: int, size: int, workers: Executor | None) -> Iterator[Image.Image]:
    """So many pictures of a run from where it stands, `stride` ticks apart."""

    def scenes() -> Iterator[Scene]:
        first = run.instance.world.tick
        for number in range(count):
            run.go_to(first + number * stride)
            yield run.instance.frame()

    coming = scenes()
    screen = None
    while batch := list(islice(coming, AHEAD)):
        screen = screen or Screen(batch[0], size)
        yield from map(screen.show, batch, spread(workers, partial(layer_images, size=size), batch))


def looped(frames: Iterable[Image.Image], count: int) -> Iterator[Image.Image]:
    """`count` frames whose last leads into their first. It takes `dissolve_of(count)` more than it gives."""
    frames = iter(frames)
    opening = list(islice(frames, dissolve_of(count)))
    yield from islice(frames, count - len(opening))
    for number, (early, late) in enumerate(zip(opening, frames, strict=True)):
        yield Image.blend(late, early, (number + 1) / (len(opening) + 1))


def video(frames: Iterable[Image.Image], kind: str, link: str) -> bytes:
    """Frames as MP4 or WebM, by the extension `kind`."""
    frames = iter(frames)
    first = next(frames)
    codec, options = CODECS[kind]
    output = io.BytesIO()
    with av.open(output, "w", format=kind.removeprefix(".")) as container:
        container.metadata["comment"] = link
        stream = container.add_stream(codec, rate=FRAME_RATE, options=options)
        assert isinstance(stream, av.VideoStream)
        # Encoders want even sides.
        stream.width, stream.height = (side + side % 2 for side in first.size)
        for frame in chain([first], frames):
            container.mux(stream.encode(av.VideoFrame.from_image(frame)))  # type: ignore[no-untyped-call]
        container.mux(stream.encode())
    return output.getvalue()


def gif(frames: Iterable[Image.Image], link: str) -> bytes:
    """Frames that are GIF_STRIDE ticks apart, as a GIF that repeats."""
    reduced = (frame.quantize(method=Image.Quantize.FASTOCTREE) for frame in frames)
    output = io.BytesIO()
    timing = {"duration": 1000 * GIF_STRIDE // FRAME_RATE, "loop": 0}
    next(reduced).save(output, "GIF", save_all=True, append_images=reduced, comment=link, **timing)
    return output.getvalue()
