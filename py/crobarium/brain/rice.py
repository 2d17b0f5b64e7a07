"""Rice codes: small whole numbers in few bits. Each is its high part in unary and its low bits as they are."""

import struct

import numpy as np

from crobarium.core.arrays import Ints, counting

_HEADER = struct.Struct("<IBI")
"""How many numbers there are, how many low bits each has, and how many bytes follow."""
_LOW_BITS_LIMIT = 24


def encode(numbers: Ints) -> bytes:
    """Packs non-negative numbers, split into high and low wherever gives the fewest bits.

    Example:
        >>> numbers, rest = decode(encode(np.array([3, 0, 12])) + b"more")
        >>> numbers.tolist(), rest
        ([3, 0, 12], b'more')
    """
    low_bits = min(range(_LOW_BITS_LIMIT), key=lambda bits: int((numbers >> bits).sum()) + bits * len(numbers))
    stops = np.cumsum((numbers >> low_bits) + 1)
    unary = np.zeros(int(stops[-1]) if len(numbers) else 0, np.uint8)
    unary[stops - 1] = 1
    low = (numbers[:, None] >> counting(low_bits) & 1).astype(np.uint8)
    packed = np.packbits(np.concatenate([low.ravel(), unary])).tobytes()
    return _HEADER.pack(len(numbers), low_bits, len(packed)) + packed


def decode(data: bytes) -> tuple[Ints, bytes]:
    """The numbers at the start of `data`, and what follows them. Raises ValueError if they are malformed."""
    if len(data) < _HEADER.size:
        raise ValueError("no header")
    count, low_bits, size = _HEADER.unpack_from(data)
    end = _HEADER.size + size
    bits = np.unpackbits(np.frombuffer(data[_HEADER.size : end], np.uint8))
    stops = np.flatnonzero(bits[min(len(bits), count * low_bits) :]).astype(np.int64)
    if len(stops) != count or low_bits >= _LOW_BITS_LIMIT:
        raise ValueError("wrong count")
    numbers = (np.diff(stops, prepend=-1) - 1) << low_bits
    for bit, column in enumerate(bits[: count * low_bits].reshape(count, low_bits).T):
        numbers |= column.astype(np.int64) << bit
    return numbers, data[end:]


def fold(signed: Ints) -> Ints:
    """Makes signed numbers fit for `encode`: 0, -1, 1, -2... become 0, 1, 2, 3..."""
    return np.where(signed < 0, -2 * signed - 1, 2 * signed)


def unfold(folded: Ints) -> Ints:
    """The inverse of `fold`."""
    return np.where(folded & 1, -(folded + 1) // 2, folded // 2)
