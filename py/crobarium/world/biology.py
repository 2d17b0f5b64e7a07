"""The settings of a crobe's biology. They have the same names on the seabed and under the wild's free rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values
from crobarium.world.controls import Scope, Setting
from crobarium.world.sections import Section

OWN_CROWD = 0


def setting(name: str, help: str, stops: Sequence[int], default: int) -> Setting:
    """One that takes any whole number between the first and the last of the stops of its stepper."""
    options = range(stops[0], stops[-1] + 1)
    every_stop = sorted({*stops, default})
    return Setting(
        name, "", name.capitalize(), help, Section.BIOLOGY, Scope.RESTART, options, default, stops=every_stop
    )


@dataclass(frozen=True)
class _Crowd(Setting):
    """No world can start from a handful, so nothing lies between its first two stops."""

    def parse(self, given: object) -> Value:
        if OWN_CROWD < int(crowd := super().parse(given)) < self.stops[1]:
            raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.")
        return crowd

    def show(self, value: Value, values: Values) -> str:
        return str(value or "its own")

    def accepts(self) -> str:
        return f"a whole number from {self.stops[1]} to {self.stops[-1]}, or {OWN_CROWD} for the mint's own"


def crowd(help: str, stops: Sequence[int]) -> Setting:
    """How many crobes there are. By default that follows from the hash and the size of the grid."""
    return _Crowd(**vars(setting("crowd", help, (OWN_CROWD, *stops), OWN_CROWD)))
