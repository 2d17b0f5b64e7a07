"""Stands: small arenas with one task each, and how they are read from JSON and written to it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from importlib import resources
from typing import Any, TypeAlias

from crobarium.core.errors import InputError, quoted
from crobarium.core.files import json_of, unfenced
from crobarium.core.limits import MEGABYTE, STAND_LIMIT

Offset: TypeAlias = tuple[int, int]
"""Axial (q, r), from the map's top left."""

VERSION = 1
WIDEST = 21
"""Cells along a side of a map."""
MOST_TICKS = 600
MOST_LOOSE = 8
"""Pieces that may shift."""
OPEN = "."
LEGEND = {
    "@": "pupil",
    "#": "wall",
    "+": "stone",
    "o": "food",
    "X": "predator",
    "G": "guard",
    "*": "goal",
    "~": "water",
}
"""A stone is a wall that can be shifted apart from the others. A guard is a predator that lies in wait."""
GOALS = {"eat": "food", "drink": "water", "reach": "goal", "live": "pupil"}
"""Each goal, and the kind of piece that it needs. Every goal includes staying alive."""
_FIELDS = {"version": int, "name": str, "task": str, "goal": str, "ticks": int, "shift": list, "map": list}
_OPTIONAL = {"task": "", "shift": []}


@dataclass(frozen=True)
class Stand:
    """A map with one pupil on it, who has `ticks` ticks to meet one of GOALS. `task` says so in words."""

    name: str
    task: str
    goal: str
    ticks: int
    shift: tuple[str, ...]
    """The kinds whose pieces each move by up to a cell, from one variation to another."""
    pieces: Mapping[Offset, str]


def cell_offset(column: int, row: int) -> Offset:
    """The axial offset of a place on a map. Odd rows sit half a cell east."""
    return column - row // 2, row


def write_stand(stand: Stand) -> str:
    """A stand as the JSON that `read_stand` takes."""
    letters = {kind: letter for letter, kind in LEGEND.items()}
    width = max(q + r // 2 for q, r in stand.pieces) + 1
    height = max(r for _, r in stand.pieces) + 1
    rows = []
    for row in range(height):
        kinds = [stand.pieces.get(cell_offset(column, row), "") for column in range(width)]
        indent = " " * (row % 2)
        rows.append(indent + " ".join(letters.get(kind, OPEN) for kind in kinds))
    fields = {name: value for name, value in vars(stand).items() if name != "pieces"}
    return json.dumps({"version": VERSION, **fields, "map": rows}, indent=2, ensure_ascii=False) + "\n"


def read_stand(text: str, kinds: Collection[str]) -> Stand:
    """Reads a stand, and checks it.

    Args:
        text: JSON, which may be in a Markdown code fence.
        kinds: The kinds of piece that the world has.

    Raises:
        InputError: Names the field that is wrong.

    Example:
        >>> text = '{"version": 1, "name": "snack", "goal": "eat", "ticks": 5, "map": ["@ . o"]}'
        >>> read_stand(text, ["pupil", "food"]).pieces
        {(0, 0): 'pupil', (2, 0): 'food'}
    """
    fields = _fields(text)
    pieces = _pieces(fields["map"], kinds)
    goals = [goal for goal, needs in GOALS.items() if needs in kinds]
    if fields["goal"] not in goals:
        raise _fault("goal", f"should be one of {', '.join(goals)}, not {quoted(fields['goal'])}")
    if GOALS[fields["goal"]] not in pieces.values():
        raise _fault("goal", f"is {fields['goal']}, but the map has no {GOALS[fields['goal']]}")
    if not 1 <= fields["ticks"] <= MOST_TICKS:
        raise _fault("ticks", f"should be from 1 to {MOST_TICKS}")
    if stray := [kind for kind in fields["shift"] if not isinstance(kind, str) or kind not in kinds]:
        raise _fault("shift", f"should list kinds among {', '.join(kinds)}, not {quoted(stray[0])}")
    if sum(kind in fields["shift"] for kind in pieces.values()) > MOST_LOOSE:
        raise _fault("shift", f"covers more than {MOST_LOOSE} pieces")
    return Stand(fields["name"], fields["task"], fields["goal"], fields["ticks"], tuple(fields["shift"]), pieces)


def stands_in(package: str, kinds: Collection[str]) -> dict[str, Stand]:
    """The stands in a package's `stands` folder, by name, in the order of their files."""
    files = sorted((resources.files(package) / "stands").iterdir(), key=lambda file: file.name)
    stands = [read_stand(file.read_text("utf-8"), kinds) for file in files]
    return {stand.name: stand for stand in stands}


def _fault(field: str, trouble: str) -> InputError:
    return InputError(f"The stand's field “{field}” {trouble}.")


def _fields(text: str) -> dict[str, Any]:
    """A stand's JSON object, with defaults filled in and every field of the right type."""
    if len(text) > STAND_LIMIT:
        raise InputError(f"That text is over the limit for a stand, which is {STAND_LIMIT // MEGABYTE} MB.")
    bare = unfenced(text)
    if '"' not in bare:
        # A phone's keyboard curls every quote.
        bare = bare.replace("“", '"').replace("”", '"')
    try:
        given = json_of(bare)
    except json.JSONDecodeError as error:
        raise InputError(f"That stand is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except ValueError as error:
        raise InputError(f"That stand can't be read: {error}.") from None
    if not isinstance(given, dict):
        raise InputError(f"A stand is a JSON object with the fields {', '.join(_FIELDS)}.")
    fields: dict[str, Any] = _OPTIONAL | given
    # Some programs write 6 as 6.0.
    fields |= {name: int(value) for name, value in given.items() if isinstance(value, float) and value.is_integer()}
    if type(fields.get("version")) is int and fields["version"] > VERSION:
        raise InputError(f"That stand is of version {fields['version']}, newer than this program's {VERSION}.")
    if unknown := fields.keys() - _FIELDS.keys():
        raise InputError(f"A stand has no field {quoted(min(unknown))}. Its fields are {', '.join(_FIELDS)}.")
    for name, kind in _FIELDS.items():
        if type(fields.get(name)) is not kind:
            wanted = {int: "a whole number", str: "text", list: "a list"}[kind]
            raise _fault(name, f"should be {wanted}" if name in fields else "is missing")
    return fields


def _pieces(rows: list[Any], kinds: Collection[str]) -> dict[Offset, str]:
    if not all(isinstance(row, str) for row in rows):
        raise _fault("map", "should be a list of rows of text")
    letters = ["".join(row.split()) for row in rows]
    if len(letters) > WIDEST or any(len(line) > WIDEST for line in letters):
        raise _fault("map", f"is over {WIDEST} cells a side")
    pieces = {}
    for row, line in enumerate(letters):
        for column, letter in enumerate(line):
            if letter == OPEN:
                continue
            if LEGEND.get(letter) not in kinds:
                known = " ".join(known for known, kind in LEGEND.items() if kind in kinds)
                raise _fault("map", f"has {quoted(letter)} in row {row + 1}, which is not one of {OPEN} {known}")
            pieces[cell_offset(column, row)] = LEGEND[letter]
    pupils = list(pieces.values()).count("pupil")
    if pupils != 1:
        raise _fault("map", f"needs one pupil, @, and has {pupils}")
    return pieces
