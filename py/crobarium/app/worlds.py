"""What the app asks of a world. It imports one by name, on first use."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol

from crobarium.brain.text import Brain
from crobarium.core.setting import Setting, Value, Values
from crobarium.scene.scene import Scene

WORLDS = {"wild": "crobarium.wild.world:WildMint"}
FIRST_WORLD = "wild"


class World(Protocol):
    @property
    def tick(self) -> int: ...

    def step(self) -> None: ...

    def adjust(self, values: Values) -> None:
        """Takes up the settings that don't restart it."""

    def scene(self, since: int | None = None) -> Scene:
        """The frame that follows the one at tick `since`, or a whole picture."""

    def census(self) -> dict[str, Any]: ...

    def brain(self) -> Brain: ...

    def give_brain(self, brain: Brain) -> None: ...


class Mint(Protocol):
    """What a hash says about one kind of world."""

    @property
    def settings(self) -> Sequence[tuple[Setting, Value]]:
        """Each setting, with the value that this hash gives it."""

    @property
    def features(self) -> Mapping[str, str]: ...

    @property
    def preview_tick(self) -> int: ...

    def start(self, values: Values) -> World: ...


def mint_of(token: str, world: str = FIRST_WORLD) -> Mint:
    module, name = WORLDS[world].split(":")
    mint: Mint = getattr(import_module(module), name)(token)
    return mint
