from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    hashes: list[str]
    scheduler: str | None
    """The address of a Dask cluster."""
    baseline: Path
    """The folder of the JavaScript yardsticks."""
    jobs: int | None = None
    """How many processes the ladder's and coaching's checks use. None is one for each core."""
