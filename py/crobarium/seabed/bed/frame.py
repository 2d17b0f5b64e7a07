"""The frame that a composition is laid out in, and the dice that it is laid out with."""

from dataclasses import dataclass, replace
from typing import Self

from crobarium.core.arrays import Points
from crobarium.core.dice import Dice
from crobarium.seabed.traits import Traits


@dataclass(frozen=True)
class Frame:
    points: Points
    """(rows, columns). In half of all mints they are mirrored, so a subject need only be laid out one way round."""
    extent: complex
    """The picture's width and height."""
    traits: Traits
    dice: Dice

    def fork(self, name: object) -> Self:
        """The same frame, with dice of its own."""
        return replace(self, dice=self.dice.fork(str(name)))

    def between(self, name: str, low: float, high: float) -> float:
        return self.dice.between(name, low, high)

    def x(self, name: str, low: float, high: float) -> float:
        """Between two shares of the picture's width, from its middle."""
        return self.between(name, low, high) * self.extent.real

    def y(self, name: str, low: float, high: float) -> float:
        return self.between(name, low, high) * self.extent.imag

    def place(self, name: str, xs: tuple[float, float], ys: tuple[float, float]) -> complex:
        return complex(self.x(f"{name} x", *xs), self.y(f"{name} y", *ys))

    def count(self, few: int, many: int) -> int:
        """A number of like things, by how crowded the mint is."""
        return few + (many - few) * self.traits.crowding // 100

    @property
    def short(self) -> float:
        """The picture's shorter side."""
        return min(self.extent.real, self.extent.imag)
