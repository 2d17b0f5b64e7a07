"""Names for array types, and small array helpers.

WebAssembly's default integer is 32 bits wide, so every dtype is spelled out.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]
"""Positions or vectors as x + yj, with y pointing down."""


def counting(count: int) -> Ints:
    """0, 1, 2... as 64-bit integers on every platform."""
    return np.arange(count, dtype=np.int64)


def rows_of(array: Array, rows: Ints) -> Array:
    """`array[rows]`, but faster: in WebAssembly `take` is twice as fast for whole rows, and half for single numbers."""
    return array[rows] if array.ndim == 1 else array.take(rows, axis=0)


def ranks(*keys: Array) -> Ints:
    """Each row's place when sorted by the first key, then by the next, and so on."""
    order = np.lexsort(keys[::-1])
    places = np.empty(len(order), np.int64)
    places[order] = counting(len(order))
    return places


def run_starts(values: Array) -> Flags:
    """Marks the first of each run of equal values."""
    starts = np.ones(len(values), np.bool_)
    starts[1:] = values[1:] != values[:-1]
    return starts


def distinct(values: Array) -> Array:
    """Each value once, in order. `np.unique` and `np.isin` would add masked arrays to the page's download."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]


def grouped(values: Array) -> tuple[Array, Ints]:
    """The distinct values, and each value's place among them."""
    groups = distinct(values)
    return groups, np.searchsorted(groups, values)


def among(values: Array, others: Array) -> Flags:
    """Whether each value is one of `others`, as `np.isin` would say."""
    ordered = np.sort(others)
    if not len(ordered):
        return np.zeros(values.shape, np.bool_)
    found: Flags = ordered.take(ordered.searchsorted(values), mode="clip") == values
    return found


def inverse(matrix: Floats) -> Floats:
    """A square matrix's, by Gauss-Jordan elimination. `np.linalg` would add a twentieth to the page's download."""
    size = len(matrix)
    rows = np.hstack([matrix, np.eye(size)])
    for column in range(size):
        pivot = column + int(np.abs(rows[column:, column]).argmax())
        rows[[column, pivot]] = rows[[pivot, column]]
        leading = rows[column] / rows[column, column]
        rows -= rows[:, column, None] * leading
        rows[column] = leading
    return rows[:, size:]
