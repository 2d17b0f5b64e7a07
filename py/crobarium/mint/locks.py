"""Locks: traits fixed to chosen values, whatever the hash. A lock holds, or is refused with its cause.

`checked_locks` refuses what a table has no place for. An artwork's own rules then change the drawn traits only
through a `Draft`, which never overrules a lock.
"""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any, Generic, TypeVar, cast

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import nearest
from crobarium.core.values import Value, Values
from crobarium.mint.picker import Parameter, Span, TraitTable, is_enum, options_of, parameters, types_of

T = TypeVar("T", bound=TraitTable)

_LONGEST_COMPARED = 40
"""How many letters of a misspelling are compared with the right spellings."""


class ConflictError(InputError):
    """A lock that an artwork can't work with, as its other traits stand."""

    cause = ""
    traits: Sequence[str] = ()
    """The names of those that could be changed to make room for it."""


def checked_locks(table: type[TraitTable], locks: Values) -> dict[str, Value]:
    """The locks, if each names a trait of the table and a value that it can have. Raises InputError if not."""
    declared = parameters(table)
    types = types_of(table)
    for name, value in locks.items():
        if name not in declared:
            raise InputError(
                f"There is no trait called {quoted(name)}. Did you mean {quoted(nearest(name, declared))}?"
            )
        _check_value(name, value, types[name], declared[name])
    return dict(locks)


class Draft(Generic[T]):
    """Traits that have been drawn, while an artwork's rules settle the combinations that don't work."""

    def __init__(self, table: type[T], drawn: Mapping[str, Any], locks: Values) -> None:
        self._table = table
        self._locks = locks
        self.traits = cast(T, SimpleNamespace(**{**drawn, **locks}))
        """The values so far, to be read and not assigned. An enum may still be plain text, so compare with `==`."""

    def prefer(self, **values: object) -> None:
        """Sets traits as a matter of taste. A locked one keeps its value."""
        for name, value in values.items():
            if name not in vars(self.traits):
                raise KeyError(f"a rule sets a parameter that does not exist: {name}")
            if name not in self._locks:
                setattr(self.traits, name, value)

    def require(self, cause: str, given: Sequence[str] = (), **values: object) -> None:
        """Sets traits that the artwork can't do without, `given` some others. A lock that differs is a conflict."""
        for name, value in values.items():
            if name in self._locks and self._locks[name] != value:
                error = ConflictError(f"The trait {name} can't be {_spelt(self._locks[name])} here: {cause}.")
                error.cause = cause
                error.traits = given
                raise error
        self.prefer(**values)

    def finished(self) -> T:
        """The settled traits, frozen."""
        return self._table(**vars(self.traits))


def _check_value(name: str, value: object, kind: Any, entry: Parameter) -> None:
    if is_enum(kind):
        _check_choice(name, value, [str(member) for member in kind])
    elif kind is int:
        _check_number(name, value, entry)
    elif kind is not bool:
        raise InputError(f"The trait {name} can't be locked: it is not a single choice, switch or number.")
    elif not isinstance(value, bool):
        raise _refusal(name, "False or True", value)


def _check_choice(name: str, value: object, options: list[str]) -> None:
    if value not in options:
        hint = f" Did you mean {quoted(nearest(value, options))}?" if isinstance(value, str) else ""
        raise _refusal(name, f"one of {', '.join(options)}", value, hint)


def _check_number(name: str, value: object, entry: Parameter) -> None:
    allowed = entry.limits or entry.odds
    # To Python, True is the number 1, and 3.0 is equal to 3.
    number = value if type(value) is int else None
    if isinstance(allowed, Span):
        if number is None or not allowed.low <= number <= allowed.high:
            raise _refusal(name, f"a whole number from {allowed.low} to {allowed.high}", value)
    elif number not in options_of(allowed):
        raise _refusal(name, f"one of {', '.join(map(str, options_of(allowed)))}", value)


def _refusal(name: str, accepted: str, value: object, hint: str = "") -> InputError:
    return InputError(f"The trait {name} takes {accepted}, not {_spelt(value)}.{hint}")


def _spelt(value: object) -> str:
    """A value for a message. Only text is quoted, so that "3" and 3 can be told apart."""
    return str(value) if isinstance(value, int | float) else quoted(value)
