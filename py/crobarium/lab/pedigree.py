"""Who was born of whom. It outlasts the log of events, so that a family tree reaches back to its founders."""

from array import array
from collections.abc import Collection, Mapping
from typing import NamedTuple

from crobarium.core.errors import InputError
from crobarium.lab.newick import newick

MOST_BIRTHS = 2_000_000
"""They take 48 MB. Beyond this, lines that have died out are dropped."""


class Kin(NamedTuple):
    parent: int
    born: int
    """The world's tick just before it appeared, or else when it was first seen."""


class Pedigree:
    def __init__(self, founders: Mapping[int, Kin]) -> None:
        self._ids, self._parents, self._born = (array("q") for _ in range(3))
        self._room = MOST_BIRTHS
        self._has_extinct = True
        self.add(dict(sorted(founders.items())), founders)

    def add(self, newborn: Mapping[int, Kin], living: Collection[int]) -> None:
        self._ids.extend(newborn)
        self._parents.extend(kin.parent for kin in newborn.values())
        self._born.extend(kin.born for kin in newborn.values())
        if len(self._ids) > self._room:
            self._drop_extinct(living)

    def _drop_extinct(self, living: Collection[int]) -> None:
        wanted = set(living)
        # A parent comes before its children.
        for id, parent in zip(reversed(self._ids), reversed(self._parents), strict=True):
            if id in wanted:
                wanted.add(parent)
        rows = [row for row, id in enumerate(self._ids) if id in wanted]
        columns = self._ids, self._parents, self._born
        self._ids, self._parents, self._born = (array("q", (column[row] for row in rows)) for column in columns)
        self._room = max(MOST_BIRTHS, 2 * len(rows))
        self._has_extinct = False

    def newick(self, living: Collection[int], extinct: bool) -> str:
        """The tree of everyone or, without `extinct`, of the living and their ancestors."""
        if extinct and not self._has_extinct:
            raise InputError(f"Extinct lines are kept for only {MOST_BIRTHS:,} births. Use newick(extinct=False).")
        kin = {id: (parent, born) for id, parent, born in zip(self._ids, self._parents, self._born, strict=True)}
        return newick(kin, kin if extinct else living)
