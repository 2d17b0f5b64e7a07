"""Giving a session a photo."""

from crobarium.app.session import Session
from crobarium.app.undoing import recorded
from crobarium.core.values import Values
from crobarium.seabed.photo.crop import WHOLE
from crobarium.seabed.photo.pixels import small_copy
from crobarium.world.pictures import PICTURE
from crobarium.world.replies import Reply, sentences


def load_picture(session: Session, width: int, height: int, rgba: bytes) -> Reply:
    """Starts the seabed on upright sRGB pixels, in the shape that the world has. It is one step for Undo."""
    changes: Values = {"world": "seabed", PICTURE: small_copy(width, height, rgba), "crop": WHOLE, "paused": False}

    def load() -> Reply:
        return Reply(sentences("Drawing your photo", session.restart(changes)))

    return recorded(session, "The photo", load)
