"""Checks of what a program hands to the API, and of the extras that it needs."""

import operator
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias

from crobarium.core.errors import InputError, quoted
from crobarium.core.limits import MEGABYTE

AnyPath: TypeAlias = str | os.PathLike[str]
_EXTRAS = {
    "render": ("av", "PIL", "pydyf", "resvg_py"),
    "notebook": ("anywidget", "PIL", "resvg_py"),
    "rl": ("gymnasium", "pettingzoo"),
}


def whole_number(name: str, given: Any, least: int, most: int) -> int:
    """An argument as an int. Raises InputError unless it is a whole number within these bounds."""
    if isinstance(given, bool) or not isinstance(given, SupportsIndex) or not least <= operator.index(given) <= most:
        raise InputError(f"{name} is a whole number from {least} to {most:,}, not {quoted(repr(given))}.")
    return operator.index(given)


def read_file(path: Path, limit: int) -> bytes:
    """Reads a file, or standard input for `-`. Raises InputError if it has over `limit` bytes."""
    if str(path) == "-" and sys.stdin.closed:
        raise InputError("Standard input can be read only once, so only one argument can be -.")
    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit // MEGABYTE} MB.")
    return data


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _EXTRAS[extra]))


def require_extra(extra: str, purpose: str, error: type[Exception] = ImportError) -> None:
    """Raises the error, with what to install, unless an extra's libraries are there."""
    if not has_extra(extra):
        raise error(f"{purpose} needs the {extra} extra: pip install 'crobarium[{extra}]'")
