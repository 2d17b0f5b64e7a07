"""The pictures that the page ships: one for its loading screen and for chats, and thumbnails of hands and worlds."""

from urllib.parse import urlencode

from PIL import Image, ImageOps

import crobarium
from crobarium.seabed.hands import shipped
from crobarium.seabed.world import PREVIEW
from crobarium.spec.worlds import WORLDS
from tools.setup import ROOT

DOOR = crobarium.hash_of("seabed 0")
DOOR_SIZE = 1200
SAMPLE = crobarium.hash_of("h 13")
THUMBNAIL = 128
DETAIL = (40, 560, 360, 880)
"""The part of the sample, at 900 pixels, in which a hand is plainest."""
WORLD_SIZE = 330, 220


def paint() -> None:
    door = crobarium.open(DOOR, world="seabed", dark=True)
    door.step(PREVIEW)
    door.image(DOOR_SIZE).save(ROOT / "static" / "door.jpg", quality=58, progressive=True)
    strip = Image.new("L", (THUMBNAIL * len(shipped.descriptions()), THUMBNAIL))
    for place, hand in enumerate(shipped.descriptions()):
        world = crobarium.open(SAMPLE, world="seabed", cells=50, brain=hand, dark=True, palette="#fff,#bbb,#ddd")
        world.step(PREVIEW // 2)
        detail = world.image(900).crop(DETAIL).convert("L").resize((THUMBNAIL, THUMBNAIL), Image.Resampling.LANCZOS)
        strip.paste(detail, (place * THUMBNAIL, 0))
    strip.save(ROOT / "static" / "hands.webp", quality=60)
    strip = Image.new("RGB", (WORLD_SIZE[0] * len(WORLDS), WORLD_SIZE[1]))
    for place, (name, kind) in enumerate(WORLDS.items()):
        world = crobarium.open(f"?{urlencode({'hash': DOOR, 'world': name, **kind.door})}")
        world.step(PREVIEW if name == "seabed" else 500)
        strip.paste(ImageOps.fit(world.image(660), WORLD_SIZE, Image.Resampling.LANCZOS), (place * WORLD_SIZE[0], 0))
    strip.save(ROOT / "static" / "worlds.webp", quality=70)
