"""Nothing flashes more than three times a second, by WCAG's measure: a rise and a fall of a tenth in luminance."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from crobarium.cli.drawing.commands import fresh_hashes
from crobarium.cli.starts import Start
from tests.samples import HASH, hashes

GIDDY = [("Psychedelic", "pulsing"), ("Phase Speed", "giddy")]
PULSING = next(filter(lambda token: Start(token, {}).has(GIDDY), fresh_hashes("flash")))
SEABED = f"hash={hashes(6)[-1]}&world=seabed&cells=50"
"""One that is grazed in every ninth of its picture."""
SCENES = {
    "pulsing wild": (f"hash={PULSING}", [270, 330]),
    "pulsing free wild": (f"hash={PULSING}&rules=free", [270, 330]),
    "shoals, as one spell of prints gives way to the next": (f"hash={HASH}&rules=free&series=2", [500, 570]),
    "meadow": (f"hash={HASH}&world=meadow", [270, 330]),
    "trials": (f"hash={HASH}&world=trials", [270, 330]),
    "growing seabed": (SEABED, [270, 330]),
    "seabed that sinks and starts again": (SEABED, [1400, 1530]),
}
"""The query of each, and the ticks between which it is filmed."""
FILM = """async ([first, last]) => {
    const canvas = document.querySelector("canvas"), frames = [];
    const small = new OffscreenCanvas(60, 60).getContext("2d");
    await crobarium.step(first, { paint: false });
    for (let tick = first; tick < last; tick++) {
        await crobarium.step(1);
        small.drawImage(canvas, 0, 0, 60, 60);
        frames.push([...small.getImageData(0, 0, 60, 60).data].join());
    }
    return frames;
}"""


def flashes(luminances):
    swings, rising, low, high = 0, None, luminances[0], luminances[0]
    for value in luminances:
        low, high = min(low, value), max(high, value)
        if (rising is not True and value - low >= 0.1) or (rising is not False and high - value >= 0.1):
            swings, rising, low, high = swings + 1, bool(value - low >= 0.1 and not rising), value, value
    return swings // 2


def test_the_measure_counts_a_strobe():
    assert flashes([0.1, 0.5] * 5 + [0.1]) == 5


@pytest.mark.parametrize(("query", "ticks"), SCENES.values(), ids=SCENES)
def test_no_ninth_of_the_picture_flashes(visit, query, ticks):
    page = visit(f"?{query}&paused=1", viewport={"width": 240, "height": 240})
    pixels = np.array([frame.split(",") for frame in page.evaluate(FILM, ticks)], float).reshape(-1, 3, 20, 3, 20, 4)
    ninths = ((pixels[..., :3] / 255) ** 2.2 @ [0.2126, 0.7152, 0.0722]).mean(axis=(2, 4)).reshape(-1, 9)
    assert np.ptp(ninths, axis=0).all()
    seconds = sliding_window_view(ninths, 30, axis=0).reshape(-1, 30)
    assert max(map(flashes, seconds)) <= 3
