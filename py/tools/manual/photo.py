"""The picture of one photo in three hands."""

from PIL import Image

import crobarium
from crobarium.seabed.world import PREVIEW
from tools.bench.photos import PHOTOS
from tools.manual import PICTURES

HANDS = ("comb", "coil", "ruler")
SIDE = 520
GAP = 8


def paint() -> None:
    strip = Image.new("RGB", (len(HANDS) * (SIDE + GAP) - GAP, SIDE), "white")
    for place, hand in enumerate(HANDS):
        world = crobarium.open(picture=PHOTOS / "cat.jpg", brain=hand, aspect="1:1", fidelity=25)
        world.step(PREVIEW)
        strip.paste(world.image(SIDE), (place * (SIDE + GAP), 0))
    strip.save(PICTURES / "photo.webp", quality=80)
