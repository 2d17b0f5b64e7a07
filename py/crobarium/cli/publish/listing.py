"""What a list says of an edition: each token's number, and what its site must know to show that token."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from crobarium.cli.given import blaming
from crobarium.cli.io.lists import Row
from crobarium.cli.io.progress import with_progress
from crobarium.cli.starts import Start, start_of
from crobarium.core.errors import InputError, quoted
from crobarium.lab.projects.reading import read_choices
from crobarium.mint.project import Choices, Project
from crobarium.spec.links import BRAIN, TICK, fields_of
from crobarium.spec.reading import Options
from crobarium.spec.schema import schema_of
from crobarium.world.controls import Scope

T = TypeVar("T")
_ID = re.compile(r"#?\s*(\d{1,78})(?:\.0+)?")
"""A spreadsheet may add the decimals."""


def numbered(rows: Sequence[Row], first_id: int | None) -> dict[int, str]:
    """Each token's hash, by its number and in that order. The numbers are the list's ids, or else its order."""
    if repeated := _repeated([row.hash for row in rows]):
        raise InputError(f"{repeated[0]} is in the list more than once, and an edition's hashes must differ.")
    if not any(row.id for row in rows):
        return dict(enumerate((row.hash for row in rows), first_id or 0))
    ids = [_id_of(row) for row in rows]
    if twice := _repeated(ids):
        raise InputError(f"The list gives the id {twice[0]} to more than one hash.")
    if first_id not in (None, min(ids)):
        raise InputError(
            f"The list's ids start at {min(ids)}, and --first-id says {first_id}. "
            "Leave that out, or take the ids out of the list."
        )
    return dict(sorted(zip(ids, (row.hash for row in rows), strict=True)))


def _repeated(items: Sequence[T]) -> list[T]:
    return [item for item, count in Counter(items).items() if count > 1]


def _id_of(row: Row) -> int:
    if found := _ID.fullmatch(row.id.strip()):
        return int(found[1])
    fault = f"has the id {quoted(row.id)}, which is not a whole number" if row.id else "has no id"
    raise InputError(f"{row.hash} {fault}. Give every row its token's number, or give none.")


def with_choices(project: Project, options: Options, rows: Sequence[Row]) -> Project:
    """The project with the command's settings and each row's in it, so that its site shows what its previews do."""
    if options:
        project = _under(read_choices({"settings": options}, project, Path()), project)
    listed = {}
    for row in with_progress(rows, "Reading settings", len(rows)):
        if row.settings or row.link:
            with blaming(row.hash):
                listed[row.hash] = _choices_of(start_of(row, options, project), row.hash)
    if len(listed) == len(rows) and not project.tokens:
        return _sharing(listed, project)
    own = {token: project.tokens.get(token, Choices()).over(choices) for token, choices in listed.items()}
    return replace(project, tokens={**project.tokens, **own})


def _under(choices: Choices, project: Project) -> Project:
    merged = choices.over(project.choices)
    return replace(project, choices=merged, odds=project.odds if merged.world == project.choices.world else {})


def _choices_of(start: Start, token: str) -> Choices:
    """Raises InputError if the start has more to it than a project can say."""
    reading = start.read()
    spec = reading.spec
    fields = dict(fields_of(spec))
    if fields.keys() - {BRAIN} or (fields and spec.settings.get("advanced")):
        raise InputError(
            "An edition's token can't have a painting, a brain with advanced senses, or changes made on the way. "
            "Give a link without those, or draw this one with `crobarium render`."
        )
    # How fast a link's sender was watching is no part of the token.
    rows = schema_of(spec).settings
    settings = {
        name: value
        for name, value in spec.settings.items()
        if rows[name].scope is not Scope.PAGE or name in start.options
    }
    # A project takes a palette as a lock, which may deal its colours otherwise than the link showed them.
    colours = {name: settings.pop(name) for name in settings.keys() & {"palette"} - start.options.keys()}
    choices = read_choices({**fields, TICK: reading.tick, "settings": settings}, start.project, Path(), token)
    return replace(choices, settings={**choices.settings, **colours})


def _sharing(listed: Mapping[str, Choices], project: Project) -> Project:
    """The project with what all its tokens share as its own, so that a fresh hash on its site is of their kind."""
    everyone = list(listed.values())
    if len({tuple(map(each.settings.get, ("world", "rules", "series"))) for each in everyone}) > 1:
        return replace(project, tokens=listed)
    first = everyone[0]
    shared = Choices(
        _common([each.settings for each in everyone]),
        _common([each.locks for each in everyone]),
        first.brain if all(each.brain == first.brain for each in everyone) else "",
        first.tick if all(each.tick == first.tick for each in everyone) else None,
    )
    # A brain is long, and every visitor downloads the project.
    own = {token: replace(each, brain="") if shared.brain else each for token, each in listed.items()}
    return replace(_under(shared, project), tokens=own)


def _common(tables: Sequence[Mapping[str, T]]) -> dict[str, T]:
    return {name: value for name, value in tables[0].items() if all(table.get(name) == value for table in tables)}
