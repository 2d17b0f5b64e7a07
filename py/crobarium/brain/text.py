"""A brain as one line of letters and digits, which chat apps, Markdown and phone keyboards leave alone.

The line is `Crobe`, the version, `x`, four digits of length, the body, and `Eborc`. The body is base 62 of
four Rice-coded lists and a CRC-32: the two activations and the layer sizes, every weight in hundredths, the
gaps between the weights that are finer than that, and by how much they are.
"""

import re
import string
import zlib

import numpy as np

from crobarium.brain import rice
from crobarium.brain.network import HUNDREDTH, Activation, Brain, Shape
from crobarium.core.errors import InputError
from crobarium.core.limits import BRAIN_LIMIT, MEGABYTE

VERSION = 1
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_START = re.compile(r"[Cc]robe([0-9]{1,6})x")
_UNBROKEN_START = re.compile(r"[Cc]robe([0-9]{1,6})x[0-9A-Za-z]{16}")
"""A start that words such as “crobe 2x better” can't be taken for."""
_END = "Eborc"
_BASE = len(_DIGITS)
_BLOCK_BYTES = 32
_BLOCK_DIGITS = 43
"""The fewest digits that hold a block."""
_LENGTH_DIGITS = 4
_CRC_BYTES = 4


def write_brain(brain: Brain) -> str:
    """A brain as text, from which `read_brain` gives back exactly the same weights."""
    weights = brain.weights.astype(np.int64)
    hundredths = (weights + HUNDREDTH // 2) // HUNDREDTH
    remainders = weights - hundredths * HUNDREDTH
    finer = np.flatnonzero(remainders).astype(np.int64)
    sizes = np.array([brain.shape.hidden, brain.shape.output, *brain.shape.sizes], np.int64)
    gaps = np.diff(finer, prepend=-1) - 1
    lists = (sizes, rice.fold(hundredths), gaps, rice.fold(remainders[finer]))

    data = b"".join(map(rice.encode, lists))
    # Padded so that the checksum ends the last block.
    data += bytes(-(len(data) + _CRC_BYTES) % _BLOCK_BYTES)
    data += zlib.crc32(data).to_bytes(_CRC_BYTES)
    blocks = (data[at : at + _BLOCK_BYTES] for at in range(0, len(data), _BLOCK_BYTES))
    body = "".join(_to_base62(int.from_bytes(block), _BLOCK_DIGITS) for block in blocks)
    return f"Crobe{VERSION}x{_to_base62(len(body), _LENGTH_DIGITS)}{body}{_END}"


def read_brain(text: str) -> Brain:
    """Reads the one brain in a paste, whatever has been wrapped round it or through it.

    Beside a whole brain, what only starts like one is passed over, such as a quoted preview.

    Raises:
        InputError: The text holds no brain, several different ones, or a damaged one. The message says which.

    Example:
        >>> text = write_brain(Brain(Shape((2, 1)), np.array([3200, -32, 0], np.int16)))
        >>> read_brain(f"Try this: {text}!").weights.tolist()
        [3200, -32, 0]
    """
    if len(text) > BRAIN_LIMIT:
        raise InputError(f"That text is over the limit for a brain, which is {BRAIN_LIMIT // MEGABYTE} MB.")
    letters = re.sub(r"[^0-9A-Za-z]+", "", text)
    bodies = _whole_bodies(letters)
    if not bodies:
        for start in _UNBROKEN_START.finditer(text):
            _check_version(start)
        raise InputError(_fault_in(letters))
    if len(bodies) > 1:
        raise InputError(f"That text holds {len(bodies)} different brains. Paste just one.")
    try:
        return _unpack(bodies.pop())
    except (ValueError, OverflowError, IndexError):
        raise InputError("That brain has been altered: its checksum or its contents are wrong.") from None


def _whole_bodies(letters: str) -> set[str]:
    """The body of each brain that ends where its start promises."""
    bodies = set()
    at = 0
    while start := _START.search(letters, at):
        first, last = _promised_span(letters, start)
        at = start.end()
        if letters.startswith(_END, last):
            _check_version(start)
            bodies.add(letters[first:last])
            at = last
    return bodies


def _promised_span(letters: str, start: re.Match[str]) -> tuple[int, int]:
    """Where in `letters` the body that follows `start` should begin and end."""
    first = start.end() + _LENGTH_DIGITS
    return first, first + _from_base62(letters[start.end() : first])


def _check_version(start: re.Match[str]) -> None:
    if (version := int(start[1])) > VERSION:
        raise InputError(f"That brain is of version {version}, newer than this program's version {VERSION}.")


def _fault_in(letters: str) -> str:
    """Why there is no whole brain, as a message. Of several starts, it speaks of the one with the most after it."""
    starts = [start for start in _START.finditer(letters) if int(start[1]) <= VERSION]
    if not starts:
        cause = "has lost its beginning" if _END in letters else "holds no brain"
        return f"That text {cause}. A brain starts with “Crobe{VERSION}x” and ends with “{_END}”."
    stops = [*(start.start() for start in starts[1:]), len(letters)]
    start, stop = max(zip(starts, stops, strict=True), key=lambda span: span[1] - span[0].end())
    first, last = _promised_span(letters, start)
    if (end := letters.find(_END, first, stop)) < 0:
        return f"That brain is cut short: it should end with “{_END}”."
    if end < last:
        return f"That brain is missing {last - end:,} characters, perhaps a line."
    return f"That brain has been altered: it has {end - last:,} characters too many."


def _unpack(body: str) -> Brain:
    """The brain in a body. Raises ValueError, OverflowError or IndexError if it is damaged."""
    blocks = (body[at : at + _BLOCK_DIGITS] for at in range(0, len(body), _BLOCK_DIGITS))
    data = b"".join(_from_base62(block).to_bytes(_BLOCK_BYTES) for block in blocks)
    if zlib.crc32(data[:-_CRC_BYTES]).to_bytes(_CRC_BYTES) != data[-_CRC_BYTES:]:
        raise ValueError("checksum")
    sizes, data = rice.decode(data)
    hundredths, data = rice.decode(data)
    gaps, data = rice.decode(data)
    remainders, _ = rice.decode(data)

    # Two activations, and one layer too many at most: enough for Shape to refuse.
    hidden, output, *layers = sizes[: Shape.MOST_LAYERS + 3].tolist()
    shape = Shape(tuple(layers), Activation(hidden), Activation(output))
    weights = rice.unfold(hundredths) * HUNDREDTH
    weights[np.cumsum(gaps + 1) - 1] += rice.unfold(remainders)
    if len(weights) != shape.weight_count or (weights.astype(np.int16) != weights).any():
        raise ValueError("weights")
    return Brain(shape, weights.astype(np.int16))


def _to_base62(number: int, digits: int) -> str:
    return "".join(_DIGITS[number // _BASE**place % _BASE] for place in reversed(range(digits)))


def _from_base62(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    return number
