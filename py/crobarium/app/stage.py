"""The stage: where a battle, a lesson or training runs in place of the world."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from time import perf_counter

from crobarium.app.shelf import new_key
from crobarium.scene.blocks import Block, choices
from crobarium.scene.show import News, Show, Theme
from crobarium.world.replies import Reply, sentences
from crobarium.world.sections import Page

BURST = 0.12
"""Seconds of hurried work between two looks at the menus."""


@dataclass(frozen=True, eq=False)
class Performance:
    """A show, and how the page presents it."""

    show: Show
    page: Page
    """The menu page that tells how it is going."""
    buttons: Mapping[str, str] = field(default_factory=dict)
    """Commands to offer beside it, and their labels."""
    sequels: Mapping[str, str] = field(default_factory=dict)
    """More of them, for once it is over."""
    on_news: Callable[[News], Reply] | None = None
    """Does whatever else follows from the show's news, and says so."""
    prize: str = ""
    """The name on the shelf of any brain that it makes."""
    name: str = ""
    """What a message calls it, if it is work that would be a loss to stop."""
    can_hurry: bool = True
    """Whether Fast mode applies. It doesn't to a show that is only there to be watched."""
    again: Callable[[], Show] | None = None
    """Makes the same show afresh, if that can be done."""
    slot: str = field(default_factory=new_key)
    """Each brain that it makes replaces the last. See `Shelf.put_draft`."""

    @property
    def unfinished(self) -> bool:
        """Whether stopping it now would lose work."""
        return bool(self.name) and not self.show.over

    @property
    def farewell(self) -> str:
        return sentences(f"Stopped {self.name}", self.show.farewell())

    def work(self, steps: int, hurried: bool) -> News | None:
        """Runs so many steps or, if hurried, a whole burst of them. It stops early for any news."""
        deadline = perf_counter() + (BURST if hurried else 0)
        while not self.show.over and (steps > 0 or perf_counter() < deadline):
            steps -= 1
            if news := self.show.step():
                return news
        return None

    def blocks(self, theme: Theme) -> list[Block]:
        """How it is going, and its buttons."""
        if self.page is Page.BREED:
            return self.show.blocks(theme)
        ending = {**self.sequels, "leave": "Done"} if self.show.over else {"leave": "Stop"}
        buttons = {**self.buttons, **ending}
        return [*self.show.blocks(theme), choices([("", "")], buttons)]


def place_of_show(page: str) -> str:
    """The name of the part of a menu page where a show is told of."""
    return f"show on {page}"
