"""A running world, as programs hold one."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING, Any

import numpy as np

from crobarium.core.errors import InputError
from crobarium.core.values import Value
from crobarium.lab.arguments import AnyPath, has_extra, require_extra, whole_number
from crobarium.lab.brain import Brain
from crobarium.lab.events import Log
from crobarium.lab.pedigree import Pedigree
from crobarium.lab.policies import Adapter, Policy
from crobarium.lab.recorder import Recorder
from crobarium.lab.registers import Columns
from crobarium.lab.strokes import stroke_on
from crobarium.lab.writing import check_writable, replace_files
from crobarium.scene.paper import MOST_PENS, MOST_PLATES, USUAL_PAPER, USUAL_PEN, WHITE, Printing
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.scene.svg import to_svg
from crobarium.spec import saves
from crobarium.spec.features import features_of
from crobarium.spec.instance import Instance
from crobarium.spec.links import link_to, title_of
from crobarium.spec.prints import Printer
from crobarium.spec.reading import LAST_TICK, amend
from crobarium.world.networks import Networks
from crobarium.world.pictures import fingerprinted

if TYPE_CHECKING:
    from PIL.Image import Image

    from crobarium.lab.widget import WorldWidget

SHOWN_SIZE = 560
"""Pixels, in a notebook."""
SMALLEST_IMAGE = 16


class World:
    """One hash's world. `crobarium.open` and `crobarium.load` make one. It can be pickled, with its events."""

    def __init__(self, instance: Instance, policy: Policy | None = None, saved: Columns | None = None) -> None:
        if policy is not None and not callable(policy):
            raise InputError(f"A policy is a function of observations and legal moves, not {type(policy).__name__}.")
        self._instance = instance
        self._policy = policy
        self._recorder = Recorder(instance.world.simulation, saved)

    @property
    def hash(self) -> str:
        return self._instance.spec.hash

    @property
    def tick(self) -> int:
        return self._instance.world.tick

    @property
    def features(self) -> dict[str, str]:
        """What the hash decided."""
        return features_of(self._instance.spec)

    @property
    def settings(self) -> dict[str, Value]:
        """Every setting that this world has, with its value. A photo has only a fingerprint."""
        return fingerprinted(self._instance.values)

    def step(self, ticks: int = 1) -> dict[str, Any]:
        """Runs so many ticks, and gives the census."""
        self._run(whole_number("ticks", ticks, 0, LAST_TICK))
        return self.census()

    def _run(self, ticks: int) -> None:
        instance = self._instance
        if self._policy and ticks:
            Adapter(self._policy).drive(instance.world.simulation)
            instance.spec = replace(instance.spec, has_policy=True)
        for _ in range(ticks):
            instance.advance()
            self._recorder.record()

    def set(self, name: str, value: object) -> None:
        """Changes a setting between two ticks. One that would start the world again is refused."""
        self._instance.schema.setting(name)
        amend(self._instance, {name: value})

    def draw(self, points: Iterable[tuple[float, float]], width: str = "medium", family: int = 2) -> None:
        """Draws a stroke on a seabed at this tick. Crobes graze it as the world runs on.

        Args:
            points: Each x and y is from 0 to 1, across the picture and down it.
            width: "fine", "medium" or "broad".
            family: 0, 1 or 2, whose ink and hand it has.
        """
        self._instance.make(stroke_on(self._instance, points, width, family))

    def census(self) -> dict[str, Any]:
        """The hash, the tick, the digest and the world's counts, as `crobarium run` prints them."""
        return self._instance.census()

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
        """The family tree since this world was opened. Without `extinct`, only the living and their ancestors.

        A leaf is named by its id, and one with children by "n" and its id.

        Raises:
            InputError: There have been too many births for the extinct lines to be kept.
        """
        return self._recorder.newick(extinct)

    def brain(self) -> Brain:
        """The brain that the page's Network box would show: in the wild, that of the strongest crobe."""
        brains = self._instance.world.brains
        if not isinstance(brains, Networks):
            raise InputError("The creatures of the trials have genes, and no layered brain.")
        return Brain(brains.shown())

    def link(self, site: str = "") -> str:
        """The link that opens this world as it is now, on the site at this address.

        Raises:
            InputError: No link can, as it has a photo, a policy has moved it, or its save doesn't tell its past.
        """
        link = link_to(self._instance.spec)
        if link.refusal:
            raise InputError(link.refusal)
        return link.at(self.tick, site)

    def svg(self, size: int = 800) -> str:
        """The picture, with its longer side so many pixels."""
        instance = self._instance
        size = whole_number("size", size, SMALLEST_IMAGE, LARGEST_IMAGE)
        return to_svg(instance.world.scene(), size, title_of(instance.spec), link_to(instance.spec).at(self.tick))

    def image(self, size: int = 800) -> "Image":
        """The same as a Pillow image. It needs the `render` extra."""
        require_extra("render", "An image")
        from crobarium.lab.raster import picture

        return picture(self._instance.world.scene(), whole_number("size", size, SMALLEST_IMAGE, LARGEST_IMAGE))

    def lines(self) -> dict[str, list[Any]]:
        """A seabed's strokes, as columns with a row for each: `points`, `widths` and `families`.

        Its points are an array of x and y along its middle, as `draw` takes them, which may run a little past the
        edges. It has a width at each, as a share of the picture's.
        """
        engraving = self._instance.world.look.engraving()
        lines = engraving.lines
        points = np.stack([lines.points.real, lines.points.imag / engraving.scene.height], axis=1)
        spans = [slice(first, last + 1) for first, last in zip(lines.firsts, lines.lasts, strict=True)]
        return {
            "points": [points[span] for span in spans],
            "widths": [lines.width[span] for span in spans],
            "families": lines.ink[lines.begins].tolist(),
        }

    def plot(
        self,
        pens: int = 3,
        *,
        paper: str = USUAL_PAPER,
        mat: float = 0,
        pen_width: float = USUAL_PEN,
        inks: str | Sequence[str] = "",
        stock: str = WHITE,
    ) -> str:
        """A seabed as a plotter's SVG, with a layer for each of at most so many pens. Lengths are in millimetres."""
        pens = whole_number("pens", pens, 1, MOST_PENS)
        return Printer(self._instance).plot(Printing(paper, mat=mat), pens, inks, stock, pen_width)[0]

    def plates(
        self,
        plates: int = 2,
        *,
        paper: str = USUAL_PAPER,
        mat: float = 0,
        bleed: float = 0,
        inks: str | Sequence[str] = "",
        stock: str = WHITE,
    ) -> bytes:
        """A seabed as a PDF, with a grey page for each ink and then a proof. It needs the `render` extra."""
        require_extra("render", "A PDF")
        plates = whole_number("plates", plates, 1, MOST_PLATES)
        return Printer(self._instance).plates(Printing(paper, bleed=bleed, mat=mat), plates, inks, stock)[0]

    def widget(self, size: int = SHOWN_SIZE) -> "WorldWidget":
        """A live view for a notebook, with play and pause. Playing steps this world. It needs the `notebook` extra."""
        require_extra("notebook", "A widget")
        from crobarium.lab.widget import WorldWidget

        size = whole_number("size", size, SMALLEST_IMAGE, LARGEST_IMAGE)
        return WorldWidget(self._instance.world, self._run, partial(self._png, size), size)

    def save(self, path: AnyPath) -> None:
        """Writes a save, which `crobarium.load`, the page and the command line open. It holds no events.

        If that fails, any earlier file is left as it was.
        """
        file = Path(path).resolve()
        check_writable([file])
        replace_files({file: self._save()}, None)

    def _save(self) -> bytes:
        return saves.save(self._instance, self._recorder.arrays())

    def copy(self) -> "World":
        """A world that goes on as this one would, and shares nothing with it but any policy."""
        return copy.copy(self)

    def __reduce__(self) -> tuple[Callable[..., "World"], tuple[object, ...]]:
        return _rebuilt, (
            self._save(),
            self._policy,
            copy.deepcopy(self._recorder.log),
            copy.deepcopy(self._recorder.pedigree),
        )

    def __repr__(self) -> str:
        return f"<World {self._instance.schema.world} {self.hash} at tick {self.tick:,}>"

    def _repr_png_(self) -> bytes | None:
        """A notebook keeps every picture that it is given, so there is an SVG only where there can be no PNG."""
        return self._png(SHOWN_SIZE) if has_extra("render") else None

    def _png(self, size: int) -> bytes:
        from crobarium.lab.raster import encoded

        return encoded(self.image(size), ".png", link_to(self._instance.spec).at(self.tick))

    def _repr_svg_(self) -> str | None:
        return None if has_extra("render") else self.svg(SHOWN_SIZE)


def world_in(save: bytes, policy: Policy | EllipsisType | None) -> World:
    """The world in the bytes of a save file. `...` stands for a policy that wasn't given."""
    instance, arrays = saves.load(save)
    if policy is ... and instance.spec.has_policy:
        raise InputError(saves.NEEDS_A_POLICY)
    if policy is None:
        instance.spec = replace(instance.spec, has_policy=False)
    with saves.reporting_damage():
        return World(instance, None if policy is ... else policy, dict(arrays))


def _rebuilt(save: bytes, policy: Policy | None, log: Log, pedigree: Pedigree) -> World:
    world = world_in(save, policy)
    world._recorder.log = log
    world._recorder.pedigree = pedigree
    return world
