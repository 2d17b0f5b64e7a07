"""Shows: long work that the page runs in place of the world, a step at a time, such as a battle or an exam."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from crobarium.scene.blocks import Block
from crobarium.scene.scene import Scene

Theme: TypeAlias = Mapping[str, str]
"""Colours by role: ground, paper, pencil, accent, and first, second and third."""


@dataclass(frozen=True)
class News:
    """What a show has to tell the viewer."""

    message: str
    brain: str = ""
    """The text of a brain that the work has just made."""
    scores: Sequence[tuple[int, int, int]] = ()
    """For each player in a battle that has just ended: its wins, its draws and the rounds fought."""


class Show:
    """The base of every show. The app calls `step` again and again, until it is `over`."""

    staged = True
    """Whether it takes the picture's place. If not, it is worked at as fast as can be."""
    over = False
    tap_label = "A tap"
    """What Undo calls a tap on it."""

    @property
    def position(self) -> object:
        """How far the user's own choices have taken it, as a value that never changes. Most shows offer none."""
        return None

    def go_to(self, position: Any) -> None:
        """Goes back, or on, to a position that it has had."""

    def step(self) -> News | None:
        """Does a little more of the work, and gives any news of it."""

    def scene(self, theme: Theme) -> Scene:
        """The picture. Only a show that is `staged` needs one."""
        raise NotImplementedError

    def frame(self, theme: Theme, whole: bool) -> Scene:
        """The scene that follows the last frame, for a canvas that still shows that, unless a `whole` one is wanted."""
        return self.scene(theme)

    def blocks(self, theme: Theme) -> list[Block]:
        """What the menu says of how the work is going."""
        return []

    def farewell(self) -> str:
        """What someone who stops it unfinished should know."""
        return ""

    def tap(self, point: complex) -> None:
        """Takes a tap at a point of the scene. Most shows are only watched, and ignore it."""
