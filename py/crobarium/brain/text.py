"""A brain as one line of letters and digits, which chat apps, Markdown and phone keyboards leave alone.

Version 1 holds every weight (see `packing`), and version 2 a difference from a brain that everyone has (see
`difference`). This file finds either in whatever has been pasted.
"""

import re

from crobarium.brain.difference import SHORT, pack_difference, unpack_difference
from crobarium.brain.network import Network
from crobarium.brain.packing import END, LENGTH_DIGITS, WHOLE, from_base62, pack_whole, unpack_whole
from crobarium.core.errors import InputError
from crobarium.core.limits import BRAIN_LIMIT, MEGABYTE

VERSION = SHORT
"""The newest that can be read."""
_START = re.compile(r"[Cc]robe([0-9]{1,6})x")
_UNBROKEN_START = re.compile(r"[Cc]robe([0-9]{1,6})x[0-9A-Za-z]{16}")
"""A start that words such as “crobe 2x better” can't be taken for."""


def write_brain(brain: Network) -> str:
    """A brain as text of version 1, from which `read_brain` gives back exactly the same weights."""
    return pack_whole(brain)


def write_short(brain: Network) -> str:
    """The shortest text, of either version, from which `read_brain` gives back exactly the same weights."""
    return min(pack_whole(brain), pack_difference(brain), key=len)


def read_brain(text: str) -> Network:
    """Reads the one brain in a paste, whatever has been wrapped round it or through it.

    Beside a whole brain, what only starts like one is passed over, such as a quoted preview.

    Raises:
        InputError: The text holds no brain, several different ones, or a damaged one. The message says which.

    Example:
        >>> import numpy as np
        >>> from crobarium.brain.network import Network, Shape
        >>> text = write_brain(Network(Shape((2, 1)), np.array([3200, -32, 0], np.int16)))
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
        raise InputError(_fault_in(text, letters))
    # One brain may be there once in each version.
    if len(bodies) > VERSION:
        raise InputError(f"That text holds {len(bodies)} different brains. Paste just one.")
    try:
        brains = [unpack_difference(body) if version == SHORT else unpack_whole(body) for version, body in bodies]
    except (ValueError, OverflowError, LookupError):
        raise InputError("That brain has been altered: its checksum or its contents are wrong.") from None
    if (count := len({(brain.shape, brain.weights.tobytes()) for brain in brains})) > 1:
        raise InputError(f"That text holds {count} different brains. Paste just one.")
    return brains[0]


def _whole_bodies(letters: str) -> set[tuple[int, str]]:
    """The version and the body of each brain that ends where its start promises."""
    bodies = set()
    at = 0
    while start := _START.search(letters, at):
        first, last = _promised_span(letters, start)
        at = start.end()
        if letters.startswith(END, last):
            _check_version(start)
            bodies.add((int(start[1]), letters[first:last]))
            at = last
    return bodies


def _promised_span(letters: str, start: re.Match[str]) -> tuple[int, int]:
    """Where in `letters` the body that follows `start` should begin and end."""
    first = start.end() + LENGTH_DIGITS
    return first, first + from_base62(letters[start.end() : first])


def _check_version(start: re.Match[str]) -> None:
    if (version := int(start[1])) > VERSION:
        raise InputError(f"That brain is of version {version}, newer than this program's version {VERSION}.")


def _fault_in(text: str, letters: str) -> str:
    """Why there is no whole brain, as a message. Of several starts, it speaks of the one with the most after it."""
    # A short form's start counts only if it is unbroken, as “crobe 2x better” is not one.
    newest = VERSION if f"robe{SHORT}x" in text else WHOLE
    starts = [start for start in _START.finditer(letters) if int(start[1]) <= newest]
    if not starts:
        cause = "has lost its beginning" if END in letters else "holds no brain"
        return f"That text {cause}. A brain starts with “Crobe{WHOLE}x” or “Crobe{SHORT}x”, and ends with “{END}”."
    stops = [*(start.start() for start in starts[1:]), len(letters)]
    start, stop = max(zip(starts, stops, strict=True), key=lambda span: span[1] - span[0].end())
    first, last = _promised_span(letters, start)
    if (end := letters.find(END, first, stop)) < 0:
        return f"That brain is cut short: it should end with “{END}”."
    if end < last:
        return f"That brain is missing {last - end:,} characters, perhaps a line."
    return f"That brain has been altered: it has {end - last:,} characters too many."
