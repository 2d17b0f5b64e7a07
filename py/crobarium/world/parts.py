"""The parts that a world is put together from. It must have a `Simulation` and a `Look`; the rest are optional."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from crobarium.core.arrays import Array
from crobarium.core.errors import InputError
from crobarium.core.values import Values
from crobarium.scene.lines import Engraving
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.world.brains import Cast, NamedBrain, Side
from crobarium.world.score import Scoreboard
from crobarium.world.strokes import Stroke


class Part:
    """What a world tells each of its parts. A part overrides only what concerns it."""

    def adjust(self, values: Values) -> None:
        """Takes up the settings, as the world starts and whenever one changes without restarting it."""

    def implied_settings(self) -> Values:
        """Settings that must have these values to describe its state, after a brain, a stroke or a save changed that.

        They are taken up without starting the world again.
        """
        return {}

    def note_cast(self, cast: Cast, titles: Sequence[str]) -> None:
        """Takes note of the brains that were last given, and what each side is called. A loaded save tells it too."""

    def record(self) -> None:
        """Takes note of the tick that the simulation has just made."""

    def arrays(self) -> dict[str, Array]:
        """What a save must hold of this part, by names that no other part uses."""
        return {}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        """Replaces a fresh part's state with a save's. Raises ValueError if the arrays could not be this world's."""


class Simulation(Part, ABC):
    """The rules and their state. It knows nothing of how it is drawn."""

    news: Sequence[str] = ()
    """What happened in the last tick that a viewer should be told."""

    @property
    @abstractmethod
    def tick(self) -> int:
        """How many ticks it has made."""

    @abstractmethod
    def step(self) -> None:
        """Makes one tick."""

    def renew(self) -> None:
        """Lets a picture that is staying give way to the next."""

    @abstractmethod
    def census(self) -> dict[str, Any]:
        """Its `tick`, `cells`, `living` and `digest`, and any counts of its own."""


class Look(Part, ABC):
    """How a simulation is drawn. It reads the simulation, and never changes it."""

    @abstractmethod
    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        """The frame that follows the one at tick `since`, or for None a whole picture, with `over` on top."""

    @abstractmethod
    def theme(self) -> dict[str, str]:
        """The colours of the menus, as `mint.tints.theme_of` makes them."""

    @property
    def haste(self) -> int:
        """How many times its usual pace the page may run the world now, to get past a part with little to see."""
        return 1

    def engraving(self) -> Engraving:
        """The picture as plots and plates take it. Raises InputError if it is not made of strokes."""
        raise InputError("Only a seabed has lines to plot, or can be made into plates. Set world=seabed.")

    def wipe(self) -> None:
        """Clears any paint that has built up."""

    @property
    def caption(self) -> str:
        """A line that stays under the picture, if it can't be understood without one."""
        return ""

    @property
    def score(self) -> Scoreboard | None:
        """That of a contest, if there is one."""
        return None


class Brains(Part, ABC):
    """Lets brains leave and enter a world."""

    @abstractmethod
    def text(self) -> str:
        """The living brain that the Network box shows. In a contest, it is never the rival's."""

    @abstractmethod
    def load(self, cast: Cast) -> None:
        """Gives every creature a brain from a cast, which the mint's `BrainKind` has checked."""

    @property
    def shows_at_once(self) -> bool:
        """Whether a brain that was given now would soon be seen at work. If not, the world starts again with it."""
        return True

    def own_side(self) -> Side:
        """What stands for this world in a contest, if it has been given no brains."""
        return (NamedBrain(self.text()),)

    @property
    def caveat(self) -> str:
        """Why a brain would make no difference to this world as it is set, in a sentence, if that is so."""
        return ""


class Brush(Part, ABC):
    """Lets a finger paint on a world."""

    spacing = 4
    """In a stroke's steps: a point that is nearer than this to the last adds nothing."""
    grows = False
    """Whether its strokes appear as the world runs, and not at once."""

    @property
    @abstractmethod
    def tool(self) -> int | None:
        """Which of the mint's `tools` is in hand. With none, a stroke on the picture is a gesture."""

    @abstractmethod
    def paint(self, stroke: Stroke) -> str:
        """Paints along a stroke. If it can't, it says why."""

    @abstractmethod
    def text(self) -> str:
        """The whole painting, in letters, digits, `-` and `_`, or nothing. Every status asks for it."""

    @abstractmethod
    def load(self, text: str) -> None:
        """Replaces the painting with one from `text`, which the mint has checked."""
