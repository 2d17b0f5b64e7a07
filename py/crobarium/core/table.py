"""A population as a table of arrays, and the digest of such arrays."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from crobarium.core.arrays import Array, rows_of

DIGEST_DIGITS = 32


@dataclass
class Table:
    """Columns of equal length. Every field of a subclass is an array, with one row for each creature or record.

    Example:
        >>> @dataclass
        ... class Herd(Table):
        ...     id: Array
        ...     age: Array
        >>> herd = Herd(id=np.array([1, 2, 3]), age=np.array([9, 0, 4]))
        >>> herd.take(herd.age > 0).id.tolist()
        [1, 3]
    """

    def columns(self) -> dict[str, Array]:
        return dict(vars(self))

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def take(self, rows: Array) -> Self:
        """A copy of some rows, given by number or by mask."""
        rows = rows.nonzero()[0] if rows.dtype == np.bool_ else rows.astype(np.intp, copy=False)
        return type(self)(*[rows_of(column, rows) for column in vars(self).values()])

    def named(self, prefix: str) -> dict[str, Array]:
        """The columns, each named `prefix.column`, for a save. `like` reads them back."""
        return {f"{prefix}.{name}": column for name, column in vars(self).items()}

    def like(self, prefix: str, arrays: Mapping[str, Array], ragged: str = "") -> Self:
        """Reads a table from a save, with this one as the model of its columns.

        Args:
            prefix: What was given to `named`.
            arrays: All of the save's arrays.
            ragged: The name of a column that may be of any width.

        Raises:
            ValueError: A column is not of the model's shape or kind.
        """
        columns = {name: arrays[f"{prefix}.{name}"] for name in vars(self)}
        count = len(next(iter(columns.values())))
        for name, model in vars(self).items():
            column = columns[name]
            widths = (column.shape[1],) if name == ragged else model.shape[1:]
            if column.shape != (count, *widths) or column.dtype.kind != model.dtype.kind:
                raise ValueError(f"{prefix}.{name} has the wrong shape")
            columns[name] = column.astype(model.dtype)
        return type(self)(**columns)

    @classmethod
    def joined(cls, tables: Sequence[Self]) -> Self:
        """One table with the rows of all these, in order."""
        columns = zip(*[vars(table).values() for table in tables], strict=True)
        return cls(*map(np.concatenate, columns))


def counters_of(owner: object, names: Sequence[str]) -> Array:
    """The named whole-number attributes of an object, as one array for a save."""
    return np.array([getattr(owner, name) for name in names], np.int64)


def set_counters(owner: object, names: Sequence[str], counters: Array) -> None:
    """Sets the named attributes of an object from an array that `counters_of` made."""
    for name, value in zip(names, counters.tolist(), strict=True):
        setattr(owner, name, value)


def digest(arrays: Iterable[Array]) -> str:
    """A fingerprint of integer arrays: their shapes and their values, whatever their width."""
    sha = hashlib.sha256()
    for array in arrays:
        sha.update(repr(array.shape).encode())
        sha.update(array.astype("<i8", casting="safe").tobytes())
    return sha.hexdigest()[:DIGEST_DIGITS]
