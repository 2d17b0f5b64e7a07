"""What the Explore page asks of the engine: a world's features with their odds, and which hashes have some."""

from collections.abc import Iterable, Mapping
from typing import Any

from crobarium.app.session import Session
from crobarium.core.values import Values
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.spec.schema import read_schema


def features(session: Session) -> list[dict[str, Any]]:
    """Each feature of the world that is open: its name, what it means, and each value's share of all mints."""
    instance = session.instance
    schema = read_schema(instance.spec.hash, session.project, instance.schema.which)
    described = []
    for name, counts in schema.catalogue().items():
        shares = {value: count / sum(counts.values()) for value, count in counts.items()}
        if name in schema.project.choices.locks:
            shares = {value: float(value == schema.project.choices.locks[name]) for value in shares}
        elif weights := schema.project.odds.get(name):
            weighed = sum(shares[value] for value in weights if value in shares) / sum(weights.values())
            shares = {value: weights.get(value, 0) * weighed for value in shares}
        values = [[value, share] for value, share in shares.items() if value != NOT_APPLICABLE]
        if len(values) > 1:
            described.append({"name": name, "help": instance.mint.explanations.get(name, ""), "values": values})
    return described


def having(session: Session, tokens: Iterable[str], settings: Values, wanted: Mapping[str, str]) -> list[str]:
    """Those of these hashes whose mints, under these settings, have the wanted features."""
    mints = ((token, read_schema(token, session.project, settings).mint) for token in tokens)
    return [token for token, mint in mints if wanted.items() <= mint.features.items()]
