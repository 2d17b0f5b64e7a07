"""Shows: long work that the page runs in place of the world, a step at a time, such as a battle or an exam."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from crobarium.scene.blocks import Block
from crobarium.scene.scene import Scene

Theme: TypeAlias = Mapping[str, str]
"""Colours by role: ground, paper, pencil, accent, and first, second and third."""


@dataclass(frozen=True)
class News:
    message: str
    brain: str = ""
    """The text of a brain that the work has just made."""


class Show:
    staged = True
    """Whether it takes the picture's place. If not, it is worked at as fast as can be."""
    over = False

    def step(self) -> News | None:
        """A little more of the work."""

    def scene(self, theme: Theme) -> Scene:
        raise NotImplementedError

    def blocks(self, theme: Theme) -> list[Block]:
        """How it is going."""
        return []

    def tap(self, point: complex) -> None:
        """Most shows are only watched."""
