"""What the Gallery asks of the engine: a world's features with their odds, and which hashes have some."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from time import perf_counter
from typing import Any

from crobarium.app.session import Session
from crobarium.app.stage import BURST
from crobarium.commands.mints import dealt
from crobarium.core.values import Value, Values
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.mint.project import Project
from crobarium.page.odds import Odds
from crobarium.spec.schema import read_schema


@lru_cache(maxsize=4)
def _odds(project: Project, *which: tuple[str, Value]) -> Odds:
    return Odds(project, dict(which))


def features(session: Session) -> dict[str, Any]:
    """Each feature of the mints that are dealt: its name, what it means, and each value's share of the fresh mints.

    Under locks the shares take some working out. Each call does a burst of that, until they are `settled`.
    """
    which = dealt(session)
    explanations = read_schema(session.instance.spec.hash, session.project, which).mint.explanations
    odds = _odds(session.project, *which.items())
    deadline = perf_counter() + BURST
    while not odds.is_settled and perf_counter() < deadline:
        odds.sample()
    described = []
    for name, shares in odds.shares().items():
        values = [[value, share] for value, share in shares.items() if value != NOT_APPLICABLE]
        if len(values) > 1:
            described.append({"name": name, "help": explanations.get(name, ""), "values": values})
    return {"features": described, "settled": odds.is_settled}


def having(session: Session, tokens: Iterable[str], settings: Values, wanted: Mapping[str, str]) -> list[str]:
    """Those of these hashes whose mints, under these settings, have the wanted features."""
    mints = ((token, read_schema(token, session.project, settings).mint) for token in tokens)
    return [token for token, mint in mints if wanted.items() <= mint.features.items()]
