"""Opening a spec, and the running world that comes of it."""

import math
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from time import perf_counter
from typing import Any

from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.scene.scene import Scene
from crobarium.spec.schema import Schema, schema_of
from crobarium.spec.spec import Adjustment, Change, Painting, Renewal, Snapshot, Spec, Wipe
from crobarium.world.brains import BrainKind, Cast, Side
from crobarium.world.controls import Scope, Setting
from crobarium.world.strokes import Stroke
from crobarium.world.world import WorldParts


def open(spec: Spec, snapshot: Snapshot | None = None) -> "Instance":
    """The one way to start a world: at tick 0, or from a snapshot. The spec's later changes are made as it runs."""
    snapshot = snapshot or spec.origin
    made = snapshot.changes if snapshot else 0
    schema = schema_of(spec)
    values = {**schema.defaults, **spec.settings_after(made)}
    world = schema.mint.start(values)
    founders = _projects_cast(schema, values)
    if snapshot:
        world.restore(snapshot.arrays)
    elif founders and world.brains:
        world.brains.load(founders)
    return Instance(replace(spec, changes=spec.changes[:made]), schema, world, founders, spec.changes[made:])


def _projects_cast(schema: Schema, values: Values) -> Cast | None:
    """The brains that a project gives every founder. Some settings call for a network of another shape."""
    if (text := schema.project.choices.brain) and not values.get("advanced"):
        with suppress(InputError):
            return schema.mint.brain_kind(values).read(text)
    return None


class Instance:
    """A running world, and its spec. `make` and `adjust` change the one, and note that in the other."""

    def __init__(
        self, spec: Spec, schema: Schema, world: WorldParts, founders: Cast | None, due: Iterable[tuple[int, Change]]
    ) -> None:
        self.spec = spec
        """It has only the changes that have been made so far."""
        self.schema = schema
        self.mint = schema.mint
        self.world = world
        self.values: Values = {**schema.defaults, **spec.settings_after()}
        """Every setting, as it is now."""
        withheld = self.mint.withheld(self.values)
        self.controls = {name: row for name, row in schema.controls.items() if name not in withheld}
        self.painted: int | None = None
        """The tick that the canvas shows, if the next frame can follow on from it."""
        self._founders = founders
        self._due = deque(due)
        if spec.cast:
            world.note_cast(spec.cast, self.brain_kind.titles(spec.cast))
        self._take_up_implied_settings()
        self._make_due_changes()

    @property
    def whole_spec(self) -> Spec:
        """Its spec, with any changes that are still due."""
        return replace(self.spec, changes=(*self.spec.changes, *self._due))

    @property
    def brain_kind(self) -> BrainKind:
        return self.mint.brain_kind(self.values)

    @property
    def own_side(self) -> Side:
        """The user's side in a contest: the brains that were given, or else the project's or the world's own."""
        if cast := self.spec.cast or self._founders:
            return cast.sides[0]
        assert self.world.brains is not None
        return self.world.brains.own_side()

    @property
    def painting(self) -> str:
        """All that has been painted on the world, as text."""
        return self.world.brush.text() if self.world.brush else ""

    @property
    def lenses(self) -> list[Setting]:
        """The settings that have turned the picture into a diagram."""
        return [row for row in self.schema.settings.values() if row.is_lens and self.values[row.name] != row.default]

    def values_of(self, *scopes: Scope) -> dict[str, Value]:
        return {name: value for name, value in self.values.items() if self.schema.settings[name].scope in scopes}

    # Changing it

    def make(self, change: Change) -> str:
        """Makes a checked change now, and gives the reason if it fell short.

        If it affects the creatures, any changes that were still due are dropped, as the world has gone another way.
        """
        if not isinstance(change, Wipe):
            self._due.clear()
        return self._make(change)

    def adjust(self, values: Values) -> None:
        """Changes settings that don't start the world again. Those that only change how it is shown have no tick."""
        for name, value in values.items():
            scope = self.schema.settings[name].scope
            if value == self.values[name]:
                continue
            if scope not in (Scope.VIEW, Scope.PAGE):
                self.make(Adjustment(name, value))
                continue
            self.values = {**self.values, name: value}
            self.spec = replace(self.spec, settings=self.schema.chosen({**self.spec.settings, name: value}))
            if scope is Scope.VIEW:
                self.world.adjust(self.values)
                self.painted = None

    def _make(self, change: Change) -> str:
        world = self.world
        earlier = self.spec.changes
        shortfall = ""
        match change:
            case Adjustment(name, value):
                self.values = {**self.values, name: value}
                world.adjust(self.values)
            case Cast() if world.brains:
                world.brains.load(change)
                world.note_cast(change, self.brain_kind.titles(change))
            case Painting(text) if world.brush:
                world.brush.load(text)
            case Stroke() if world.brush:
                shortfall = world.brush.paint(change)
            case Renewal():
                world.simulation.renew()
            case Wipe():
                world.look.wipe()
                # A wall wipes itself all day, and only the last time shows.
                kept = self.spec.origin.changes if self.spec.origin else 0
                earlier = (*earlier[:kept], *(each for each in earlier[kept:] if each[1] != change))
        self.spec = replace(self.spec, changes=(*earlier, (world.tick, change)))
        if not (isinstance(change, Stroke) and world.brush and world.brush.grows):
            self.painted = None
        if not isinstance(change, Adjustment):
            self._take_up_implied_settings()
        return shortfall

    def _take_up_implied_settings(self) -> None:
        for name, value in self.world.implied_settings().items():
            if value != self.values[name]:
                self._make(Adjustment(name, value))

    def _make_due_changes(self) -> None:
        while self._due and self._due[0][0] <= self.world.tick:
            match change := self._due.popleft()[1]:
                case Adjustment(name, value) if self.schema.settings[name].scope is not Scope.LIVE:
                    pass  # The brain that implied it has implied it again.
                case Adjustment(name, value) if value == self.values[name]:
                    pass
                case _:
                    self._make(change)

    # Running it

    def advance(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self.world.step()
            self._make_due_changes()

    def run_to(self, tick: int, seconds: float = math.inf) -> bool:
        """Runs toward a tick for about this long, and says whether it has got there."""
        deadline = perf_counter() + seconds
        while self.world.tick < tick:
            if perf_counter() >= deadline:
                return False
            self.advance()
        # What happened on the way is not news.
        self.world.take_news()
        return True

    def snapshot(self) -> Snapshot:
        """A copy of the world's state, which stays as it is while this one runs on."""
        return Snapshot({name: array.copy() for name, array in self.world.arrays().items()}, len(self.spec.changes))

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given, for a canvas that still shows it."""
        scene = self.world.scene(None if whole else self.painted)
        self.painted = self.world.tick
        return scene

    def census(self) -> dict[str, Any]:
        return {"hash": self.spec.hash, **self.world.simulation.census()}
