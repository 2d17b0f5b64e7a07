"""The brains of a world in which a brain is a handwriting: they have names, can be bred by eye, and can compete."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from crobarium.scene.show import Show
from crobarium.world.networks import Contests, Networks


class Breeding(Show):
    """Dishes, each drawn by a variation of one hand. A tap on a dish breeds the next ones from it."""

    @property
    @abstractmethod
    def chosen(self) -> str | None:
        """The text of the brain of the dish that was last tapped, if one has been."""

    @abstractmethod
    def choose(self, dish: int) -> None:
        """Breeds from a dish, counting from 0."""

    @abstractmethod
    def back(self) -> bool:
        """Returns to the dishes before these. Says whether there were any."""


class Hands(Networks, Contests):
    """Wherever it takes a hand as text, that is a brain's text or a shipped hand's name.

    A cast gives a hand to each family, and in a contest to each side. `load` takes a cast as well as a hand.
    """

    has_shipped = False

    @property
    @abstractmethod
    def names(self) -> Mapping[str, str]:
        """The shipped hands, and what each draws like."""

    @abstractmethod
    def families(self) -> list[tuple[str, str]]:
        """For each family, what its hand is called, and its colour."""

    @abstractmethod
    def cast_with(self, hand: str, family: int) -> str:
        """The present cast, with one family's hand replaced."""

    @abstractmethod
    def breeding(self, parents: Sequence[str], seed: str) -> Breeding:
        """Dishes of this mint, drawn by variations of one hand or by crosses of two."""
