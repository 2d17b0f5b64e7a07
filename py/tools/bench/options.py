from dataclasses import dataclass

EVERY_WORLD = ("world=wild", "rules=free", "rules=free&series=2", "world=seabed", "world=meadow", "world=trials")
"""As a link would ask for each."""


@dataclass(frozen=True)
class Options:
    hashes: list[str]
    scheduler: str | None
    """The address of a Dask cluster."""
    jobs: int | None = None
    """How many processes the ladder's and coaching's checks use. None is one for each core."""
