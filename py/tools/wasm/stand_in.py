"""Takes the place of each module that Pyodide or numpy imports as it starts, but that the engine never calls."""

from collections.abc import Callable

__all__: list[str] = []


def __getattr__(name: str) -> Callable[..., None]:
    """Anything can be imported from it, and says that it is missing if it is called."""
    if name.startswith("__"):
        raise AttributeError(name)

    def missing(*arguments: object, **keywords: object) -> None:
        raise ImportError(f"{__name__}.{name} is trimmed away")

    return missing
