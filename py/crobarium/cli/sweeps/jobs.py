"""One run of a sweep: its name, its labels and its rows."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from crobarium.cli.io.outputs import plain_cell
from crobarium.cli.starts import Start
from crobarium.cli.sweeps.ledger import MEAN, RUN, Row
from crobarium.core.errors import InputError
from crobarium.core.values import spelled
from crobarium.lab.registers import gene_means
from crobarium.mint.project import NO_PROJECT
from crobarium.spec.instance import Instance
from crobarium.spec.reading import read
from crobarium.spec.schema import schema_of
from crobarium.wild.free.simulation import CELLS_EACH, grid_of
from crobarium.wild.free.world import FreeMint
from crobarium.world.brains import NamedBrain

SEED = "seed"
_RUN_DIGITS = 12
_FIRST_RECIPE = (
    "Job(start=Start(token={!r}, changes={!r}, link=None, casting=Casting(brain=None, versus=None), "
    "project=Project(name='', artist='', description='', choices=Choices(settings={{}}, locks={{}}, brain='', "
    "tick=None), odds={{}}, palettes=(), tokens={{}})), seed={}, varied={!r}, ticks={}, every={})"
)
"""What the first release made a run's name from, if it had no link, brain or project."""


@dataclass(frozen=True)
class Job:
    """It can be sent to a worker."""

    start: Start
    seed: int
    varied: Sequence[str]
    """The names of the settings that differ between runs."""
    ticks: int
    every: int | None

    @cached_property
    def run(self) -> str:
        """A fingerprint of all that its rows depend on. Files hold it, so it must be the same in every release."""
        start = self.start
        options = {name: each.text if isinstance(each, NamedBrain) else each for name, each in start.options.items()}
        project = start.project
        art = [_given(vars(project.choices)), project.odds, project.as_json()["palettes"]]
        recipe = [start.given, options, art, self.seed, self.varied, self.ticks, self.every]
        return _fingerprint(json.dumps(recipe, sort_keys=True))

    def is_called(self, name: str) -> bool:
        """Whether this is its name in a file, which the first release may have begun."""
        start = self.start
        pairs = [(option, line) for option, value in start.options.items() for line in str(value).splitlines()]
        first = _FIRST_RECIPE.format(start.given, pairs, self.seed, tuple(self.varied), self.ticks, self.every)
        return name == self.run or (start.project == NO_PROJECT and name == _fingerprint(first))

    def values_in(self, instance: Instance) -> tuple[str, ...]:
        """The varied values, as its world spells them. Raises InputError if one has given way to another."""
        values = []
        for name in self.varied:
            value = asked = self._label(name)
            if setting := instance.schema.settings.get(name):
                value = spelled(instance.values[name])
                if value != spelled(setting.parse(asked)):
                    raise InputError(f"With that brain, {name}={asked} would run as {name}={value}. Leave it out.")
            values.append(value)
        return tuple(values)

    def check_crowd(self) -> None:
        """Raises InputError if the free wild has no room for the founders that are asked for."""
        spec = read(self.start.given, self.start.options, self.start.project).spec
        schema = schema_of(spec)
        if not isinstance(schema.mint, FreeMint):
            return
        values = {**schema.defaults, **spec.settings}
        if int(values["crowd"]) > (room := grid_of(schema.mint.river, values).size // CELLS_EACH):
            raise InputError(
                f"crowd={values['crowd']} would run as {room}, which is all that cells={values['cells']} has room for. "
                "Use a smaller crowd, or set more cells."
            )

    def row_of(self, instance: Instance, census: Mapping[str, Any]) -> Row:
        """Its labels, the census that its world has just given, and the means of the genes."""
        labels = {RUN: self.run, SEED: str(self.seed)}
        labels |= {name: plain_cell(self._label(name)) for name in self.varied}
        counts = {f"census.{name}" if name in labels else name: value for name, value in _flat(census).items()}
        means = {MEAN + gene: f"{mean:.3f}" for gene, mean in gene_means(instance.world.simulation).items()}
        return labels | counts | means

    def rows(self) -> list[Row]:
        run = self.start.open()
        return [self.row_of(run.instance, census) for census in run.censuses(self.ticks, self.every)]

    def _label(self, name: str) -> str:
        """A varied value as it was typed. For a brain in a file, that is its path."""
        value = self.start.options[name]
        return (value.name or value.text) if isinstance(value, NamedBrain) else str(value)


def _given(fields: Mapping[str, object]) -> dict[str, object]:
    """Only the fields that have a value, so that a new one changes no fingerprint."""
    return {name: value for name, value in fields.items() if value not in (None, "", {})}


def _fingerprint(recipe: str) -> str:
    # The letter keeps a spreadsheet from reading it as a number.
    return "r" + hashlib.sha256(recipe.encode()).hexdigest()[:_RUN_DIGITS]


def _flat(census: Mapping[Any, Any], prefix: str = "") -> Row:
    """A census with one value to a name, as in `species.fox` and `sides.0`."""
    flat: Row = {}
    for name, value in census.items():
        if isinstance(value, list | dict):
            flat |= _flat(value if isinstance(value, dict) else dict(enumerate(value)), f"{name}.")
        else:
            flat[f"{prefix}{name}"] = str(value)
    return flat
