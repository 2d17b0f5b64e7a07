"""Saves: a whole world in one file.

It is a zip. `save.json` holds the version, the hash, the settings, the recipe, each array's type and shape, and a
SHA-256 over all of it; each array is a file of raw little-endian bytes.
"""

import base64
import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from crobarium.app.recipe import Recipe
from crobarium.core.arrays import Array
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.core.limits import MEGABYTE, SAVE_LIMIT
from crobarium.core.values import Values

VERSION = 1
FORMAT = "crobarium save"
_MANIFEST = "save.json"
_ZIP_START = b"PK\x03\x04"
_ZIP_START_IN_BASE_64 = b"UEsDB"
_MALFORMED = (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RuntimeError, EOFError)


@dataclass(frozen=True)
class Snapshot:
    """All that there is to a running world: what a save holds."""

    token: str
    settings: Values
    arrays: Mapping[str, Array]
    recipe: Recipe


def write(snapshot: Snapshot) -> bytes:
    """The bytes of a save file."""
    files = {name: array.tobytes() for name, array in snapshot.arrays.items()}
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "hash": snapshot.token,
        "settings": snapshot.settings,
        "recipe": snapshot.recipe.as_json(),
        "arrays": {name: [array.dtype.str, array.shape] for name, array in snapshot.arrays.items()},
    }
    sealed = json.dumps({**manifest, "sha256": _seal(manifest, files)}).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in {_MANIFEST: sealed, **files}.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


def read(data: bytes) -> Snapshot:
    """What a save file holds. It may come in base 64, which is what a page that can't download offers."""
    if len(data) > SAVE_LIMIT:
        raise InputError(f"That save is over the limit of {SAVE_LIMIT // MEGABYTE} MB.")
    with reporting_damage():
        if _ZIP_START_IN_BASE_64 in data[:16]:
            data = base64.b64decode(data)
        if not data.startswith(_ZIP_START):
            raise InputError("That file is not a Crobarium save.")
        if not zipfile.is_zipfile(io.BytesIO(data)):
            raise InputError("That save is cut short: its end is missing.")
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _unpack(archive)


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Turns whatever goes wrong with a save's contents into one message for the user."""
    try:
        yield
    except InputError:
        raise
    except (*_MALFORMED, zipfile.BadZipFile, zlib.error, OSError):
        raise InputError("That save has been altered or damaged.") from None


def _unpack(archive: zipfile.ZipFile) -> Snapshot:
    if sum(entry.file_size for entry in archive.infolist()) > SAVE_LIMIT:
        raise InputError(f"That save is over the limit: it would unpack to more than {SAVE_LIMIT // MEGABYTE} MB.")
    manifest = json_of(_member(archive, _MANIFEST).decode()) if _MANIFEST in archive.namelist() else {}
    if manifest.get("format") != FORMAT:
        raise InputError("That file is not a Crobarium save.")
    if manifest["version"] > VERSION:
        raise InputError(f"That save is of version {manifest['version']}, newer than this program's {VERSION}.")
    files = {name: _member(archive, name) for name in manifest["arrays"]}
    if manifest.pop("sha256") != _seal(manifest, files):
        raise ValueError("the seal is broken")
    arrays = {
        name: np.frombuffer(files[name], kind).reshape(shape) for name, (kind, shape) in manifest["arrays"].items()
    }
    # Not every released save says how its world came about.
    recipe = Recipe.from_json(manifest["recipe"]) if "recipe" in manifest else Recipe(whole=False)
    return Snapshot(manifest["hash"], manifest["settings"], arrays, recipe)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    # Asking for a size stops a file that lies about its own from unpacking without end.
    with archive.open(name) as stream:
        return stream.read(archive.getinfo(name).file_size + 1)


def _seal(manifest: dict[str, Any], files: dict[str, bytes]) -> str:
    sha = hashlib.sha256(json.dumps(manifest).encode())
    for data in files.values():
        sha.update(data)
    return sha.hexdigest()
