"""What giving a picture means to a program, the command line and a project: the seabed, in the picture's shape."""

from collections.abc import Mapping

from crobarium.core.errors import InputError
from crobarium.lab.arguments import require_extra
from crobarium.mint.token import hash_from_text
from crobarium.spec.worlds import SEABED
from crobarium.world.pictures import PICTURE, PREFIX, SETTING, is_fingerprint

USUAL_HASH = hash_from_text("photo")
"""It draws a picture that is given with no hash."""


def with_picture(settings: Mapping[str, object], photo: object) -> dict[str, object]:
    """These settings, with a photo's small copy and what that implies. `photo` is a path, a Pillow image or None."""
    if photo is None or photo == "":
        return dict(settings)
    if is_fingerprint(photo):
        return {**settings, PICTURE: photo}
    if str(settings.get("world", SEABED)).strip().lower() != SEABED:
        raise InputError(f"A picture needs world={SEABED}.")
    from crobarium.seabed.photo.crop import WHOLE, own_aspect
    from crobarium.seabed.photo.world import CROP

    copy = str(SETTING.parse(photo)) if isinstance(photo, str) and photo.startswith(PREFIX) else _read(photo)
    aspect = own_aspect(copy, str(CROP.parse(settings.get("crop", WHOLE))))
    return {"world": SEABED, "aspect": aspect, **settings, PICTURE: copy}


def _read(photo: object) -> str:
    require_extra("render", "Reading a picture", InputError)
    from crobarium.lab.photos import copy_of

    return copy_of(photo)
