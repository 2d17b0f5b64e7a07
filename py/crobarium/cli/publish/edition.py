"""An edition: for a list of hashes, their previews, metadata and pages, a rarity table, a gallery and the live site."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from pathlib import Path

from crobarium.cli.io.backup import Backup, open_backup
from crobarium.cli.io.outputs import beside, tell, tell_kept
from crobarium.cli.io.progress import with_progress, working
from crobarium.cli.publish import gallery
from crobarium.cli.publish.gallery import Token
from crobarium.cli.publish.hosts import Host
from crobarium.cli.publish.previews import is_whole, painted_as, pictures_of
from crobarium.cli.publish.sites import GALLERY_SCRIPT, PAGE, PROJECT_FILE, built_site, meta, site_files, with_tags
from crobarium.cli.starts import Start
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.core.limits import MEGABYTE
from crobarium.core.work import Workers, spread
from crobarium.lab.writing import DRAFT, check_writable, holds, replace_files, uninterrupted, writing
from crobarium.mint.project import Choices, Project
from crobarium.mint.reading import hashes_in
from crobarium.spec.schema import read_schema

BATCH = 64
"""Previews that the workers are given at once."""
_PARTS = ("previews", "metadata", "live")
_LONGEST_METADATA = MEGABYTE
_TOKEN_TAG = "crobarium-token"
_ADDRESS_TAG = re.compile(r'<meta property="og:(?:image|url)"[^>]*>')


@dataclass(frozen=True)
class Edition:
    hashes: Mapping[int, str]
    """By the tokens' numbers."""
    project: Project
    folder: Path
    size: int
    """A preview's longer side, in pixels."""
    host: Host

    def check_numbers(self) -> None:
        """Raises InputError if an edition in the folder pairs any of these numbers or hashes otherwise."""
        numbers = {token: number for number, token in self.hashes.items()}
        for path, token in sorted(self._earlier_metadata().items()):
            number = int(path.stem)
            if self.hashes.get(number, token) != token or numbers.get(token, number) != number:
                raise InputError(
                    f"Token {number} is {token} in {path}, and the list's ids say otherwise. "
                    "Mend the list, or write this edition to another folder."
                )

    def write(self, workers: Workers) -> None:
        """Writes it all. Previews that are already there, and still true, are not painted again.

        Only previews change until all of them are painted, and then the rest changes at once. Whatever is replaced is
        kept, and so are the tokens of an earlier edition that are not in this one. Other files are left alone.
        """
        folder = self.folder
        files = dict(self._pages()) | dict(self._metadata())
        for part in _PARTS:
            with writing(folder / part):
                (folder / part).mkdir(parents=True, exist_ok=True)
        stale = self._stale()
        check_writable(folder / name for token in stale for name in (token.preview, token.small_preview))
        check_writable(files)

        # Someone's own page stays in the folder, where its links still work.
        theirs = [] if _is_gallery(folder / PAGE) else [folder / PAGE]
        with ExitStack() as last_step, open_backup(folder) as backup:
            list(with_progress(self._paint(stale, workers, backup), "Painting", len(stale)))
            last_step.enter_context(uninterrupted())
            with working("Writing"):
                changes = {**dict.fromkeys(self._earlier()), **files}
                kept = replace_files(changes, lambda path: beside(path) if path in theirs else backup.place_for(path))
            tell_kept({path: kept[path] for path in theirs if path in kept})

    def write_metadata(self) -> None:
        """Leads the metadata to a copy of the folder that has been uploaded. The rest must be as it was then."""
        changed = [self.folder / token.preview for token in self._stale()]
        changed += [path for path, data in self._pages() if not _is_page(path, data)]
        if changed:
            raise InputError(
                f"A folder can't hold its own CID, and {changed[0]} is not yet as this command would write it. "
                f"Run it with no --base-url, upload {self.folder}, and run it again with the CID that you get."
            )
        with writing(self.folder / "metadata"):
            (self.folder / "metadata").mkdir(exist_ok=True)
        with uninterrupted(), open_backup(self.folder) as backup:
            replace_files({**dict.fromkeys(self._earlier_metadata()), **dict(self._metadata())}, backup.place_for)
        tell(f"Now upload {self.folder / 'metadata'} by itself. Its address is the contract's base URI.")

    @cached_property
    def _tokens(self) -> list[Token]:
        return [self._token(*each) for each in with_progress(self.hashes.items(), "Reading features", len(self.hashes))]

    def _start(self, token: str) -> Start:
        return Start(token, {}, self.project.for_token(token))

    def _token(self, number: int, token: str) -> Token:
        schema = read_schema(token, self.project, {})
        mint = schema.mint
        palette = schema.project.choices.settings.get("palette")
        features = {**mint.features, **({"Palette": str(palette)} if palette else {})}
        return Token(number, token, features, [features[name] for name in mint.headline_features])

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

    def _is_true(self, token: Token) -> bool:
        return painted_as(self.folder / token.preview) == (self.size, self._recipe(token))

    def _stale(self) -> list[Token]:
        """The tokens that lack either of their pictures."""
        tokens = with_progress(self._tokens, "Checking previews", len(self._tokens))
        return [token for token in tokens if not (self._is_true(token) and is_whole(self.folder / token.small_preview))]

    def _paint(self, tokens: Sequence[Token], workers: Workers, backup: Backup) -> Iterator[Token]:
        for first in range(0, len(tokens), BATCH):
            batch = tokens[first : first + BATCH]
            starts = [self._start(token.hash) for token in batch]
            painted = spread(workers, partial(pictures_of, size=self.size), starts, map(self._recipe, batch))
            for token, pictures in zip(batch, painted, strict=True):
                # A preview may have been published, so one that is true keeps its very bytes.
                files = {} if self._is_true(token) else {self.folder / token.preview: pictures.preview}
                replace_files({self.folder / token.small_preview: pictures.small, **files}, backup.place_for)
                yield token

    def _metadata(self) -> Iterator[tuple[Path, bytes]]:
        for token in self._tokens:
            metadata = gallery.metadata(token, self.project, self.host.url or "../").encode()
            # A contract asks for the name with no extension.
            yield from ((self.folder / "metadata" / f"{token.id}{suffix}", metadata) for suffix in (".json", ""))

    def _pages(self) -> Iterator[tuple[Path, bytes]]:
        """Every file but the previews and the metadata, and what it holds."""
        project, folder = self.project, self.folder
        site = site_files(project)
        edition = meta("crobarium-previews", "../previews/"), meta("crobarium-gallery", f"../{PAGE}")
        page = with_tags(site[PAGE].decode(), *edition)
        for name, content in (site | {PAGE: page.encode()}).items():
            yield folder / "live" / name, content
        base = self.host.url or "../"
        for token in self._tokens:
            tags = [meta(_TOKEN_TAG, token.hash), meta("crobarium-number", str(token.id))]
            title = f"{project.title} #{token.id}"
            tags += gallery.open_graph(title, project, base + token.small_preview, base + token.page)
            yield folder / token.page, with_tags(page, *tags).encode()
        yield folder / "rarity.csv", gallery.rarity_table(self._tokens).encode()
        yield folder / GALLERY_SCRIPT, (built_site() / GALLERY_SCRIPT).read_bytes()
        yield folder / PAGE, gallery.gallery(self._tokens, project, self.host.url).encode()

    def _earlier(self) -> Iterator[Path]:
        """The files in the folder that an edition wrote for its tokens or its project, but for this one's previews."""
        listed = set(self.hashes.values())
        for path in (self.folder / "previews").iterdir():
            if path.suffix in (".png", ".jpg") and path.stem not in listed and hashes_in(path.stem) == [path.stem]:
                yield path
        yield from self._earlier_metadata()
        for path in (self.folder / "live").iterdir():
            is_tokens = path.name.removesuffix(".html").isdecimal() and _TOKEN_TAG in _opening(path, _LONGEST_METADATA)
            if is_tokens or PROJECT_FILE.fullmatch(path.name):
                yield path
        for part in ("", *_PARTS):
            yield from (path for path in (self.folder / part).iterdir() if DRAFT.fullmatch(path.name))

    def _earlier_metadata(self) -> dict[Path, str]:
        """The hash in each file of metadata that an edition wrote."""
        paths = [path for path in self.folder.glob("metadata/*") if path.name.removesuffix(".json").isdecimal()]
        return {path: token for path in paths if (token := _hash_in_metadata(path))}


def _hash_in_metadata(path: Path) -> str | None:
    try:
        fields = json_of(_opening(path, _LONGEST_METADATA))
    except ValueError:
        return None
    return str(fields["hash"]) if isinstance(fields, Mapping) and fields.keys() >= {"hash", "animation_url"} else None


def _is_page(path: Path, data: bytes) -> bool:
    """Whether a file holds this, but for the address that its tags give to chats."""
    if path.suffix != ".html" or not path.is_file():
        return holds(path, data)
    return _ADDRESS_TAG.sub("", path.read_bytes().decode(errors="replace")) == _ADDRESS_TAG.sub("", data.decode())


def _is_gallery(path: Path) -> bool:
    return any(_opening(path, len(gallery.OPENING + mark)) == gallery.OPENING + mark for mark in gallery.MARKS)


def _opening(path: Path, length: int) -> str:
    """The first characters of a text file, or nothing if it can't be read."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as stream:
            return stream.read(length)
    except OSError:
        return ""
