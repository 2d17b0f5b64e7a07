"""Checks on a restored save. Whatever a world uses as an index or a divisor must be in range before it runs."""

from crobarium.core.arrays import Ints


def require(condition: object, fault: str) -> None:
    """Raises ValueError, which whoever loads the save reports as damage, unless the condition holds."""
    if not condition:
        raise ValueError(fault)


def require_within(values: Ints, low: int | Ints, high: int | Ints, name: str) -> None:
    """Both bounds are included."""
    require(((low <= values) & (values <= high)).all(), f"a {name} is out of range")


def require_indices(values: Ints, length: int, name: str) -> None:
    """Every value must index an array of this length."""
    require_within(values, 0, length - 1, name)
