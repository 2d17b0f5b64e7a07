"""Spreading work over an executor, if there is one. The page has none."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
Workers: TypeAlias = "Executor | None"


def spread(workers: Workers, job: Callable[..., T], *arguments: Iterable[Any]) -> Iterator[T]:
    """Like `map`, but on the workers if there are any. The results come in order.

    A job must be pure, so that it can't matter who does it, or how often.

    Example:
        >>> list(spread(None, pow, [2, 3], [5, 2]))
        [32, 9]
    """
    if workers is None:
        return map(job, *arguments)
    # Dask's executor takes only arguments that have a length.
    return workers.map(job, *map(list, arguments))
