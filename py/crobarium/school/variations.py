"""Variations: a stand shifted, mirrored and turned, with the pupil facing each way. A quarter are held out."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from crobarium.core.dice import Dice
from crobarium.core.grid import NEAR, SYMMETRIES, reflected
from crobarium.school.stands import Offset, Stand

_NUDGES = ((0, 0), *NEAR)
_FACINGS = 7
"""Six directions, and at rest."""


@dataclass(frozen=True)
class Variation:
    pieces: tuple[tuple[Offset, str], ...]
    """With the pupil at (0, 0)."""
    facing: int

    @cached_property
    def key(self) -> int:
        """Made from the layout, so that one reached in two ways can't be both trained on and held out."""
        return zlib.crc32(repr((self.pieces, self.facing)).encode())

    @property
    def held_out(self) -> bool:
        return self.key % 4 == 0

    def places(self, *kinds: str) -> list[Offset]:
        return [offset for offset, kind in self.pieces if kind in kinds]


def as_drawn(stand: Stand) -> Variation:
    """At rest, unturned and unshifted."""
    return next(_distinct(stand, [_FACINGS - 1]))


def every_variation(stand: Stand) -> Iterator[Variation]:
    return _distinct(stand, range(_count(stand)))


def some_variations(stand: Stand, seed: str, count: int, held_out: bool) -> list[Variation]:
    """At most `count`, all different."""
    dice, total = Dice.of(seed).fork(stand.name), _count(stand)
    numbers = (dice.roll("variation", draw) % total for draw in range(24 * count))
    return list(islice((one for one in _distinct(stand, numbers) if one.held_out == held_out), count))


def _count(stand: Stand) -> int:
    loose: int = len(_NUDGES) ** sum(kind in stand.shift for kind in stand.pieces.values())
    return _FACINGS * SYMMETRIES * loose


def _distinct(stand: Stand, numbers: Iterable[int]) -> Iterator[Variation]:
    seen = set()
    for number in numbers:
        if (variation := _numbered(stand, number)) and variation not in seen:
            seen.add(variation)
            yield variation


def _numbered(stand: Stand, number: int) -> Variation | None:
    """None if two pieces would share a cell."""
    number, facing = divmod(number, _FACINGS)
    number, symmetry = divmod(number, SYMMETRIES)
    pieces = {}
    for (q, r), kind in stand.pieces.items():
        number, nudge = divmod(number, len(_NUDGES)) if kind in stand.shift else (number, 0)
        pieces[q + _NUDGES[nudge][0], r + _NUDGES[nudge][1]] = kind
    if len(pieces) < len(stand.pieces):
        return None
    pupil_q, pupil_r = next(offset for offset, kind in pieces.items() if kind == "pupil")
    turned = ((reflected((q - pupil_q, r - pupil_r), symmetry), kind) for (q, r), kind in pieces.items())
    return Variation(tuple(sorted(turned)), facing)
