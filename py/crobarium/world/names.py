"""The names that people give brains: tidying one, and keeping any two apart."""

import hashlib
import unicodedata
from collections.abc import Iterable
from itertools import count

from crobarium.mint.token import visible

LONGEST_NAME = 60


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def tidy(name: str) -> str:
    """A name on one line, with nothing invisible in it."""
    return " ".join(visible(name).split())


def folded(name: str) -> str:
    """A name as it is compared. Two that a reader would take for one are the same."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


class Names:
    """Some names, no two of which are alike.

    >>> names = Names(["Rex"])
    >>> names.claim("rex"), names.claim("Rex"), "REX 2" in names
    ('rex 2', 'Rex 3', True)
    """

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(folded, taken))

    def __contains__(self, name: str) -> bool:
        return folded(name) in self._taken

    def claim(self, wanted: str) -> str:
        """Takes a name, with a number after it if need be."""
        name = tidy(wanted)[:LONGEST_NAME]
        if name in self:
            numbered = (f"{name[: LONGEST_NAME - len(f' {number}')]} {number}" for number in count(2))
            name = next(each for each in numbered if each not in self)
        self._taken.add(folded(name))
        return name
