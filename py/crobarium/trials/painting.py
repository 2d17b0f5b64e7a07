"""The painting: all that the brush has done, apart from the field that it lies on, and its text for links.

The text is url-safe base 64, without padding, of a zlib stream. That holds a byte each for the version, the width and
whether the built-in source is left out, and then a byte of marks for each cell, row by row.
"""

import base64
import zlib
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Array, Flags, Ints, counting
from crobarium.core.errors import InputError
from crobarium.world.checks import require
from crobarium.world.settings import CELLS

VERSION = 1
MOST_SOURCES = 12
"""The built-in one counts, unless it is left out."""
_HEADER_BYTES = 3
_MOST_BYTES = _HEADER_BYTES + max(CELLS) ** 2
_LONGEST_TEXT = 2 * _MOST_BYTES
"""Ample, as base 64 adds only a third."""


class Mark(IntEnum):
    """The bits of a cell."""

    ZONE = 1
    BARRIER = 2
    SOURCE = 4
    ERASED = 8
    """Hides the stones and the chosen zone. The other marks lie on top of it."""


class NewerPaintingError(InputError):
    def __init__(self) -> None:
        super().__init__("That painting was made by a newer version of this program.")


@dataclass(frozen=True, eq=False)
class Painting:
    """It never changes: each dab makes another. Flags that it takes and gives are numbered as a field's cells are."""

    marks: Array
    """(width, width) bytes."""
    omits_built_in: bool = False
    """Whether the built-in source of radiation has been erased, or painted ones have taken its place."""

    @classmethod
    def blank(cls, width: int) -> "Painting":
        return cls(np.zeros((width, width), np.uint8))

    @property
    def width(self) -> int:
        return len(self.marks)

    @property
    def sources(self) -> int:
        """How many there are when radiation is on."""
        return int(np.count_nonzero(self.marks & Mark.SOURCE)) + (not self.omits_built_in)

    def cells(self, mark: Mark) -> Flags:
        """The cells that have this mark."""
        return np.pad((self.marks & mark) != 0, 1).ravel()

    def marked(self, cells: Flags, mark: Mark) -> "Painting":
        """This painting, with a mark added to these cells. Erasing takes their other marks away."""
        side = self.width + 2
        under = np.uint8(0) if mark is Mark.ERASED else self.marks
        marks = np.where(cells.reshape(side, side)[1:-1, 1:-1], under | np.uint8(mark), self.marks)
        return replace(self, marks=marks)

    def resampled(self, width: int) -> "Painting":
        """This painting, for a field of another width."""
        if width == self.width:
            return self
        nearest = _nearest(width, self.width)
        marks = self.marks[nearest][:, nearest] & ~np.uint8(Mark.SOURCE)
        # These are carried over cell by cell, or a thin wall could get gaps and a source be lost or doubled.
        onto = _nearest(self.width, width)
        for mark in (Mark.BARRIER, Mark.SOURCE):
            rows, columns = np.nonzero(self.marks & mark)
            marks[onto[rows], onto[columns]] |= np.uint8(mark)
        return replace(self, marks=marks)

    def to_bytes(self) -> bytes:
        return bytes([VERSION, self.width, self.omits_built_in]) + self.marks.tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Painting":
        """Raises ValueError if `to_bytes` could not have made these."""
        version, width, omits_built_in = data[:_HEADER_BYTES]
        if version > VERSION:
            raise NewerPaintingError
        require(version == VERSION and width in CELLS and omits_built_in in (0, 1), "a painting's header is wrong")
        marks = np.frombuffer(data[_HEADER_BYTES:], np.uint8).reshape(width, width)
        require(marks.max() <= sum(Mark), "a painting has an unknown mark")
        painting = cls(marks, bool(omits_built_in))
        require(painting.sources <= MOST_SOURCES, "a painting has too many sources")
        return painting

    @cached_property
    def text(self) -> str:
        """The painting in letters, digits, `-` and `_`, or nothing if it is blank."""
        if not (self.marks.any() or self.omits_built_in):
            return ""
        return base64.urlsafe_b64encode(zlib.compress(self.to_bytes())).decode().rstrip("=")

    @classmethod
    def from_text(cls, text: str) -> "Painting":
        """Reads a `text`, even if mail has broken it into lines or a sentence ends with it. Raises InputError."""
        if len(text) > _LONGEST_TEXT:
            raise InputError(f"That painting is over the limit of {_LONGEST_TEXT:,} characters.")
        if not text.strip():
            return cls.blank(min(CELLS))
        stream = zlib.decompressobj()
        try:
            # The decoder passes over spaces and stray marks, and the stream has a checksum and an end of its own.
            packed = base64.urlsafe_b64decode(text.encode("ascii", "ignore") + b"==")
            data = stream.decompress(packed, _MOST_BYTES + 1)
            require(stream.eof, "a painting has no end")
            return cls.from_bytes(data)
        except NewerPaintingError:
            raise
        except (ValueError, zlib.error):
            raise InputError("That painting is damaged or cut short.") from None


def _nearest(width: int, other: int) -> Ints:
    """For each cell across one width, the cell across another width that holds its middle."""
    return (2 * counting(width) + 1) * other // (2 * width)
