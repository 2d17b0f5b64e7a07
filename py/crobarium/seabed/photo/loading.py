"""Giving a session a photo, and giving it back to the page to be cropped."""

import base64
from typing import Any

import numpy as np

from crobarium.app.session import Session
from crobarium.app.undoing import recorded
from crobarium.core.values import Value, Values
from crobarium.seabed.photo.crop import WHOLE, own_aspect, window
from crobarium.seabed.photo.pixels import planes_of, rgb_of, small_copy
from crobarium.world.pictures import PICTURE
from crobarium.world.replies import Reply, sentences
from crobarium.world.settings import ratio_of

LEAST_SHOWN = 0.7
"""The world keeps its shape if that shows this much of a photo, and otherwise takes the photo's."""


def load_picture(session: Session, width: int, height: int, rgba: bytes) -> Reply:
    """Starts the seabed on upright sRGB pixels. It is one step for Undo."""
    copy = small_copy(width, height, rgba)
    changes: dict[str, Value] = {"world": "seabed", PICTURE: copy, "crop": WHOLE, "paused": False}
    if min(window(copy, WHOLE, ratio_of(session.values.get("aspect", "1:1")))[2:]) < LEAST_SHOWN:
        changes["aspect"] = own_aspect(copy)

    def load() -> Reply:
        return Reply(sentences("Drawing your photo", session.restart(changes)))

    return recorded(session, "The photo", load)


def for_cropping(values: Values) -> dict[str, Any]:
    """The small copy at half its size, and the part of it that is drawn."""
    copy = str(values[PICTURE])
    light, blue, red = planes_of(copy)
    rgb = rgb_of(np.dstack([light[::2, ::2], blue, red]))
    rgba = np.dstack([rgb, np.full(red.shape, 255)]).astype(np.uint8)
    height, width = red.shape
    shown = window(copy, str(values["crop"]), ratio_of(values["aspect"]))
    return {"width": width, "height": height, "rgba": base64.b64encode(rgba.tobytes()).decode(), "window": shown}
