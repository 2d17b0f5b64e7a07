"""What the app asks of a world. It imports one by name, on first use."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, runtime_checkable

from crobarium.core.arrays import Array
from crobarium.core.setting import Command, Values
from crobarium.scene.blocks import Block
from crobarium.scene.scene import Scene

WORLDS = {
    "wild": {
        "mint": "wild.world:WildMint",
        "school": "wild.schooling.subject:WildSubject",
        "battle": "wild.arena.shows:Battle",
        "autotrain": "wild.arena.shows:Training",
    },
    "meadow": {"mint": "meadow.world:MeadowMint", "school": "meadow.schooling.subject:MeadowSubject"},
    "trials": {"mint": "trials.world:TrialsMint"},
}
"""Where each world's parts are. Only the mint is required."""
FIRST_WORLD = "wild"


class World(Protocol):
    news: str
    """What has just happened that a viewer should be told. Whoever tells them clears it."""

    @property
    def caption(self) -> str:
        """A line that stays under the picture, if it can't be understood without one."""

    @property
    def tick(self) -> int: ...

    def step(self) -> None: ...

    def adjust(self, values: Values) -> None:
        """Takes up the settings that don't restart it."""

    def scene(self, since: int | None = None) -> Scene:
        """The frame that follows the one at tick `since`, or a whole picture."""

    def census(self) -> dict[str, Any]: ...

    def theme(self) -> dict[str, str]:
        """The colours of the menus and of shows."""

    def perform(self, action: str) -> str:
        """Does one of its mint's commands that has no value, and says what happened."""

    def inspect(self, point: complex | None) -> bool:
        """Follows what is at a point of the picture, or nothing. Says whether something was there."""

    def readings(self) -> dict[str, list[Block]]:
        """Live blocks for the Diagnostics page, by where they go: "report", under a command, or "charts"."""

    def arrays(self) -> dict[str, Array]:
        """All that a save needs."""

    def restore(self, arrays: Mapping[str, Array]) -> None:
        """Takes them back. Raises ValueError if they are not those of such a world."""

    def brain_text(self) -> str:
        """What the Network box shows."""

    def load_brain(self, text: str) -> None: ...

    def stock_brain(self, trained: bool) -> str:
        """The shipped brain's text, or a blank one's."""


@runtime_checkable
class Drawable(Protocol):
    """A world that has a `brush` setting."""

    def draw(self, point: complex) -> None: ...


class Mint(Protocol):
    """What a hash says about one kind of world."""

    @property
    def commands(self) -> Sequence[Command]: ...

    @property
    def defaults(self) -> Values:
        """The value that this hash gives each setting."""

    @property
    def features(self) -> Mapping[str, str]: ...

    @property
    def preview_tick(self) -> int: ...

    def about(self) -> list[Block]: ...

    def start(self, values: Values) -> World: ...


def part_of(world: str, part: str) -> Any:
    module, name = WORLDS[world][part].split(":")
    return getattr(import_module(f"crobarium.{module}"), name)


def mint_of(token: str, world: str = FIRST_WORLD) -> Mint:
    mint: Mint = part_of(world, "mint")(token)
    return mint
