"""A world's recipe: what must be done to its hash, and when, to get the world again. Links and saves carry it."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from crobarium.world.checks import require

BRAIN = "brain"
PAINTING = "painting"
"""Besides settings, a change may be to one of these."""
LONGEST_LINK = 8000
"""Characters. Mail and most chats carry a link this long."""
_CHARACTERS_PER_CHANGE = 24


@dataclass(frozen=True)
class Change:
    """Something that was changed after the world had started, and what it had been until that tick."""

    tick: int
    name: str
    before: str


@dataclass(frozen=True)
class Recipe:
    brain: str = ""
    """The text of the brain that was last loaded, if one was."""
    changes: tuple[Change, ...] = ()
    whole: bool = True
    """Whether those are all the changes. Once they would overfill a link, they are no longer kept."""

    def noting(self, change: Change) -> Self:
        """This recipe, with one more change."""
        repeats = bool(self.changes) and (self.changes[-1].tick, self.changes[-1].name) == (change.tick, change.name)
        # A link gives a world its first brain and painting at tick 0 anyway.
        is_setup = change.tick == 0 and change.name in (BRAIN, PAINTING)
        if repeats or is_setup or not self.whole:
            return self
        changes = (*self.changes, change)
        if sum(len(each.before) + _CHARACTERS_PER_CHANGE for each in changes) > LONGEST_LINK:
            return replace(self, changes=(), whole=False)
        return replace(self, changes=changes)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Raises ValueError, KeyError or TypeError if these are not a recipe's fields."""
        changes = tuple(Change(**change) for change in fields["changes"])
        texts = [fields["brain"], *(text for change in changes for text in (change.name, change.before))]
        require(all(isinstance(text, str) and text.isascii() for text in texts), "a recipe is not text")
        require(all(isinstance(change.tick, int) for change in changes), "a change has no tick")
        return cls(fields["brain"], changes, bool(fields["whole"]))
