"""A world: a simulation, its look and any optional parts, kept in step with each other."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from crobarium.core.arrays import Array
from crobarium.core.values import Value, Values
from crobarium.scene.scene import Scene
from crobarium.world.brains import Cast
from crobarium.world.charts import Charts
from crobarium.world.inspector import Inspector
from crobarium.world.parts import Brains, Brush, Look, Part, Simulation
from crobarium.world.replies import sentences

MOST_NEWS = 16
"""The most that is kept for a viewer. The page takes it after every frame, and a program need never."""


@dataclass
class WorldParts:
    simulation: Simulation
    look: Look
    inspector: Inspector | None = None
    charts: Charts | None = None
    brains: Brains | None = None
    brush: Brush | None = None

    def __post_init__(self) -> None:
        parts = (self.simulation, self.look, self.inspector, self.charts, self.brains, self.brush)
        self._parts: list[Part] = [part for part in parts if part is not None]
        self._news: deque[str] = deque(maxlen=MOST_NEWS)
        self._grain: Value = ""

    @property
    def tick(self) -> int:
        return self.simulation.tick

    def step(self) -> None:
        """Makes one tick, and lets every part take note of it."""
        self.simulation.step()
        for part in self._parts:
            part.record()
        self._news.extend(self.simulation.news)

    def take_news(self) -> str:
        """What a viewer has yet to be told. It is given only once."""
        news = sentences(*dict.fromkeys(self._news))
        self._news.clear()
        return news

    def adjust(self, values: Values) -> None:
        """Tells every part of the settings, the simulation first."""
        self._grain = values.get("grain", "")
        for part in self._parts:
            part.adjust(values)

    def note_cast(self, cast: Cast, titles: Sequence[str]) -> None:
        for part in self._parts:
            part.note_cast(cast, titles)

    def implied_settings(self) -> Values:
        return {name: value for part in self._parts for name, value in part.implied_settings().items()}

    def scene(self, since: int | None = None, with_ring: bool = True) -> Scene:
        """The frame that follows the one at tick `since`, or a whole picture. The ring is round whoever is followed."""
        following = with_ring and self.inspector and self.inspector.followed is not None
        scene = self.look.scene(since, self.inspector.marks() if self.inspector and following else [])
        return replace(scene, grain=0.0 if self._grain == "off" else scene.grain, fine_grain=self._grain == "fine")

    def arrays(self) -> dict[str, Array]:
        """All that a save needs. They are the world's own arrays, and not copies."""
        return {name: array for part in self._parts for name, array in part.arrays().items()}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        """Turns a world at tick 0 into the saved one. Raises ValueError if the arrays could not be this world's."""
        for part in self._parts:
            part.restore(arrays)


World_co = TypeVar("World_co", bound=WorldParts, covariant=True)
