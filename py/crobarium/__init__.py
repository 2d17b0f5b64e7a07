"""Crobarium: a living generative artwork, and its worlds as objects for a notebook or a program.

>>> import crobarium
>>> world = crobarium.open(crobarium.hash_of("tide"), rules="free")
>>> world.step(10)["tick"]
10
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crobarium.lab.public import Brain, InputError, Policy, World, battle, exam, hash_of, load, open

__all__ = ["Brain", "InputError", "Policy", "World", "battle", "exam", "hash_of", "load", "open"]


def __getattr__(name: str) -> object:
    """Imports each name on first use, as the build reads parts of this package before there is any numpy."""
    if name not in __all__:
        raise AttributeError(f"module 'crobarium' has no attribute {name!r}")
    return getattr(import_module("crobarium.lab.public"), name)


def __dir__() -> list[str]:
    return __all__
