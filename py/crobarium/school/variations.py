"""Variations: a stand shifted, mirrored and turned, with the pupil facing each way. A quarter are held out."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

from crobarium.core.dice import Dice
from crobarium.core.grid import NEAR, SYMMETRIES, reflected
from crobarium.school.stands import Offset, Stand

_NUDGES = ((0, 0), *NEAR)
_FACINGS = 7
"""Six directions, and at rest."""
_HELD_OUT_ONE_IN = 4
_DRAWS_EACH = 24
"""Draws allowed for each variation wanted. Many are repeats, overlaps, or on the wrong side of the split."""
_reflected = cache(reflected)


@dataclass(frozen=True)
class Variation:
    """One way to set out a stand."""

    pieces: tuple[tuple[Offset, str], ...]
    """With the pupil at (0, 0)."""
    facing: int

    @cached_property
    def key(self) -> int:
        """A checksum of the layout, so that one reached in two ways can't be both trained on and held out."""
        return zlib.crc32(repr((self.pieces, self.facing)).encode())

    @property
    def held_out(self) -> bool:
        """Whether it is kept for exams."""
        return self.key % _HELD_OUT_ONE_IN == 0

    def places(self, *kinds: str) -> list[Offset]:
        return [offset for offset, kind in self.pieces if kind in kinds]


def as_drawn(stand: Stand) -> Variation:
    """The stand as its map shows it: unturned, unshifted, and with the pupil at rest."""
    return next(_distinct(stand, [_FACINGS - 1]))


def every_variation(stand: Stand) -> Iterator[Variation]:
    return _distinct(stand, range(_count(stand)))


def some_variations(stand: Stand, seed: str, count: int, held_out: bool) -> list[Variation]:
    """At most `count` different variations, picked by the seed from those held out or from the others."""
    dice = Dice.of(seed).fork(stand.name)
    total = _count(stand)
    numbers = (dice.roll("variation", draw) % total for draw in range(_DRAWS_EACH * count))
    wanted = (variation for variation in _distinct(stand, numbers) if variation.held_out == held_out)
    return list(islice(wanted, count))


def _count(stand: Stand) -> int:
    """How many numbers `_numbered` tells apart. Some give the same variation, and some none."""
    loose: int = len(_NUDGES) ** sum(kind in stand.shift for kind in stand.pieces.values())
    return _FACINGS * SYMMETRIES * loose


def _distinct(stand: Stand, numbers: Iterable[int]) -> Iterator[Variation]:
    seen = set()
    for number in numbers:
        variation = _numbered(stand, number)
        if variation and variation not in seen:
            seen.add(variation)
            yield variation


def _numbered(stand: Stand, number: int) -> Variation | None:
    """Reads a number's digits as a facing, a symmetry and each nudge. None if two pieces would share a cell."""
    number, facing = divmod(number, _FACINGS)
    number, symmetry = divmod(number, SYMMETRIES)
    pieces = {}
    for (q, r), kind in stand.pieces.items():
        nudge = 0
        if kind in stand.shift:
            number, nudge = divmod(number, len(_NUDGES))
        nudge_q, nudge_r = _NUDGES[nudge]
        pieces[q + nudge_q, r + nudge_r] = kind
    if len(pieces) < len(stand.pieces):
        return None
    pupil_q, pupil_r = next(offset for offset, kind in pieces.items() if kind == "pupil")
    turned = ((_reflected((q - pupil_q, r - pupil_r), symmetry), kind) for (q, r), kind in pieces.items())
    return Variation(tuple(sorted(turned)), facing)
