"""Reading a photo, as phones and editors save one, into its small copy. Nothing else of the file is kept."""

import io
from collections.abc import Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from crobarium.core.errors import InputError
from crobarium.core.limits import MEGABYTE, PHOTO_LIMIT, PHOTO_PIXELS
from crobarium.lab.arguments import read_file
from crobarium.seabed.photo.pixels import small_copy
from crobarium.world.pictures import LARGEST_SIDE

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_TOO_LARGE = f"That picture is over the limit of {PHOTO_PIXELS // MEGABYTE} megapixels."
_PROFILED: Mapping[str, str] = {"L": "L", "LA": "L", "CMYK": "CMYK"}
"""The mode that a profile describes, where that is not RGB."""


def copy_of(photo: object) -> str:
    """The small copy of a file or a Pillow image. Raises InputError, which names the cause, if it can't be read."""
    if isinstance(photo, Image.Image):
        return _copy_of(photo)
    if not isinstance(photo, str | PathLike):
        raise InputError(f"A picture is a path or a Pillow image, not {type(photo).__name__}.")
    data = read_file(Path(photo), PHOTO_LIMIT)
    try:
        with _opened(data) as image:
            _check_size(image)
            # A JPEG can be decoded at a fraction of its size.
            image.draft(None, (LARGEST_SIDE, LARGEST_SIDE))
            return _copy_of(image)
    except InputError as error:
        raise InputError(f"{photo}: {error}") from None


def _opened(data: bytes) -> Image.Image:
    is_heif = data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS
    if is_heif:
        try:
            from pi_heif import register_heif_opener  # type: ignore[import-untyped]
        except ImportError:
            raise InputError("Reading HEIC needs pi-heif, which the render extra installs.") from None
        register_heif_opener()
    try:
        return Image.open(io.BytesIO(data), formats=FORMATS[-1:] if is_heif else FORMATS[:-1])
    except UnidentifiedImageError:
        raise InputError("That is not a JPEG, PNG, WebP or HEIC picture, or its start is damaged.") from None
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    except (OSError, ValueError):
        raise InputError("That picture is damaged or cut short.") from None


def _check_size(image: Image.Image) -> None:
    if image.width * image.height > PHOTO_PIXELS:
        raise InputError(_TOO_LARGE)


def _copy_of(image: Image.Image) -> str:
    _check_size(image)
    try:
        upright = _in_eight_bits(ImageOps.exif_transpose(image))
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("That picture is damaged or cut short.") from None
    upright.thumbnail((LARGEST_SIDE, LARGEST_SIDE), Image.Resampling.LANCZOS)
    return small_copy(*upright.size, _in_srgb(upright, image.info.get("icc_profile")).tobytes())


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that can be shrunk smoothly. Pillow would clip 16-bit grey, and not scale it."""
    if image.mode.startswith("I"):
        return Image.fromarray((np.clip(np.asarray(image), 0, 0xFFFF) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        return image.convert("LA" if image.mode in ("L", "LA") else "RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """As RGBA. A profile that can't be used is passed over, as browsers do."""
    plain = image.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            source = image.convert(_PROFILED.get(image.mode, "RGB"))
            srgb = ImageCms.createProfile("sRGB")
            if managed := ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode="RGB"):
                managed.putalpha(plain.getchannel("A"))
                return managed
    return plain
