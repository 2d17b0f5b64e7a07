"""Lists of whole numbers as a line of letters and digits, and a whole brain as such lists.

The line is `Crobe`, the version, `x`, four digits of length, the body, and `Eborc`. The body is base 62 of
Rice-coded lists and a CRC-32.
"""

import string
import zlib
from collections.abc import Iterable

import numpy as np

from crobarium.brain import rice
from crobarium.brain.network import HUNDREDTH, Activation, Network, Shape
from crobarium.core.arrays import Ints

WHOLE = 1
"""The version that holds every weight."""
END = "Eborc"
LENGTH_DIGITS = 4
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_BASE = len(_DIGITS)
_BLOCK_BYTES = 32
_BLOCK_DIGITS = 43
"""The fewest digits that hold a block."""
_CRC_BYTES = 4


def pack_whole(brain: Network) -> str:
    """Four lists: the shape, every weight in hundredths, the gaps between those that are finer, and by how much."""
    weights = brain.weights.astype(np.int64)
    hundredths = (weights + HUNDREDTH // 2) // HUNDREDTH
    remainders = weights - hundredths * HUNDREDTH
    finer = np.flatnonzero(remainders).astype(np.int64)
    lists = (numbers_of(brain.shape), rice.fold(hundredths), gaps_between(finer), rice.fold(remainders[finer]))
    return line_of(WHOLE, encode(lists))


def unpack_whole(body: str) -> Network:
    """The inverse of `pack_whole`. Raises ValueError, OverflowError or IndexError if the body is damaged."""
    sizes, hundredths, gaps, remainders = lists_in(WHOLE, body, 4)
    weights = rice.unfold(hundredths) * HUNDREDTH
    weights[places_after(gaps)] += rice.unfold(remainders)
    return brain_of(shape_of(sizes), weights)


def encode(lists: Iterable[Ints]) -> bytes:
    return b"".join(map(rice.encode, lists))


def line_of(version: int, data: bytes) -> str:
    """Encoded lists, with their checksum, as a line."""
    # Padded so that the checksum ends the last block.
    data += bytes(-(len(data) + _CRC_BYTES) % _BLOCK_BYTES)
    data += _checksum(version, data)
    blocks = (data[at : at + _BLOCK_BYTES] for at in range(0, len(data), _BLOCK_BYTES))
    body = "".join(_to_base62(int.from_bytes(block), _BLOCK_DIGITS) for block in blocks)
    return f"Crobe{version}x{_to_base62(len(body), LENGTH_DIGITS)}{body}{END}"


def body_of(line: str) -> str:
    """The body of a line that is just as `line_of` wrote it."""
    return line.partition("x")[2][LENGTH_DIGITS:].removesuffix(END)


def lists_in(version: int, body: str, count: int) -> list[Ints]:
    """The first so many lists in a body. Raises ValueError or OverflowError if it is damaged."""
    blocks = (body[at : at + _BLOCK_DIGITS] for at in range(0, len(body), _BLOCK_DIGITS))
    data = b"".join(from_base62(block).to_bytes(_BLOCK_BYTES) for block in blocks)
    if _checksum(version, data[:-_CRC_BYTES]) != data[-_CRC_BYTES:]:
        raise ValueError("checksum")
    lists = []
    for _ in range(count):
        numbers, data = rice.decode(data)
        lists.append(numbers)
    return lists


def _checksum(version: int, data: bytes) -> bytes:
    """It starts from the version, so that no body can pass for one of another."""
    return zlib.crc32(data, version - WHOLE).to_bytes(_CRC_BYTES)


def numbers_of(shape: Shape) -> Ints:
    """The two activations, and the layers' sizes."""
    return np.array([shape.hidden, shape.output, *shape.sizes], np.int64)


def shape_of(numbers: Ints) -> Shape:
    # Two activations, and one layer too many at most: enough for Shape to refuse.
    hidden, output, *layers = numbers[: Shape.MOST_LAYERS + 3].tolist()
    return Shape(tuple(layers), Activation(hidden), Activation(output))


def brain_of(shape: Shape, weights: Ints) -> Network:
    """Raises ValueError unless the weights suit the shape, and fit 16 bits."""
    if len(weights) != shape.weight_count or (weights.astype(np.int16) != weights).any():
        raise ValueError("weights")
    return Network(shape, weights.astype(np.int16))


def gaps_between(places: Ints) -> Ints:
    """How many places are passed over before each of these, which are in order."""
    return np.diff(places, prepend=-1) - 1


def places_after(gaps: Ints) -> Ints:
    """The inverse of `gaps_between`."""
    return np.cumsum(gaps + 1) - 1


def _to_base62(number: int, digits: int) -> str:
    return "".join(_DIGITS[number // _BASE**place % _BASE] for place in reversed(range(digits)))


def from_base62(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    return number
