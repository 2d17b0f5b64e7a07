"""What every benchmark is given."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    hashes: list[str]
    scheduler: str | None = None
