"""Giving a session a photo, and giving it back to the page to be cropped."""

import base64
from typing import Any

import numpy as np

from crobarium.app.session import Session
from crobarium.app.undoing import recorded
from crobarium.core.values import Values
from crobarium.seabed.photo.crop import WHOLE, window
from crobarium.seabed.photo.pixels import planes_of, rgb_of, small_copy
from crobarium.world.pictures import PICTURE
from crobarium.world.replies import Reply, sentences
from crobarium.world.settings import ratio_of


def load_picture(session: Session, width: int, height: int, rgba: bytes) -> Reply:
    """Starts the seabed on upright sRGB pixels, in the shape that the world has. It is one step for Undo."""
    changes: Values = {"world": "seabed", PICTURE: small_copy(width, height, rgba), "crop": WHOLE, "paused": False}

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
