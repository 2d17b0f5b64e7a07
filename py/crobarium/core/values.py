"""The values that settings and traits can have."""

from collections.abc import Mapping
from typing import TypeAlias

Value: TypeAlias = bool | int | str
Values: TypeAlias = Mapping[str, Value]
"""Settings, by name."""


def spelled(value: Value) -> str:
    """A value as a link spells it."""
    return str(int(value) if isinstance(value, bool) else value)
