"""A running world, as programs hold one."""

import copy
import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.core.values import Value
from crobarium.lab.arguments import AnyPath, has_extra, require_extra, whole_number
from crobarium.lab.brain import Brain
from crobarium.lab.events import Log
from crobarium.lab.policies import Adapter, Policy
from crobarium.lab.recorder import Kin, Recorder
from crobarium.lab.registers import Columns
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.scene.svg import to_svg
from crobarium.spec import saves
from crobarium.spec.links import LAST_TICK, link_text, link_to, title_of
from crobarium.world.controls import Scope
from crobarium.world.networks import Networks

if TYPE_CHECKING:
    from PIL.Image import Image

    from crobarium.lab.widget import WorldWidget

SHOWN_SIZE = 560
"""Pixels, in a notebook."""
SMALLEST_IMAGE = 16


class World:
    """One hash's world. `crobarium.open` and `crobarium.load` make one. It can be pickled, with its events."""

    def __init__(self, session: Session, policy: Policy | None = None, saved: Columns | None = None) -> None:
        if policy is not None and not callable(policy):
            raise InputError(f"A policy is a function of observations and legal moves, not {type(policy).__name__}.")
        self._session = session
        self._policy = policy
        self._recorder = Recorder(session.world.simulation, saved)

    @property
    def hash(self) -> str:
        return self._session.instance.token

    @property
    def tick(self) -> int:
        return self._session.world.tick

    @property
    def features(self) -> dict[str, str]:
        """What the hash decided."""
        return dict(self._session.mint.features)

    @property
    def settings(self) -> dict[str, Value]:
        """Every setting that this world has, with its value."""
        return dict(self._session.values)

    def step(self, ticks: int = 1) -> dict[str, Any]:
        """Runs so many ticks, and gives the census."""
        self._run(whole_number("ticks", ticks, 0, LAST_TICK))
        return self.census()

    def _run(self, ticks: int) -> None:
        world = self._session.world
        if self._policy:
            Adapter(self._policy).drive(world.simulation)
            # A link can't hold a function, so none will remake this world.
            self._session.instance.recipe = replace(self._session.instance.recipe, whole=False)
        for _ in range(ticks):
            world.step()
            self._recorder.record()

    def set(self, name: str, value: object) -> None:
        """Changes a setting between two ticks. One that would start the world again is refused."""
        setting = self._session.instance.setting(name)
        parsed = setting.parse(value)
        if setting.scope is Scope.RESTART and parsed != self._session.values[name]:
            raise InputError(f"Changing {name} would start the world again. Give it to crobarium.open.")
        self._session.change({name: parsed})

    def census(self) -> dict[str, Any]:
        """The hash, the tick, the digest and the world's counts, as `crobarium run` prints them."""
        return self._session.census()

    def creatures(self) -> Columns:
        """The living, as columns: `id`, `parent`, `x`, `y`, `family`, `strength`, `age`, `generation`, and more."""
        return self._recorder.creatures()

    def events(self) -> Columns:
        """The meals, deaths and births since the last call, as columns.

        They are `tick`, `kind`, `id`, `parent`, `other`, `cause`, `family`, `generation`, `x` and `y`. `other` is the
        one that was eaten in a meal, the eater in a death, and the second parent in a birth. -1 is nobody.
        """
        return self._recorder.log.read()

    def newick(self, extinct: bool = True) -> str:
        """The family tree since this world was opened. Without `extinct`, only the living and their ancestors."""
        return self._recorder.newick(extinct)

    def brain(self) -> Brain:
        """The brain that the page's Network box would show: in the wild, that of the strongest crobe."""
        brains = self._session.world.brains
        if not isinstance(brains, Networks):
            raise InputError("The creatures of the trials have genes, and no layered brain.")
        return Brain(brains.shown())

    def link(self, site: str = "") -> str:
        """The link that opens this world as it is now, on the site at this address. It warns if it can't be whole."""
        if self._policy:
            warnings.warn("A link can't hold a policy, so its world will differ from this one.", stacklevel=2)
        elif lack := link_to(self._session.instance).warning:
            warnings.warn(lack, stacklevel=2)
        return link_text(self._session.instance, site)

    def svg(self, size: int = 800) -> str:
        """The picture, with its longer side so many pixels."""
        instance = self._session.instance
        size = whole_number("size", size, SMALLEST_IMAGE, LARGEST_IMAGE)
        return to_svg(instance.world.scene(), size, title_of(instance), "" if self._policy else link_text(instance))

    def image(self, size: int = 800) -> "Image":
        """The same as a Pillow image. It needs the `render` extra."""
        require_extra("render", "An image")
        from crobarium.lab.raster import picture

        return picture(self._session.world.scene(), whole_number("size", size, SMALLEST_IMAGE, LARGEST_IMAGE))

    def widget(self, size: int = SHOWN_SIZE) -> "WorldWidget":
        """A live view for a notebook, with play and pause. Playing steps this world. It needs the `notebook` extra."""
        require_extra("notebook", "A widget")
        from crobarium.lab.widget import WorldWidget

        return WorldWidget(self._session.world, self._run, whole_number("size", size, SMALLEST_IMAGE, LARGEST_IMAGE))

    def save(self, path: AnyPath) -> None:
        """Writes a save, which `crobarium.load`, the page and the command line open. It holds no events or policy."""
        Path(path).write_bytes(self._save())

    def _save(self) -> bytes:
        snapshot = self._session.instance.snapshot()
        return saves.write(replace(snapshot, arrays={**snapshot.arrays, **self._recorder.arrays()}))

    def copy(self) -> "World":
        """A world that goes on as this one would, and shares nothing with it but any policy."""
        return copy.copy(self)

    def __reduce__(self) -> tuple[Callable[..., "World"], tuple[object, ...]]:
        return _rebuilt, (self._save(), self._policy, copy.deepcopy(self._recorder.log), self._recorder.founders)

    def __repr__(self) -> str:
        return f"<World {self._session.instance.world_name} {self.hash} at tick {self.tick:,}>"

    def _repr_png_(self) -> bytes | None:
        """A notebook keeps every picture that it is given, so there is an SVG only where there can be no PNG."""
        if not has_extra("render"):
            return None
        from crobarium.lab.raster import encoded

        return encoded(self.image(SHOWN_SIZE), ".png", "" if self._policy else link_text(self._session.instance))

    def _repr_svg_(self) -> str | None:
        return None if has_extra("render") else self.svg(SHOWN_SIZE)


def world_in(save: bytes, policy: Policy | None = None) -> World:
    """The world in the bytes of a save file."""
    snapshot = saves.read(save)
    session = Session.restore(snapshot)
    with saves.reporting_damage():
        return World(session, policy, dict(snapshot.arrays))


def _rebuilt(save: bytes, policy: Policy | None, log: Log, founders: dict[int, Kin]) -> World:
    world = world_in(save, policy)
    world._recorder.log = log
    world._recorder.founders = founders
    return world
