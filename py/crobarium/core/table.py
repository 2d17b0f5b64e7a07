"""A population as a table of arrays, and the digest of such arrays."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from crobarium.core.arrays import Array, rows_of


@dataclass
class Table:
    """Every field of a subclass is an array with one row a creature."""

    def columns(self) -> dict[str, Array]:
        return dict(vars(self))

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def take(self, rows: Array) -> Self:
        """A copy of some rows, given by number or by mask."""
        if rows.dtype == np.bool_:
            rows = np.flatnonzero(rows)
        rows = rows.astype(np.intp, copy=False)
        return type(self)(**{name: rows_of(column, rows) for name, column in vars(self).items()})

    def named(self, prefix: str) -> dict[str, Array]:
        """Its columns, for a save."""
        return {f"{prefix}.{name}": column for name, column in vars(self).items()}

    def like(self, prefix: str, arrays: Mapping[str, Array], ragged: str = "") -> Self:
        """A saved table, which must have columns of the same kinds as this one. A `ragged` one may be of any width."""
        columns = {name: arrays[f"{prefix}.{name}"] for name in vars(self)}
        count = len(next(iter(columns.values())))
        for name, model in vars(self).items():
            widths = (columns[name].shape[1],) if name == ragged else model.shape[1:]
            if columns[name].shape != (count, *widths) or columns[name].dtype.kind != model.dtype.kind:
                raise ValueError(f"{prefix}.{name} has the wrong shape")
            columns[name] = columns[name].astype(model.dtype)
        return type(self)(**columns)

    @classmethod
    def joined(cls, tables: Sequence[Self]) -> Self:
        return cls(**{name: np.concatenate([vars(t)[name] for t in tables]) for name in vars(tables[0])})


def counters_of(owner: object, names: Sequence[str]) -> Array:
    """Some of its whole-number attributes, for a save."""
    return np.array([getattr(owner, name) for name in names], np.int64)


def set_counters(owner: object, names: Sequence[str], counters: Array) -> None:
    for name, value in zip(names, counters.tolist(), strict=True):
        setattr(owner, name, value)


def digest(arrays: Iterable[Array]) -> str:
    """A fingerprint of integer arrays: their shapes and their values, whatever their width."""
    sha = hashlib.sha256()
    for array in arrays:
        sha.update(repr(array.shape).encode())
        sha.update(array.astype("<i8", casting="safe").tobytes())
    return sha.hexdigest()[:32]
