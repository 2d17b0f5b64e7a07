"""Reading a hash, a link and options into a spec. The page, the command line and Python all come through here.

Options have the names that a link's fields have. A bad option is refused. A fault in a link is told and passed over,
as whoever opens it didn't make it.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import TypeAlias
from urllib.parse import urlencode

from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values, spelled
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.mint.reading import Link, hash_in, link_in
from crobarium.mint.token import hash_from_text
from crobarium.spec.instance import Instance, open
from crobarium.spec.links import BRAIN, HAND, PAINTING, PROJECT, SEASON, TICK, WAS, WIPE, Query
from crobarium.spec.locks import LOCK
from crobarium.spec.schema import WHICH, Schema, UnknownSettingError, read_schema
from crobarium.spec.spec import Adjustment, Change, Painting, Renewal, Spec, Wipe
from crobarium.spec.worlds import FREE, SEABED, WORLDS
from crobarium.world import strokes
from crobarium.world.brains import BLANK, SHIPPED, BrainKind, Cast, NamedBrain
from crobarium.world.controls import Scope
from crobarium.world.pictures import OF_A_PICTURE, OWN, PICTURE, is_fingerprint

VERSUS = "versus"
LAST_TICK = 10**12
_NOT_SETTINGS = (TICK, BRAIN, VERSUS, PAINTING)
_BATTLE_NAMES = ("challenge", "first")
"""A link with one of these is for the wild's commands to read, from there on."""
_BATTLE_FIELDS = ("v", "challenge", "name", "first", "second", "first_name", "second_name", "seed")
Options: TypeAlias = Mapping[str, object]
"""Settings, `tick` and `painting`; and `brain` and `versus`, as text or as a `NamedBrain` that is yet to be checked."""


@dataclass(frozen=True)
class Reading:
    spec: Spec
    tick: int | None = None
    """The one that was named, if any was."""
    faults: tuple[str, ...] = ()
    brings_hand: bool = False
    battle: str = ""
    """Any part of the link that holds a battle, as a fragment."""


def read(given: object, options: Options | None = None, project: Project = NO_PROJECT) -> Reading:
    """Reads a hash, or a link. Raises InputError if it is neither, or for a bad option."""
    token = hash_in(given)
    return read_fields(link_in(str(given)) or Link(token, []), options, project)


def read_fields(link: Link, options: Options | None = None, project: Project = NO_PROJECT) -> Reading:
    """Reads a link that has been split into fields. Options take the place of what it says of the same things."""
    return _Reader(link, dict(options or {}), project).reading()


def by_name(fields: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Of a field that is repeated the last holds, but every lock does."""
    named: dict[str, str] = {}
    for name, value in fields:
        named[name] = f"{named[name]}\n{value}" if name == LOCK and name in named else value
    return named


def amend(instance: Instance, options: Options) -> None:
    """Gives options to a running world. One that would start it again is refused."""
    settings = {name: instance.schema.setting(name) for name in options if name not in (BRAIN, VERSUS)}
    values = {name: setting.parse(options[name]) for name, setting in settings.items()}
    for name, setting in settings.items():
        if setting.scope is Scope.RESTART and values[name] != instance.values[name]:
            raise InputError(f"Changing {name} would start the world again. Open its hash with that setting.")
    cast = cast_in(options[BRAIN], instance.brain_kind) if BRAIN in options else None
    if VERSUS in options:
        cast = _against(cast or Cast((instance.own_side,)), options[VERSUS], instance.brain_kind)
    instance.adjust(values)
    if cast:
        instance.make(cast)


def tick_in(given: object) -> int:
    digits = str(given).strip().replace(",", "")
    if digits.isdecimal() and len(digits) < len(str(LAST_TICK)):
        return int(digits)
    raise InputError(f"A tick is a whole number from 0 to {LAST_TICK - 1:,}, not {quoted(given)}.")


class _Reader:
    def __init__(self, link: Link, options: dict[str, object], project: Project) -> None:
        self._token = hash_in(link.hash or "")
        self._project = project.for_token(self._token)
        self._options = options
        self._faults: list[str] = []
        self._fields, self._battle = _without_battle(link.parameters)

    def reading(self) -> Reading:
        given: dict[str, object] = {**by_name(field for field in self._fields if not _is_a_change(*field))}
        named_project = given.pop(PROJECT, self._project.name)
        brings_hand = HAND in given and BRAIN not in self._options
        given |= {BRAIN: given.pop(HAND)} if HAND in given else {}
        given |= self._options
        history = self._rewind(given)
        schema = self._schema(given)
        if is_fingerprint(given.get(PICTURE)) and not schema.has_picture:
            # That the photo is missing is told once, and not again for each setting that needs it.
            given = {name: value for name, value in given.items() if name not in OF_A_PICTURE and value != OWN}
        spec = Spec(self._token, self._settings(schema, given), project=self._project)
        if named_project != self._project.name:
            self._faults.append(
                f"That link is of the project {quoted(named_project)}. Opened outside it, this is another picture."
            )

        changes: list[tuple[int, Change]] = []
        for tick, name, value in [*((0, name, given[name]) for name in (BRAIN, PAINTING) if name in given), *history]:
            with self._passing_over(name, "Part of the link was left out. "):
                changes += _changes(tick, name, value, schema, spec)
        spec = replace(spec, changes=tuple(sorted(changes, key=lambda each: each[0])))
        if VERSUS in given:
            with self._passing_over(VERSUS):
                spec = _contested(spec, given[VERSUS], schema)
        last = None
        if TICK in given:
            with self._passing_over(TICK):
                last = tick_in(given[TICK])
        return Reading(spec, last, tuple(self._faults), brings_hand, self._battle)

    def _rewind(self, given: dict[str, object]) -> list[tuple[int, str, object]]:
        """Takes `given` back through the link's changes to how the world started, and gives what each led to."""
        history: list[tuple[int, str, object]] = []
        # A later change of brain would end a contest, so the last brain competes from the start.
        fixed = {*self._options, *([BRAIN] if VERSUS in given else [])}
        for field, text in reversed([field for field in self._fields if _is_a_change(*field)]):
            if field == PAINTING:
                history += [] if PAINTING in fixed else [(0, PAINTING, text)]
                continue
            with self._passing_over(WAS):
                if text.count(":") < 2:
                    raise InputError(f"That link is cut short, at {quoted(text)}.")
                tick, name, before = text.split(":", 2)
                if name not in fixed:
                    history.append((tick_in(tick), name, given.pop(name, "")))
                    given |= {name: before} if before else {}
        return history[::-1]

    def _schema(self, given: dict[str, object]) -> Schema:
        # Under the composed rules a brain decides nothing, so a fight in the wild is free unless an option says.
        if VERSUS in given and "rules" not in self._options:
            world = read_schema(self._token, self._project, {"world": given.get("world")}, lambda *_: None).world
            given |= {"rules": FREE} if FREE in WORLDS[world].other_rules else {}
        return read_schema(self._token, self._project, given, self._on_fault)

    def _settings(self, schema: Schema, given: Options) -> Values:
        values: dict[str, Value] = dict(schema.which)
        for name in (name for name in given if name not in (*schema.which, *_NOT_SETTINGS)):
            with self._passing_over(name):
                values[name] = schema.setting(name, ("hash", *_NOT_SETTINGS)).parse(given[name])
        return schema.chosen(values)

    def _on_fault(self, name: str, error: InputError, preface: str = "") -> None:
        if name in self._options:
            raise error
        # Other sites add parameters of their own, so an unknown one is told of only if it looks like a slip.
        if not isinstance(error, UnknownSettingError) or error.meant:
            self._faults.append(f"{preface}{error}")

    @contextmanager
    def _passing_over(self, name: str, preface: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._on_fault(name, error, preface)


def _is_a_change(name: str, value: str) -> bool:
    return name == WAS or (name == PAINTING and value.startswith(strokes.PREFIX))


def _without_battle(fields: Query) -> tuple[Query, str]:
    """A battle's fields come last, from its version on. One of them is a `seed`, which is not the setting."""
    names = [name for name, _ in fields]
    if not any(name in names for name in _BATTLE_NAMES):
        return fields, ""
    first = min(names.index(name) for name in ("v", *_BATTLE_NAMES) if name in names)
    added = [field for field in fields[first:] if field[0] not in _BATTLE_FIELDS]
    return fields[:first] + added, urlencode([field for field in fields[first:] if field[0] in _BATTLE_FIELDS])


def _changes(tick: int, name: str, value: object, schema: Schema, spec: Spec) -> list[tuple[int, Change]]:
    """What one of a link's fields does to its world. Strokes have ticks of their own."""
    mint = schema.mint
    if name == BRAIN:
        return [(tick, cast_in(value, mint.brain_kind({**schema.defaults, **spec.settings})))]
    if name == PAINTING and mint.tools and str(value).startswith(strokes.PREFIX):
        return [*mint.read_strokes(str(value))]
    if name == PAINTING:
        mint.check_painting(str(value))
        return [(tick, Painting(str(value)))]
    if name in (WIPE, SEASON):
        return [(tick, Wipe() if name == WIPE else Renewal())]
    setting = schema.setting(name)
    if name in WHICH or setting.scope not in (Scope.LIVE, Scope.RESTART):
        return []
    # A setting that has come back to its default is not in the query.
    return [(tick, Adjustment(name, setting.parse(spelled(setting.default) if value == "" else value)))]


def _contested(spec: Spec, rival: object, schema: Schema) -> Spec:
    """The spec in which a rival has half of the founders."""
    kind = schema.mint.brain_kind({**schema.defaults, **spec.settings})
    cast = _against(spec.cast or Cast((open(spec).own_side,)), rival, kind)
    return replace(spec, changes=((0, cast), *(each for each in spec.changes if not isinstance(each[1], Cast))))


def _against(cast: Cast, rival: object, kind: BrainKind) -> Cast:
    kind.checked(Cast((cast.sides[0],) * 2))
    with _blaming(rival) as brain:
        side = kind.rival(brain.text, brain.name)
    return kind.checked(Cast((cast.sides[0], side)))


def cast_in(given: object, kind: BrainKind) -> Cast:
    """The cast in a text, or in a `NamedBrain` that is yet to be checked."""
    with _blaming(given) as brain:
        return kind.read(brain.text, brain.name)


@contextmanager
def _blaming(given: object) -> Iterator[NamedBrain]:
    """Gives a `with` block whose InputError names the brain at fault, and says if it is the seabed's."""
    brain = given if isinstance(given, NamedBrain) else NamedBrain(str(given))
    try:
        yield brain
    except InputError as error:
        message = f"{brain.name}: {error}" if brain.name else str(error)
        with suppress(InputError):
            seabed = read_schema(hash_from_text(SEABED), NO_PROJECT, {"world": SEABED})
            if seabed.mint.brain_kind(seabed.defaults).read(brain.text).lead.name not in (BLANK, SHIPPED):
                message = f"{brain.name or 'That brain'} belongs to the seabed. It needs world={SEABED}."
        raise InputError(message) from None
