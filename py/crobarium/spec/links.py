"""Writing a spec as a link. `spec.reading` reads one.

The query has the hash, the settings as they are now, and `tick`. The fragment has the last `brain` and `painting`
that were given. Then come the changes in order: `was=TICK:NAME:VALUE` gives what had held until that tick, and a
further `painting` holds a run of strokes.
"""

from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias
from urllib.parse import urlencode

from crobarium.core.limits import LINK_LIMIT
from crobarium.core.values import spelled
from crobarium.spec.schema import Schema, schema_of
from crobarium.spec.spec import Adjustment, Change, Painting, Renewal, Spec
from crobarium.world.brains import Cast
from crobarium.world.pictures import OF_A_PICTURE, PICTURE
from crobarium.world.strokes import Stroke, write_strokes

TICK = "tick"
BRAIN = "brain"
PAINTING = "painting"
WIPE = "wipe"
SEASON = "season"
WAS = "was"
PROJECT = "project"
HAND = "hand"
"""A brain that is sent for its own sake. It is loaded as `brain` is, and the recipient is told of it."""
Query: TypeAlias = list[tuple[str, str]]
"""Names and values, as a query or a fragment has them."""


@dataclass(frozen=True)
class Address:
    """A link to this site, but for its tick. It is whole, or it is refused."""

    query: Query
    fragment: str = ""
    refusal: str = ""
    """Why no link can make this world again, if none can."""

    def at(self, tick: int, site: str = "") -> str:
        """The link's text, or nothing if it is refused."""
        query = urlencode([*self.query, (TICK, str(tick))], safe=":")
        return "" if self.refusal else f"{site}?{query}#{self.fragment}".removesuffix("#")


def link_to(spec: Spec) -> Address:
    query = query_of(spec)
    if spec.has_policy:
        return Address(query, refusal="A link can't hold a policy. Save the world instead.")
    if spec.settings.get(PICTURE):
        return Address(query, refusal="A link can't hold a photo. Send the picture, a film or a save.")
    if spec.origin:
        return Address(query, refusal="This world came from a save that a link can't make again. Send its file.")
    fragment = urlencode(fields_of(spec), safe=":,;")
    if len(fragment) > LINK_LIMIT // 2:
        return Address(query, refusal="This world has had more changes than a link can hold. Send its file.")
    return Address(query, fragment)


def query_of(spec: Spec) -> Query:
    """The query that opens this mint with these settings."""
    schema = schema_of(spec)
    query = [("hash", spec.hash)]
    for name, value in schema.chosen(spec.settings_after()).items():
        # A photo stays behind, and so does all that would mean nothing without it.
        if schema.settings[name].shared and not (name in OF_A_PICTURE and spec.settings.get(PICTURE)):
            query += [(name, line) for line in spelled(value).splitlines()]
    return query + ([(PROJECT, spec.project.name)] if spec.project.name else [])


def fields_of(spec: Spec) -> Query:
    """The fields of the fragment."""
    schema = schema_of(spec)
    held = {name: spelled(value) for name, value in {**schema.defaults, **spec.settings}.items()}
    past: Query = []
    for are_strokes, run in groupby(spec.changes, lambda each: isinstance(each[1], Stroke)):
        if are_strokes:
            past.append((PAINTING, write_strokes([(tick, each) for tick, each in run if isinstance(each, Stroke)])))
            continue
        for tick, change in run:
            name, text = _spelled(change, schema, spec)
            # A link gives a world its first brain and painting at tick 0 anyway.
            if tick or past or name in held or name in (WIPE, SEASON):
                past.append((WAS, f"{tick}:{name}:{held.get(name, '')}"))
            held[name] = text
    return [(name, held[name]) for name in (BRAIN, PAINTING) if held.get(name)] + past


def title_of(spec: Spec) -> str:
    """What a picture of it is called, in its metadata."""
    return f"{spec.project.title} {spec.hash}"


def _spelled(change: Change, schema: Schema, spec: Spec) -> tuple[str, str]:
    match change:
        case Adjustment(name, value):
            return name, spelled(value)
        case Cast():
            return BRAIN, schema.mint.brain_kind({**schema.defaults, **spec.settings}).write(change)
        case Painting(text):
            return PAINTING, text
    return SEASON if isinstance(change, Renewal) else WIPE, ""
