"""An edition: for a list of hashes, their previews and token metadata, a rarity table, a gallery and the live site."""

import csv
import io
import json
import struct
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from html import escape
from pathlib import Path

from crobarium.app.worlds import mint_of
from crobarium.cli.attic import Attic, open_attic
from crobarium.cli.outputs import PlaceFor, beside, check_writable, replace_files, tell_kept, writing
from crobarium.cli.pictures import session_at
from crobarium.cli.progress import with_progress
from crobarium.cli.starts import Start
from crobarium.cli.studio import built_site, open_studio
from crobarium.cli.workers import open_workers
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.core.limits import MEGABYTE
from crobarium.core.work import spread
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.mint.reading import hashes_in

BATCH = 12
"""Previews for each start of a browser."""
FEWEST_BATCHES = 8
"""A short list is cut into about this many smaller batches, so that it is still shared among the workers."""
_LONGEST_METADATA = MEGABYTE
_PNG_WIDTH = struct.Struct(">16xI")
DESCRIPTION = "A living generative artwork: small creatures hunting and dividing on a hex grid."
_GALLERY = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crobarium</title>
<style>
body {{ margin: 0; padding: 4vw; color: #f1ede4; background: #15151a; font: 14px system-ui, sans-serif }}
h1 {{ font: italic 2rem Palatino, Georgia, serif }}
main {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr)); gap: 2rem 1rem }}
a {{ color: inherit; text-decoration: none }}
img {{ display: block; width: 100%; aspect-ratio: 1; margin-bottom: 0.5rem }}
</style>
<h1>Crobarium</h1>
<main>
{}
</main>
</html>
"""


def write_edition(tokens: Sequence[str], folder: Path, size: int, base_url: str, jobs: int | None) -> None:
    """Writes an edition. Previews that are already there at the right size are not painted again.

    Only previews change until all of them are painted, and then the rest changes at once. Whatever is replaced is
    kept, and so are the tokens of an earlier edition that are not in this one. Other files are left alone.

    Args:
        tokens: The hashes, which are numbered from 0 in this order.
        folder: Where it all goes.
        size: A preview's longer side, in pixels.
        base_url: Where the folder will be hosted. If it is empty, the metadata's links are relative.
        jobs: How many processes paint. None is one for each core.
    """
    if repeated := [token for token, count in Counter(tokens).items() if count > 1]:
        raise InputError(f"{repeated[0]} is in the list more than once, and an edition's hashes must differ.")
    site = built_site()
    for part in ("previews", "metadata", "live"):
        with writing(folder / part):
            (folder / part).mkdir(parents=True, exist_ok=True)
    missing = [token for token in tokens if _width(folder / _preview(token)) != size]
    check_writable(folder / _preview(token) for token in missing)
    files = {folder / name: data for name, data in _contents(tokens, site, base_url)}
    check_writable(files)

    gallery = folder / "index.html"
    # Someone's own page stays in the folder, where its links still work.
    theirs = [] if _is_gallery(gallery) else [gallery]
    with open_attic(folder) as attic:
        _paint_all(missing, folder, size, attic, jobs)
        changes = {**files, **dict.fromkeys(_left_over(folder, tokens))}
        kept = replace_files(changes, lambda path: beside(path) if path in theirs else attic.place_for(path))
        tell_kept({path: kept[path] for path in theirs if path in kept})


def _contents(tokens: Sequence[str], site: Path, base_url: str) -> Iterator[tuple[str, bytes]]:
    """Every file of an edition but its previews: its name in the folder, and what it holds."""
    for path in site.iterdir():
        if path.name != "studio.js":
            yield f"live/{path.name}", path.read_bytes()
    features = [mint_of(token).features for token in tokens]
    base = base_url.rstrip("/") + "/" if base_url else "../"
    for number, (token, own) in enumerate(zip(tokens, features, strict=True)):
        yield f"metadata/{number}.json", _metadata(number, token, own, base).encode()
    yield "rarity.csv", _rarity(features).encode()
    tiles = map(_tile, range(len(tokens)), tokens, features)
    yield "index.html", _GALLERY.format("\n".join(tiles)).encode()


def _left_over(folder: Path, tokens: Sequence[str]) -> Iterator[Path]:
    """The previews and metadata in a folder that an edition wrote, and that are not of these tokens."""
    listed = set(tokens)
    for path in (folder / "previews").glob("*.png"):
        if path.stem not in listed and hashes_in(path.stem) == [path.stem]:
            yield path
    for path in (folder / "metadata").glob("*.json"):
        if path.stem.isdecimal() and int(path.stem) >= len(tokens) and _is_metadata(path):
            yield path


def _is_metadata(path: Path) -> bool:
    try:
        fields = json_of(_opening(path, _LONGEST_METADATA))
    except ValueError:
        return False
    return isinstance(fields, dict) and "hash" in fields and "animation_url" in fields


def _is_gallery(path: Path) -> bool:
    heading = _GALLERY.partition("<style>")[0]
    return _opening(path, len(heading)) == heading


def _opening(path: Path, length: int) -> str:
    """The first characters of a text file, or nothing if it can't be read."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as stream:
            return stream.read(length)
    except OSError:
        return ""


def _preview(token: str) -> str:
    return f"previews/{token}.png"


def _live(token: str) -> str:
    return f"live/index.html?hash={token}"


def _width(png: Path) -> int:
    """The width in a PNG's header, or 0 if the file is missing or too short to have one."""
    if not png.is_file() or png.stat().st_size < _PNG_WIDTH.size:
        return 0
    with png.open("rb") as stream:
        (width,) = _PNG_WIDTH.unpack(stream.read(_PNG_WIDTH.size))
    return int(width)


def _paint_all(tokens: Sequence[str], folder: Path, size: int, attic: Attic, jobs: int | None) -> None:
    each = min(BATCH, 1 + len(tokens) // FEWEST_BATCHES)
    batches = [tokens[at : at + each] for at in range(0, len(tokens), each)]
    with open_workers(jobs) as workers:
        painted = spread(workers, partial(_paint, folder, size, attic.place_for), batches)
        list(with_progress(painted, "Painting", len(batches)))


def _paint(folder: Path, size: int, place_for: PlaceFor, tokens: Sequence[str]) -> None:
    with open_studio() as studio:
        for token in tokens:
            scene = session_at(Start(token)).frame()
            replace_files({folder / _preview(token): studio.picture(scene.pack(), size)}, place_for)


def _metadata(number: int, token: str, features: Mapping[str, str], base: str) -> str:
    attributes = [{"trait_type": name, "value": value} for name, value in features.items() if value != NOT_APPLICABLE]
    metadata = {
        "name": f"Crobarium #{number}",
        "description": DESCRIPTION,
        "hash": token,
        "image": base + _preview(token),
        "animation_url": base + _live(token),
        "attributes": attributes,
    }
    return json.dumps(metadata, indent=2) + "\n"


def _rarity(features: Sequence[Mapping[str, str]]) -> str:
    """CSV of how many tokens have each value of each feature, the rarest value first."""
    counts = Counter(pair for own in features for pair in own.items())
    rows = sorted((name, count, value) for (name, value), count in counts.items())
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("feature", "value", "count", "percent"))
    for name, count, value in rows:
        writer.writerow((name, value, count, f"{100 * count / len(features):.2f}"))
    return text.getvalue()


def _tile(number: int, token: str, features: Mapping[str, str]) -> str:
    caption = escape(f"#{number} · {features['Placement']} · {features['Palette']}")
    return f'<a href="{_live(token)}"><img loading="lazy" alt="" src="{_preview(token)}">{caption}</a>'
