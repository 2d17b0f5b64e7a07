"""The journal: what the rules tell of births and deaths that they keep no record of themselves."""

from crobarium.core.arrays import Ints


class Journal:
    """It is told of creatures by id, and can change nothing. This one keeps nothing either, as the page needs none."""

    def born(self, children: Ints, parents: Ints, mates: Ints | None = None) -> None:
        """`mates` are the second parents."""

    def ate(self, eaters: Ints, victims: Ints) -> None:
        """They come in pairs, one pair a meal."""

    def died(self, ids: Ints, cause: str) -> None:
        pass

    def chose_heir(self, line: int, id: int) -> None:
        """This creature's brain is now the one that will found its line's next season."""


NO_JOURNAL = Journal()
