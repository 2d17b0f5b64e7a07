"""Keyed randomness: a draw is a pure function of a key, a stream name, a tick, an id and a draw number.

Nothing is consumed, so neither row order nor a new stream can move any other draw.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

import numpy as np

from crobarium.core.arrays import Floats, Ints, counting

T = TypeVar("T")

SPAN = 1 << 32
"""A roll is from 0 up to, but not including, this."""
_MASK = (1 << 64) - 1
# The constants of the SplitMix64 generator.
_GOLDEN = 0x9E3779B97F4A7C15
_FIRST = 0xBF58476D1CE4E5B9
_SECOND = 0x94D049BB133111EB


def _mix(word: int) -> int:
    """SplitMix64's finaliser, which scrambles one 64-bit word."""
    word &= _MASK
    word = (word ^ word >> 30) * _FIRST & _MASK
    word = (word ^ word >> 27) * _SECOND & _MASK
    return word ^ word >> 31


@lru_cache(maxsize=1024)
def _stream(key: bytes, name: str) -> int:
    return int.from_bytes(hashlib.sha256(key + name.encode()).digest()[:8], "little")


@dataclass(frozen=True)
class Dice:
    """A source of random numbers with no state. The same question always gets the same answer.

    Every draw names a stream, such as "wander". Draws that must differ need another name, id, tick or draw number.

    Example:
        >>> dice = Dice.of("a seed")
        >>> dice.whole("legs", 2, 8) == dice.whole("legs", 2, 8)
        True
        >>> dice.below("way", 6, ids=np.array([7, 8, 9]), tick=40).shape
        (3,)
    """

    key: bytes

    @classmethod
    def of(cls, text: str) -> "Dice":
        """The dice for a seed, such as a token's hash."""
        return cls(hashlib.sha256(text.encode(errors="replace")).digest())

    def fork(self, name: str) -> "Dice":
        """Independent dice for one part of the work."""
        return Dice(hashlib.sha256(self.key + b"/" + name.encode(errors="replace")).digest())

    def _start(self, name: str, tick: int, draw: int) -> int:
        return _mix(_mix(_stream(self.key, name) + tick * _GOLDEN) + draw * _GOLDEN)

    def rolls(self, name: str, ids: Ints, tick: int = 0, draw: int = 0) -> Ints:
        """A 32-bit number for each id, as int64 in the shape of `ids`.

        Args:
            name: The stream, which says what the numbers are for.
            ids: Whose they are. Use creatures' ids and not their rows, so that row order can't matter.
            tick: When they are drawn.
            draw: Tells apart several draws for one id in one tick.
        """
        word = ids.astype(np.uint64)
        word *= _GOLDEN
        word += self._start(name, tick, draw)
        word ^= word >> 30
        word *= _FIRST
        word ^= word >> 27
        word *= _SECOND
        word ^= word >> 31
        word >>= 32
        return np.asarray(word).view(np.int64)

    def roll(self, name: str, who: int = 0, tick: int = 0, draw: int = 0) -> int:
        """What `rolls` gives for one id."""
        return _mix(who * _GOLDEN + self._start(name, tick, draw)) >> 32

    def below(self, name: str, bound: int | Ints, ids: Ints, tick: int = 0, draw: int = 0) -> Ints:
        """A whole number from 0 up to, but not including, `bound` for each id."""
        return self.rolls(name, ids, tick, draw) * bound >> 32

    def fractions(self, name: str, count: int) -> Floats:
        """`count` numbers from 0 up to, but not including, 1."""
        return self.rolls(name, counting(count)) / SPAN

    def between(self, name: str, low: float = 0.0, high: float = 1.0) -> float:
        """One number from `low` up to, but not including, `high`."""
        return low + (high - low) * (self.roll(name) / SPAN)

    def whole(self, name: str, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + (self.roll(name) * (high - low + 1) >> 32)

    def pick(self, name: str, options: Sequence[T]) -> T:
        """One of the options, each as likely as any other."""
        return options[self.whole(name, 0, len(options) - 1)]

    def shuffled(self, name: str, items: Sequence[T]) -> list[T]:
        """The items in a random order, as a new list."""
        return [items[i] for i in sorted(range(len(items)), key=lambda i: self.roll(name, i))]
