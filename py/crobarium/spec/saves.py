"""Saves: a whole world in one file.

It is a zip. `save.json` holds the version, the hash, the settings, the recipe, any project, each array's type and
shape, and a SHA-256 over all of it; each array is a file of raw little-endian bytes. The recipe is the `fields` of a
link's fragment, whether they are the `whole` way from tick 0, and whether the world had a `policy`.
"""

import base64
import hashlib
import io
import json
import math
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.core.arrays import Array
from crobarium.core.errors import InputError
from crobarium.core.files import json_of, text_of
from crobarium.core.limits import BRAIN_LIMIT, MEGABYTE, SAVE_LIMIT
from crobarium.core.values import spelled
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.mint.reading import Link
from crobarium.spec.instance import Instance, open
from crobarium.spec.links import BRAIN, PAINTING, WAS, fields_of
from crobarium.spec.reading import read_fields
from crobarium.spec.spec import Snapshot, Spec
from crobarium.world.checks import require

VERSION = 2
FORMAT = "crobarium save"
NEEDS_A_POLICY = "That world was moved by a policy, so it goes on only in Python: crobarium.load(path, policy=…)."
MANIFEST_LIMIT = BRAIN_LIMIT + MEGABYTE
"""Its recipe may hold a brain."""
MOST_WRAPPINGS = 2
"""How many more zips a save file may be inside."""
_MOST_SHRINKING = 100
"""A save is packed already, so a file that a zip shrinks by more times than this is not one."""
_MANIFEST = "save.json"
_MANIFEST_PATH = re.compile(r"(?:.*[/\\])?save\.json")
_CLUTTER = re.compile(r"(?:^|[/\\])(?:__MACOSX[/\\]|\._|\.DS_Store$|$)")
"""Folders, and what macOS adds to a zip."""
_NUMBER_TYPE = re.compile(r"[<|][biufc][0-9]{1,2}")
_MOST_DIMENSIONS = 8
_ENCRYPTED = 1
"""The bit of a zip entry's flags."""
_NOT_A_SAVE = "That file is not a Crobarium save."
_ZIP_START = b"PK\x03\x04"
_ZIP_START_IN_BASE_64 = b"UEsDB"
_MALFORMED = (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RuntimeError, EOFError)


def save(instance: Instance, more: Mapping[str, Array] | None = None) -> bytes:
    """The bytes of a save file, with any `more` arrays that a program keeps beside its world."""
    spec = instance.spec
    arrays = {**instance.world.arrays(), **(more or {})}
    files = {name: array.tobytes() for name, array in arrays.items()}
    fields = fields_of(spec)
    is_whole = not spec.origin and sum(len(text) for _, text in fields) < BRAIN_LIMIT // 2
    if not is_whole:
        fields = [field for field in fields if field[0] == BRAIN]
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "hash": spec.hash,
        "settings": instance.values,
        "recipe": {"fields": fields, "whole": is_whole, "policy": spec.has_policy},
        "arrays": {name: [array.dtype.str, array.shape] for name, array in arrays.items()},
    }
    if spec.project != NO_PROJECT:
        manifest["project"] = spec.project.as_json()
    sealed = json.dumps({**manifest, "sha256": _seal(manifest, files)}).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in {_MANIFEST: sealed, **files}.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


def load(data: bytes) -> tuple[Instance, Mapping[str, Array]]:
    """The world in a save file, and all the arrays that were saved. Raises InputError if it is damaged."""
    manifest, arrays = _read(data)
    with reporting_damage():
        project = Project.from_json(manifest["project"]) if "project" in manifest else NO_PROJECT
        settings = read_fields(Link(manifest["hash"], []), manifest["settings"], project).spec
        recipe = manifest["recipe"] if manifest["version"] > 1 else _first_recipe(manifest, settings, arrays)
        fields = [(name, spelled(value)) for name, value in settings.settings.items()]
        fields += [(str(name), str(text)) for name, text in recipe["fields"]]
        reading = read_fields(Link(settings.hash, fields), project=project)
        require(not reading.faults, "its recipe can't be followed")
        snapshot = Snapshot(arrays, len(reading.spec.changes))
        is_whole = recipe["whole"] and not recipe["policy"]
        spec = replace(reading.spec, origin=None if is_whole else snapshot, has_policy=bool(recipe["policy"]))
        return open(spec, snapshot), arrays


def _first_recipe(manifest: dict[str, Any], spec: Spec, arrays: Mapping[str, Array]) -> dict[str, Any]:
    """The recipe of a save of version 1, which may have none, and whose painting is only in its arrays."""
    recipe = manifest.get("recipe", {"brain": "", "changes": [], "whole": False})
    painting = open(spec, Snapshot(arrays, 0)).painting
    fields = [(name, text) for name, text in ((BRAIN, recipe["brain"]), (PAINTING, painting)) if text]
    fields += [(WAS, f"{change['tick']}:{change['name']}:{change['before']}") for change in recipe["changes"]]
    return {"fields": fields, "whole": recipe["whole"], "policy": False}


def _read(data: bytes) -> tuple[dict[str, Any], dict[str, Array]]:
    """A save's manifest and arrays, even if it has been unpacked into a folder and zipped again, or zipped whole.

    It may come in base 64, which is what a page that can't download offers.
    """
    if len(data) > SAVE_LIMIT:
        raise InputError(f"That save is over the limit of {SAVE_LIMIT // MEGABYTE} MB.")
    with reporting_damage():
        if _ZIP_START_IN_BASE_64 in data[:16]:
            data = base64.b64decode(data)
        for _ in range(1 + MOST_WRAPPINGS):
            with _opened(data) as archive:
                if manifests := [name for name in archive.namelist() if _MANIFEST_PATH.fullmatch(name)]:
                    path = _MANIFEST if _MANIFEST in manifests else _only(manifests)
                    return _unpack(archive, path.removesuffix(_MANIFEST))
                data = _wrapped_save(archive)
    raise InputError(f"That file is a zip inside over {MOST_WRAPPINGS} others. Unzip it first.")


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Turns whatever goes wrong with a save's contents into one message for the user."""
    try:
        yield
    except InputError:
        raise
    except (*_MALFORMED, zipfile.BadZipFile, zlib.error, OSError):
        raise InputError("That save has been altered or damaged.") from None


def _opened(data: bytes) -> zipfile.ZipFile:
    if not data.startswith(_ZIP_START):
        raise InputError(_NOT_A_SAVE)
    if not zipfile.is_zipfile(io.BytesIO(data)):
        raise InputError("That save is cut short: its end is missing.")
    return zipfile.ZipFile(io.BytesIO(data))


def _only(names: list[str]) -> str:
    if len(names) > 1:
        raise InputError(f"That zip holds {len(names):,} saves. Unzip it, and open one.")
    if not names:
        raise InputError(_NOT_A_SAVE)
    return names[0]


def _wrapped_save(archive: zipfile.ZipFile) -> bytes:
    """The save file in a zip: the one that is named so, or else the only file."""
    names = [name for name in archive.namelist() if not _CLUTTER.search(name)]
    name = names[0] if len(names) == 1 else _only([name for name in names if name.endswith(".crobarium")])
    entry = archive.getinfo(name)
    _check_size(entry.file_size)
    if entry.file_size > _MOST_SHRINKING * entry.compress_size:
        raise InputError(_NOT_A_SAVE)
    return _member(archive, name)


def _check_size(unpacked: int) -> None:
    if unpacked > SAVE_LIMIT:
        raise InputError(f"That save is over the limit: it would unpack to more than {SAVE_LIMIT // MEGABYTE} MB.")


def _manifest(archive: zipfile.ZipFile, path: str) -> dict[str, Any]:
    if archive.getinfo(path).file_size > MANIFEST_LIMIT:
        raise InputError(f"That save's {_MANIFEST} is over the limit of {MANIFEST_LIMIT // MEGABYTE} MB.")
    manifest: dict[str, Any] = json_of(text_of(_member(archive, path)))
    if manifest.get("format") != FORMAT:
        raise InputError(_NOT_A_SAVE)
    if manifest["version"] > VERSION:
        raise InputError(f"That save is of version {manifest['version']}, newer than this program's {VERSION}.")
    return manifest


def _size_of(kind: str, shape: list[int]) -> int:
    """The bytes in an array. Raises ValueError if no save has one of this type and shape."""
    require(_NUMBER_TYPE.fullmatch(kind), "an array is not of numbers")
    require(len(shape) <= _MOST_DIMENSIONS, "an array has too many dimensions")
    require(all(type(side) is int and 0 <= side <= SAVE_LIMIT for side in shape), "an array has no such shape")
    return np.dtype(kind).itemsize * math.prod(shape)


def _unpack(archive: zipfile.ZipFile, folder: str) -> tuple[dict[str, Any], dict[str, Array]]:
    """The save in one folder of a zip. No array is unpacked until all are of the sizes that the manifest gives."""
    manifest = _manifest(archive, folder + _MANIFEST)
    sizes = {name: archive.getinfo(folder + name).file_size for name in manifest["arrays"]}
    _check_size(sum(sizes.values()))
    require(sizes == {name: _size_of(*form) for name, form in manifest["arrays"].items()}, "an array's size is wrong")
    files = {name: _member(archive, folder + name) for name in sizes}
    if manifest.pop("sha256") != _seal(manifest, files):
        raise ValueError("the seal is broken")
    arrays = {
        name: np.frombuffer(files[name], kind).reshape(shape) for name, (kind, shape) in manifest["arrays"].items()
    }
    return manifest, arrays


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("That zip has a password. Unzip it first.")
    # The page has no other method, and no other can be stopped at a size.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("That zip is not packed by Deflate, the usual method. Zip it again with that.")
    # Asking for a size stops a file that lies about its own from unpacking without end.
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _seal(manifest: dict[str, Any], files: dict[str, bytes]) -> str:
    sha = hashlib.sha256(json.dumps(manifest).encode())
    for data in files.values():
        sha.update(data)
    return sha.hexdigest()
