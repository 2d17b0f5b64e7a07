"""A family tree as Newick text, which tools for phylogenies read."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

_ROOT = None


def newick(kin: Mapping[int, tuple[int, int]], wanted: Iterable[int]) -> str:
    """The tree of some creatures and all their ancestors, under one root that has no name.

    A leaf is named by its id. An inner node has an "n" before that, as readers take a bare number there for a
    confidence. A branch is the ticks from the parent's birth to the child's. One whose parent is unknown hangs from
    the root, which stands at tick 0.

    Args:
        kin: For each id, its parent's and the tick of its birth.
        wanted: The ids that must be in it.

    Example:
        >>> newick({1: (-1, 0), 2: (-1, 0), 3: (1, 40), 4: (3, 90)}, [4, 2])
        '(((4:50)n3:40)n1:0,2:0);'
    """
    children = _children(kin, wanted)
    pieces = []
    # A line of descent can be far deeper than Python's stack.
    pending: list[str | int] = [";", *_bracketed(children[_ROOT])]
    while pending:
        next_up = pending.pop()
        if isinstance(next_up, str):
            pieces.append(next_up)
            continue
        parent, born = kin[next_up]
        since = max(0, kin[parent][1]) if parent in kin else 0
        name = f"n{next_up}" if children[next_up] else next_up
        pending += [f"{name}:{max(0, born) - since}", *_bracketed(children[next_up])]
    return "".join(pieces)


def _children(kin: Mapping[int, tuple[int, int]], wanted: Iterable[int]) -> Mapping[int | None, list[int]]:
    children = defaultdict[int | None, list[int]](list)
    placed = set()
    for id in wanted:
        while id in kin and id not in placed:
            placed.add(id)
            parent = kin[id][0]
            children[parent if parent in kin else _ROOT].append(id)
            id = parent
    return children


def _bracketed(ids: list[int]) -> list[str | int]:
    """Ids between brackets and commas, backwards, as they are taken from the end."""
    separated: list[str | int] = [piece for id in sorted(ids, reverse=True) for piece in (",", id)]
    return [")", *separated[1:], "("] if ids else []
