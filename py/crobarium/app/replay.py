"""Running a world on to a later tick, in bursts that the page can show progress between."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from time import perf_counter

from crobarium.core.errors import InputError
from crobarium.spec.instance import Instance
from crobarium.spec.recipe import BRAIN, PAINTING
from crobarium.world.controls import Scope


@dataclass(frozen=True)
class Step:
    """At this tick, a setting, the brain or the painting takes this value."""

    tick: int
    name: str
    value: str


class Replay:
    """The way to a tick, with any steps to take on it, which must be in order."""

    def __init__(self, tick: int, steps: Iterable[Step] = ()) -> None:
        self.tick = tick
        self.complaints: list[str] = []
        """Why any steps could not be taken."""
        self._steps = deque(steps)

    def run(self, instance: Instance, seconds: float) -> bool:
        """Goes on for about this long, and says whether it has arrived."""
        deadline = perf_counter() + seconds
        while True:
            while self._steps and self._steps[0].tick <= instance.world.tick:
                try:
                    _take(instance, self._steps.popleft())
                except InputError as error:
                    self.complaints.append(f"Part of the link was left out. {error}")
            if instance.world.tick >= self.tick:
                # What happened on the way is not news.
                instance.world.take_news()
                return True
            if perf_counter() >= deadline:
                return False
            instance.world.step()


def _take(instance: Instance, step: Step) -> None:
    if step.name == BRAIN:
        instance.load_brain(step.value)
    elif step.name == PAINTING:
        instance.load_painting(step.value)
    elif (setting := instance.setting(step.name)).scope is Scope.LIVE:
        instance.changed({step.name: setting.parse(step.value)})
