"""Watching autotrain in a mint: while it runs, its challenger and its champion fight for the mint's ground."""

from collections.abc import Callable

from crobarium.scene.blocks import Block, small
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.spec.instance import Instance
from crobarium.world.brains import Cast, NamedBrain

BOUT = 600
"""Ticks before the ground is shared out afresh, between the two brains as they are by then."""
_NAMES = ("The challenger", "The champion")


class InTheMint(Show):
    """A training show, with a fight in a mint of its own in place of the arena's picture."""

    def __init__(self, training: Show, contenders: Callable[[], tuple[str, str]], mint: Instance) -> None:
        """`contenders` gives the texts of the challenger and the champion. The mint must allow contests."""
        self._training = training
        self._contenders = contenders
        self._mint = mint
        self._has_trained = False
        self._share_out()

    def _share_out(self) -> None:
        self._mint.make(Cast(tuple((brain,) for brain in map(NamedBrain, self._contenders(), _NAMES))))

    def step(self) -> News | None:
        self._has_trained = True
        return self._training.step()

    def scene(self, theme: Theme) -> Scene:
        return self._mint.world.scene()

    def frame(self, theme: Theme, whole: bool) -> Scene:
        """The mint runs only as it is painted, so it takes no time from Fast mode."""
        if self._has_trained:
            self._has_trained = False
            self._mint.advance(1)
            if self._mint.world.tick % BOUT == 0:
                self._share_out()
        return self._mint.frame(whole)

    def blocks(self, theme: Theme) -> list[Block]:
        watched = "Here the challenger, on the bar's left, fights the champion. The arena decides who is crowned."
        score = self._mint.world.look.score
        return [*self._training.blocks(theme), small(watched), *(score.blocks() if score else [])]

    def farewell(self) -> str:
        return self._training.farewell()
