"""A strip of small pictures for each feature, one for each of its values."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from PIL.Image import Image

from crobarium.cli.drawing.commands import fresh_hashes
from crobarium.cli.drawing.sheets import contact_sheet, tile_of
from crobarium.cli.io.progress import with_progress
from crobarium.cli.io.workers import open_workers
from crobarium.core.errors import InputError
from crobarium.core.values import Value
from crobarium.core.work import spread
from crobarium.lab.raster import encoded
from crobarium.mint.buckets import DEALT
from crobarium.mint.palettes import all_palettes
from crobarium.mint.picker import parameters
from crobarium.wild.traits.constraints import traits_of
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.world import WildMint
from tools.manual import PICTURES

SIZE = 150
COLUMNS = 6
MOST_TRIED = 100
_NAMES = list(parameters(Traits))
_DRAWING = _NAMES[_NAMES.index("polychroic") :]
"""These can be changed with nothing else, as no other parameter depends on them."""


def paint() -> None:
    names = ["palettes", *(name for name, entry in parameters(Traits).items() if entry.feature)]
    with open_workers() as workers:
        for name, tiles in zip(
            names, with_progress(spread(workers, _tiles, names), "Painting", len(names)), strict=True
        ):
            strip = encoded(contact_sheet(tiles, len(tiles), COLUMNS, SIZE), ".webp", "")
            (PICTURES / "features" / f"{name}.webp").write_bytes(strip)


def _tiles(name: str) -> list[tuple[Image, str]]:
    tiles = []
    for label, token, traits in _variants(name):
        mint = WildMint(token, traits)
        world = mint.start({})
        for _ in range(min(mint.preview_tick, 500)):
            world.step()
        tiles.append((tile_of(world.scene(), SIZE), label))
    return tiles


def _variants(name: str) -> Iterator[tuple[str, str, Traits]]:
    entry = parameters(Traits)[name]
    # Few and large marks show a small change best.
    token, traits = next(
        (token, traits)
        for token in fresh_hashes(f"guide {name}")
        if (traits := traits_of(token)).crowd < 200 and (entry.applies is None or entry.applies(traits))
    )
    if name == "palettes":
        yield from ((palette, token, replace(traits, palettes=(all_palettes()[palette],) * 3)) for palette in DEALT)
        return
    for label, value in entry.samples().items():
        if name in _DRAWING:
            yield label, token, replace(traits, **{name: value})  # type: ignore[arg-type]
        else:
            yield label, *_locked(token, name, value)


def _locked(token: str, name: str, value: Value) -> tuple[str, Traits]:
    """This hash with one trait locked or, if it refuses the lock, the first other hash that takes it."""
    for candidate in (token, *islice(fresh_hashes(f"guide {name}"), MOST_TRIED)):
        with suppress(InputError):
            return candidate, traits_of(candidate, {name: value})
    raise LookupError(f"no hash takes {name}={value}")
