"""An edition: for a list of hashes, their previews, metadata and pages, a rarity table, a gallery and the live site."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from PIL.PngImagePlugin import PngImageFile

from crobarium.cli.io.backup import Backup, open_backup
from crobarium.cli.io.outputs import beside, check_writable, replace_files, tell_kept, writing
from crobarium.cli.io.progress import with_progress
from crobarium.cli.publish import gallery
from crobarium.cli.publish.gallery import Token
from crobarium.cli.publish.sites import GALLERY_SCRIPT, PAGE, PROJECT_FILE, built_site, meta, site_files, with_tags
from crobarium.cli.starts import Start
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.core.limits import MEGABYTE
from crobarium.core.work import Workers, spread
from crobarium.lab.raster import encoded, picture
from crobarium.mint.project import Choices, Project
from crobarium.mint.reading import hashes_in
from crobarium.spec.links import link_to
from crobarium.spec.schema import read_schema

BATCH = 64
"""Previews that the workers are given at once."""
_LONGEST_METADATA = MEGABYTE
_RECIPE_KEY = "Recipe"
"""The text in a preview that tells whether it is still true."""
_TOKEN_TAG = "crobarium-token"


@dataclass(frozen=True)
class Edition:
    hashes: Sequence[str]
    project: Project
    folder: Path
    size: int
    """A preview's longer side, in pixels."""
    base_url: str = ""
    """Where the folder will be hosted. If it is empty, links are relative."""
    first_id: int = 0

    def write(self, workers: Workers) -> None:
        """Writes it all. Previews that are already there, and still true, are not painted again.

        Only previews change until all of them are painted, and then the rest changes at once. Whatever is replaced is
        kept, and so are the tokens of an earlier edition that are not in this one. Other files are left alone.
        """
        folder = self.folder
        if repeated := [token for token, count in Counter(self.hashes).items() if count > 1]:
            raise InputError(f"{repeated[0]} is in the list more than once, and an edition's hashes must differ.")
        tokens = [self._token(number, each) for number, each in enumerate(self.hashes, self.first_id)]
        files = {folder / name: data for name, data in self._contents(tokens)}
        for part in ("previews", "metadata", "live"):
            with writing(folder / part):
                (folder / part).mkdir(parents=True, exist_ok=True)
        stale = [token for token in tokens if _painted_as(folder / token.preview) != (self.size, self._recipe(token))]
        check_writable(folder / token.preview for token in stale)
        check_writable(files)

        # Someone's own page stays in the folder, where its links still work.
        theirs = [] if _is_gallery(folder / PAGE) else [folder / PAGE]
        with open_backup(folder) as backup:
            list(with_progress(self._paint(stale, workers, backup), "Painting", len(stale)))
            changes = {**dict.fromkeys(self._earlier()), **files}
            kept = replace_files(changes, lambda path: beside(path) if path in theirs else backup.place_for(path))
            tell_kept({path: kept[path] for path in theirs if path in kept})

    def _start(self, token: str) -> Start:
        return Start(token, {}, self.project.for_token(token))

    def _token(self, number: int, token: str) -> Token:
        mint = read_schema(token, self.project, {}).mint
        return Token(number, token, mint.features, [mint.features[name] for name in mint.headline_features])

    def _recipe(self, token: Token) -> str:
        """A fingerprint of all in the project that bears on one preview, or nothing if none of it does."""
        project = self.project.for_token(token.hash)
        if project.choices == Choices() and not project.odds and not project.palettes:
            return ""
        palette = [asdict(each) for each in project.palettes if each.name == token.features["Palette"]]
        features = {name: value for name, value in token.features.items() if not name.endswith(" Palette")}
        choices = project.choices
        recipe = [choices.settings, choices.brain, choices.tick, features, palette]
        return hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()[:16]

    def _paint(self, tokens: Sequence[Token], workers: Workers, backup: Backup) -> Iterator[Token]:
        for first in range(0, len(tokens), BATCH):
            batch = tokens[first : first + BATCH]
            starts = [self._start(token.hash) for token in batch]
            previews = spread(workers, partial(preview_of, size=self.size), starts, map(self._recipe, batch))
            for token, preview in zip(batch, previews, strict=True):
                replace_files({self.folder / token.preview: preview}, backup.place_for)
                yield token

    def _contents(self, tokens: Sequence[Token]) -> Iterator[tuple[str, bytes]]:
        """Every file but the previews: its name in the folder, and what it holds."""
        project = self.project
        site = site_files(project)
        page = with_tags(site[PAGE].decode(), meta("crobarium-previews", "../previews/"))
        for name, content in (site | {PAGE: page.encode()}).items():
            yield f"live/{name}", content
        home = self.base_url.rstrip("/") + "/" if self.base_url else ""
        base = home or "../"
        for token in tokens:
            # A contract asks for the name with no extension.
            metadata = gallery.metadata(token, project, base).encode()
            yield from ((f"metadata/{token.id}{suffix}", metadata) for suffix in (".json", ""))
            tags = gallery.open_graph(f"{project.title} #{token.id}", project, base + token.preview, base + token.page)
            yield token.page, with_tags(page, meta(_TOKEN_TAG, token.hash), *tags).encode()
        yield "rarity.csv", gallery.rarity_table(tokens).encode()
        yield GALLERY_SCRIPT, (built_site() / GALLERY_SCRIPT).read_bytes()
        yield PAGE, gallery.gallery(tokens, project, home).encode()

    def _earlier(self) -> Iterator[Path]:
        """The files in the folder that an edition wrote for its tokens or its project, but for this one's previews."""
        listed = set(self.hashes)
        for path in (self.folder / "previews").glob("*.png"):
            if path.stem not in listed and hashes_in(path.stem) == [path.stem]:
                yield path
        for path in (self.folder / "metadata").iterdir():
            if path.name.removesuffix(".json").isdecimal() and _is_metadata(path):
                yield path
        for path in (self.folder / "live").iterdir():
            is_tokens = path.name.removesuffix(".html").isdecimal() and _TOKEN_TAG in _opening(path, _LONGEST_METADATA)
            if is_tokens or PROJECT_FILE.fullmatch(path.name):
                yield path


def preview_of(start: Start, recipe: str, size: int) -> bytes:
    """A token's preview, as PNG. Its link leads to the edition's own site."""
    instance = start.at()
    link = link_to(instance.spec).at(instance.world.tick, f"../live/{PAGE}")
    return encoded(picture(instance.frame(), size), ".png", link, None, **{_RECIPE_KEY: recipe})


def _painted_as(preview: Path) -> tuple[int, str] | None:
    """A preview's longer side and its recipe, unless it is missing or is not a picture."""
    try:
        with preview.open("rb") as stream, PngImageFile(stream) as image:
            return max(image.size), image.info.get(_RECIPE_KEY, "")
    except (OSError, SyntaxError):
        return None


def _is_metadata(path: Path) -> bool:
    try:
        fields = json_of(_opening(path, _LONGEST_METADATA))
    except ValueError:
        return False
    return isinstance(fields, Mapping) and "hash" in fields and "animation_url" in fields


def _is_gallery(path: Path) -> bool:
    return any(_opening(path, len(gallery.OPENING + mark)) == gallery.OPENING + mark for mark in gallery.MARKS)


def _opening(path: Path, length: int) -> str:
    """The first characters of a text file, or nothing if it can't be read."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as stream:
            return stream.read(length)
    except OSError:
        return ""
