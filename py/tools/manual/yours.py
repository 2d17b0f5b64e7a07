"""The picture of words, a drawing and a photo."""

import numpy as np
from PIL import Image

import crobarium
from crobarium.seabed.world import PREVIEW
from tools.bench.photos import PHOTOS
from tools.manual import PICTURES

SIDE = 520
GAP = 8


def paint() -> None:
    written = crobarium.open(crobarium.hash_of("a1"), world="seabed", words="Maya")
    drawn = crobarium.open(crobarium.hash_of("a4"), world="seabed", water=True)
    turns = np.linspace(0, 2.6, 120)
    spiral = (0.04 + 0.11 * turns) * np.exp(2j * np.pi * turns) + 0.5 + 0.45j
    drawn.draw(zip(spiral.real, spiral.imag, strict=True))
    drawn.draw(zip(0.1 + turns * 0.31, 0.88 + 0.025 * np.sin(turns * 7), strict=True), "broad", 0)
    cat = crobarium.open(picture=PHOTOS / "cat.jpg", aspect="1:1", fidelity=25)
    strip = Image.new("RGB", (3 * (SIDE + GAP) - GAP, SIDE), "white")
    for place, world in enumerate([written, drawn, cat]):
        world.step(PREVIEW)
        strip.paste(world.image(SIDE), (place * (SIDE + GAP), 0))
    strip.save(PICTURES / "yours.webp", quality=80)
