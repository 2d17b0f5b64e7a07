"""The setting `lock`: features that are held, whatever the hash."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values
from crobarium.world.controls import Setting

if TYPE_CHECKING:
    from crobarium.spec.editions.catalogue import Catalogue

LOCK = "lock"
MOST_LOCKS = 100


def locks_in(text: object) -> dict[str, str]:
    """The features and values in the setting's value. Of two for one feature, the later holds."""
    lines = [line for line in str(text).splitlines() if line.strip()]
    if len(lines) > MOST_LOCKS:
        raise InputError(f"There can be at most {MOST_LOCKS} locks.")
    parts = [re.split("[:=]", line, maxsplit=1) for line in lines]
    if malformed := [part[0] for part in parts if len(part) == 1]:
        raise InputError(f"A lock is a feature and a value, such as Hour=night, not {quoted(malformed[0])}.")
    return {feature.strip(): value.strip() for feature, value in parts}


def lock_text(locks: Iterable[tuple[str, str]]) -> str:
    """The setting's value: a line of FEATURE:VALUE for each."""
    return "\n".join(f"{feature}:{value}" for feature, value in locks)


@dataclass(frozen=True, kw_only=True)
class Locks(Setting):
    """Pressing it lets them all go."""

    catalogue: Callable[[], "Catalogue"]

    def parse(self, given: object) -> Value:
        if not (locks := locks_in(given)):
            return ""
        catalogue = self.catalogue()
        from crobarium.spec.editions.catalogue import pair_in

        return lock_text(sorted(dict(pair_in(catalogue, *lock) for lock in locks.items()).items()))

    def stepped(self, value: Value, by: int) -> Value:
        return ""

    def show(self, value: Value, values: Values) -> str:
        return ", ".join(f"{feature} is {held}" for feature, held in locks_in(value).items()) or "none"
