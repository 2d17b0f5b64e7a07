"""Films with no browser: video through PyAV, and GIF through Pillow. Either can be a seamless loop."""

import io
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import av
from PIL import Image

from crobarium.cli.starts import Run
from crobarium.core.work import spread
from crobarium.lab.raster import Screen, layer_images
from crobarium.page.filming import FRAME_RATE, GIF_STRIDE, dissolve_of
from crobarium.scene.scene import Scene

CODECS = {".mp4": ("libx264", {"crf": "17", "preset": "fast"}), ".webm": ("libvpx-vp9", {"crf": "20", "cpu-used": "5"})}
COLOUR_TAGS = {"colorspace": "bt709", "color_primaries": "bt709", "color_trc": "iec61966-2-1", "color_range": "tv"}
"""The frames are sRGB. With no tags, a player would guess."""
MP4_LAYOUT = {"movflags": "+faststart+negative_cts_offsets", "use_editlist": "0"}
"""The index comes first, so that it plays as it downloads. Instagram also refuses an edit list."""
_TO_BT709 = {"dst_colorspace": "ITU709", "dst_color_range": "MPEG"}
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
    # Encoders want even sides.
    width, height = (side + side % 2 for side in first.size)
    # To move the index, FFmpeg opens the file again by its name.
    with TemporaryDirectory() as folder:
        path = Path(folder, f"film{kind}")
        with av.open(str(path), "w", options=MP4_LAYOUT if kind == ".mp4" else {}) as container:
            container.metadata["comment"] = link
            stream = container.add_stream(codec, rate=FRAME_RATE, options=options | COLOUR_TAGS)
            assert isinstance(stream, av.VideoStream)
            stream.width, stream.height = width, height
            for image in chain([first], frames):
                frame = av.VideoFrame.from_image(image)  # type: ignore[no-untyped-call]
                container.mux(stream.encode(frame.reformat(width, height, "yuv420p", **_TO_BT709)))
            container.mux(stream.encode())
        return path.read_bytes()


def gif(frames: Iterable[Image.Image], link: str) -> bytes:
    """Frames that are GIF_STRIDE ticks apart, as a GIF that repeats."""
    reduced = (frame.quantize(method=Image.Quantize.FASTOCTREE) for frame in frames)
    output = io.BytesIO()
    timing = {"duration": 1000 * GIF_STRIDE // FRAME_RATE, "loop": 0}
    next(reduced).save(output, "GIF", save_all=True, append_images=reduced, comment=link, **timing)
    return output.getvalue()
