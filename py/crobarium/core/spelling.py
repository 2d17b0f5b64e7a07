"""Telling what a misspelt name was meant to be. `difflib` could, but is not in the page's download."""

from collections.abc import Iterable, Sequence

_LONGEST_COMPARED = 40
_LETTERS_PER_SLIP = 7
"""A name may have one slip in it, and one more for each time that it is this long."""


def nearest(misspelt: object, spellings: Iterable[str]) -> str:
    """The closest of the spellings, in any case, however far off that is."""
    text = str(misspelt)[:_LONGEST_COMPARED].lower()
    return min(spellings, key=lambda spelling: edit_distance(text, spelling.lower()))


def slip_for(misspelt: str, spellings: Iterable[str]) -> str | None:
    """The spelling that this looks like a slip for, if any.

    >>> slip_for("drak", ["dark", "cells"]), slip_for("viewer", ["dark", "cells"])
    ('dark', None)
    """
    meant = nearest(misspelt, spellings)
    slips = edit_distance(misspelt[:_LONGEST_COMPARED].lower(), meant.lower())
    return meant if slips <= 1 + len(meant) // _LETTERS_PER_SLIP else None


def edit_distance(first: str, second: str) -> int:
    """The fewest letters to add, drop, change or swap with a neighbour, to turn one text into the other."""
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first, 1):
        above = rows[-1]
        row = [i]
        for j, other in enumerate(second, 1):
            distance = min(row[-1] + 1, above[j] + 1, above[j - 1] + (letter != other))
            if i > 1 and j > 1 and letter == second[j - 2] and first[i - 2] == other:
                distance = min(distance, rows[-2][j - 2] + 1)
            row.append(distance)
        rows.append(row)
    return rows[-1][-1]


def listed(words: Sequence[str], last_joint: str = "and") -> str:
    """Some words as a sentence lists them: "a, b and c"."""
    *most, last = words
    return f"{', '.join(most)} {last_joint} {last}" if most else last


def hint_for(given: str, names: Sequence[str]) -> str:
    """A sentence for someone who gave a name that isn't one of these."""
    meant = slip_for(given, names)
    return f"Did you mean {meant}?" if meant else f"The names are: {', '.join(names)}."
