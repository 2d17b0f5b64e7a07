"""The log of a world's births, meals and deaths. It is bounded, and drops the oldest first."""

import warnings
from collections import deque

import numpy as np

from crobarium.core.arrays import Array
from crobarium.lab.registers import CAUSES, Columns

MOST_EVENTS = 500_000
"""They take 25 MB."""
KINDS = ("birth", "meal", "death")
BIRTH, MEAL, DEATH = range(len(KINDS))
EVENT = np.dtype(
    [
        ("tick", np.int64),
        ("kind", np.int8),
        ("id", np.int64),
        ("parent", np.int64),
        ("other", np.int64),
        ("cause", np.int8),
        ("family", np.int8),
        ("generation", np.int32),
        ("x", np.float32),
        ("y", np.float32),
    ]
)


class Log:
    def __init__(self) -> None:
        self._ticks: deque[Array] = deque()
        """The events of each tick that had any."""
        self._kept = 0
        self._unread = 0
        """Some of these may have been dropped."""

    def add(self, events: Array) -> None:
        """Takes the events of one tick."""
        self._ticks.append(events)
        self._kept += len(events)
        self._unread += len(events)
        while self._kept > MOST_EVENTS:
            self._kept -= len(self._ticks.popleft())

    def _latest(self, count: int) -> Array:
        """So many events, or as many as are kept, in order."""
        ticks = []
        for events in reversed(self._ticks):
            if count <= 0:
                break
            ticks.append(events)
            count -= len(events)
        # Joined as bytes, since numpy would compare the fields of every piece.
        return np.frombuffer(b"".join(events.tobytes() for events in reversed(ticks)), EVENT)

    def read(self) -> Columns:
        """The events since the last call, as columns. It warns if some were dropped before they could be read."""
        events = self._latest(self._unread)
        if lost := self._unread - len(events):
            message = f"{lost:,} events were dropped, as only {MOST_EVENTS:,} are kept. Call events() more often."
            warnings.warn(message, stacklevel=3)
        self._unread = 0
        columns = {name: widened(events[name]) for name in EVENT.names or ()}
        return columns | {"kind": np.array(KINDS)[events["kind"]], "cause": np.array(CAUSES)[events["cause"]]}


def widened(column: Array) -> Array:
    """A copy of a column, with any numbers at 64 bits, so that sums and products of them don't wrap round."""
    return column.astype({"i": np.int64, "f": np.float64}.get(column.dtype.kind, column.dtype))
