"""Finding a network's arrays in a file: the JSON that `brain --json` prints, or numpy's `.npz`."""

import io
import re
import zipfile
import zlib
from typing import Any, NamedTuple

import numpy as np

from crobarium.core.errors import InputError
from crobarium.core.files import json_of, text_of, unfenced
from crobarium.core.limits import MEGABYTE

MOST_UNPACKED = 16 * MEGABYTE
"""Far more than the arrays of the largest network take."""
_ZIP_START = b"PK"
_NPY_START = b"\x93NUMPY"
_DAMAGE = (ValueError, EOFError, OSError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Arrays(NamedTuple):
    """As they were found, and yet to be checked."""

    weights: Any
    biases: Any
    activations: Any


def arrays_in(data: bytes | str) -> Arrays | None:
    """The arrays in a file, or None if it is neither an `.npz` nor a network's JSON."""
    if isinstance(data, bytes) and data.startswith(_ZIP_START):
        return _from_npz(data)
    if isinstance(data, bytes) and data.startswith(_NPY_START):
        raise InputError("That is one array. Save the weights and biases of every layer together, with numpy.savez.")
    text = unfenced(text_of(data)).strip()
    return _from_json(text) if re.search(r'"(weights|biases|layers)"\s*:', text) else None


def _from_json(text: str) -> Arrays:
    try:
        fields = json_of(text)
    except ValueError as error:
        raise InputError(f"That network's JSON is damaged or cut short: {error}.") from None
    for name in ("weights", "biases"):
        if name not in fields:
            raise InputError(f"That network's JSON has no “{name}”.")
    return Arrays(fields["weights"], fields["biases"], fields.get("activations"))


def _from_npz(data: bytes) -> Arrays:
    """Matrices are weights and vectors are biases, each in the order of the numbers in their names."""
    try:
        with np.load(io.BytesIO(data), allow_pickle=False) as file:
            too_large = sum(entry.file_size for entry in file.zip.infolist()) > MOST_UNPACKED
            arrays = {} if too_large else {name: np.asarray(file[name]) for name in sorted(file, key=_numbers_in)}
    except _DAMAGE:
        raise InputError("That .npz is damaged, or holds pickled objects. Save each layer as a plain array.") from None
    if too_large:
        raise InputError(f"That .npz is over the limit: it would unpack to more than {MOST_UNPACKED // MEGABYTE} MB.")
    activations = arrays.pop("activations", None)
    arrays.pop("layers", None)
    if strays := [name for name, array in arrays.items() if array.ndim not in (1, 2)]:
        raise InputError(f"That zip holds “{strays[0]}”, which is neither a matrix of weights nor a vector of biases.")
    weights, biases = ([array for array in arrays.values() if array.ndim == dimensions] for dimensions in (2, 1))
    return Arrays(weights, biases, None if activations is None else activations.tolist())


def _numbers_in(name: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]{1,9}", name)]
