"""A bounded record of how a world has fared, for the charts on the Look closer page."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping

import numpy as np

from crobarium.core.arrays import Array
from crobarium.scene.blocks import Block
from crobarium.world.checks import require, require_within
from crobarium.world.parts import Part

MOST_CHARTED = 1 << 53
"""The greatest whole number that the page can hold exactly."""


class Charts(Part, ABC):
    """It keeps the latest samples, and saves them. A world says when to take one, and how to show them."""

    def __init__(self, length: int = 200) -> None:
        self._length = length
        self.samples: deque[tuple[int, ...]] = deque(maxlen=length)

    @abstractmethod
    def due(self) -> bool:
        """Whether this tick is one to sample."""

    @abstractmethod
    def sample(self) -> tuple[int, ...]:
        """The time, and then each quantity that is charted."""

    @abstractmethod
    def blocks(self) -> list[Block]:
        """The charts, and any figures that go with them."""

    def up_to_now(self) -> list[tuple[int, ...]]:
        """The samples, ending with one of the present, as a legend shows each line's last value."""
        now = self.sample()
        earlier = [sample for sample in self.samples if sample[0] < now[0]]
        return [*earlier, now][-self._length :]

    def record(self) -> None:
        if self.due():
            self.samples.append(self.sample())

    def arrays(self) -> dict[str, Array]:
        return {"history": np.array(self.samples, np.int64).reshape(-1, len(self.sample()))}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        # Not every released save has its charts.
        if (history := arrays.get("history")) is not None:
            require(history.shape[1:] == (len(self.sample()),), "these are another world's charts")
            latest = history[-self._length :].astype(np.int64, casting="safe")
            require_within(latest, 0, MOST_CHARTED, "charted value")
            self.samples.extend(map(tuple, latest.tolist()))
