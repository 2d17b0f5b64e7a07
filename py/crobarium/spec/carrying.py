"""Starting again with all of the user's work: in the same mint, under other settings, or in another world or hash."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.mint.project import Project
from crobarium.spec.instance import Instance, open
from crobarium.spec.locks import LOCK, lock_text, locks_in
from crobarium.spec.schema import WHICH, Schema, read_schema
from crobarium.spec.spec import Change, Painting, Spec
from crobarium.world.brains import Cast
from crobarium.world.controls import Scope
from crobarium.world.pictures import OF_A_PICTURE, PICTURE


@dataclass(frozen=True)
class Restart:
    instance: Instance
    left_behind: list[str]
    """What couldn't go along, as a message names it."""


def from_the_start(instance: Instance) -> Spec:
    """The spec of this world at tick 0, with the settings, the brains and the painting that it has now."""
    spec = instance.spec
    settings = instance.schema.chosen({**spec.settings, **instance.values_of(Scope.LIVE)})
    work: list[Change | None] = [spec.cast, Painting(instance.painting) if instance.painting else None]
    return Spec(spec.hash, settings, tuple((0, change) for change in work if change), spec.project, aside=spec.aside)


def restart(
    instance: Instance, changes: Values, token: str = "", project: Project | None = None, cast: Cast | None = None
) -> Restart:
    """A world at tick 0 with these settings changed, and with any other hash or brains that are given.

    Raises:
        InputError: The locks in `changes` contradict each other.
    """
    here = from_the_start(instance)
    token = token or here.hash
    project = project or here.project
    # A token that its project has put in another world opens there.
    kept = {} if token != here.hash and token in project.tokens else instance.schema.which
    world = read_schema(token, project, {name: {**kept, **changes}[name] for name in kept.keys() & {"world"}}).world
    leaves = world != instance.schema.world
    before = here.aside.get(world, Spec(token)) if leaves else Spec(token)

    going = _going(instance, here, leaves, token != here.hash)
    which = {**({} if leaves else kept), **before.settings, "world": world, LOCK: ""}
    which |= {name: value for name, value in going.items() if name == PICTURE}
    schema, left_behind = _locked(token, project, {**which, **changes}, LOCK in changes, here, before)
    settings, unfit = _fitted(schema, {**before.settings, **going})
    unfit = [name for name in unfit if name in going.keys() - changes and name not in OF_A_PICTURE]
    labels = [row.label for name in unfit if (row := instance.schema.settings[name]).travels]
    left_behind += [f"the {label.lower()}" for label in labels]
    settings = schema.chosen({**_yielding_to_new_locks(settings, schema, here), **schema.which, **changes})

    aside = {name: spec for name, spec in here.aside.items() if name != world}
    aside |= {instance.schema.world: replace(here, aside={})} if leaves else {}
    spec = Spec(token, settings, (), project.for_token(token), aside=aside)
    own = [change for _, change in here.changes if not (cast and isinstance(change, Cast))]
    own = [_without_rival(change, schema, settings) for change in own]
    work = {type(change): change for change in [*(change for _, change in before.changes), *own, cast] if change}
    for change in own:
        if not _fits(change, schema, settings):
            left_behind.append(f"the {instance.brain_kind.noun}" if isinstance(change, Cast) else "the painting")
            work[type(change)] = next((old for _, old in before.changes if type(old) is type(change)), change)
    started = open(replace(spec, changes=tuple((0, each) for each in work.values() if _fits(each, schema, settings))))
    if started.spec.cast and any(started.values[name] != value for name, value in changes.items()):
        # The brain calls for the very setting that the user has just changed.
        left_behind.append(f"the {instance.brain_kind.noun}")
        started = open(spec)
    return Restart(started, left_behind)


def _going(instance: Instance, here: Spec, to_another_world: bool, to_another_hash: bool) -> Values:
    """The settings that go along. Another mint chooses most of its own."""
    settings = {name: value for name, value in here.settings.items() if name not in WHICH}
    if not (to_another_world or to_another_hash):
        return settings
    rows = instance.schema.settings
    going = {name: value for name, value in settings.items() if rows[name].travels or rows[name].scope is Scope.PAGE}
    return going if to_another_hash or "palette" not in settings else {**going, "palette": settings["palette"]}


def _locked(
    token: str, project: Project, which: Values, is_asked: bool, here: Spec, before: Spec
) -> tuple[Schema, list[str]]:
    """The mint with the locks that are asked for, or else with as many as it can hold; and those that it can't."""
    schema = read_schema(token, project, which)
    if is_asked:
        return schema, []
    own = locks_in(here.settings.get(LOCK, ""))
    wanted = locks_in(before.settings.get(LOCK, "")) | own
    with suppress(InputError):
        return read_schema(token, project, {**which, LOCK: lock_text(wanted.items())}), []
    held: dict[str, str] = {}
    for feature, value in wanted.items():
        with suppress(InputError):
            schema = read_schema(token, project, {**which, LOCK: lock_text([*held.items(), (feature, value)])})
            held[feature] = value
    return schema, [f"the lock on {feature}" for feature in own if feature not in held]


def _fitted(schema: Schema, settings: Mapping[str, Value]) -> tuple[dict[str, Value], list[str]]:
    """Those of these settings that a mint takes, and the names of the rest."""
    fitted = {}
    for name in settings.keys() - WHICH:
        with suppress(InputError):
            fitted[name] = schema.setting(name).parse(settings[name])
    return fitted, [name for name in settings if name not in (*fitted, *WHICH)]


def _yielding_to_new_locks(settings: Values, schema: Schema, here: Spec) -> Values:
    """These settings, but for any that would hide a feature that has just been locked."""
    new = locks_in(schema.which[LOCK]).items() - locks_in(here.settings.get(LOCK, "")).items()

    def hides(name: str) -> bool:
        shown = schema.mint.overridden(schema.chosen({name: settings[name]}), None)
        return any(shown.get(feature, value) != value for feature, value in new)

    return {name: value for name, value in settings.items() if not (new and hides(name))}


def _without_rival(change: Change, schema: Schema, settings: Values) -> Change:
    """Where there can be no contest, the user's own side goes on alone."""
    return Cast(change.sides[:1]) if isinstance(change, Cast) and not _fits(change, schema, settings) else change


def _fits(change: Change, schema: Schema, settings: Values) -> bool:
    try:
        if isinstance(change, Cast):
            schema.mint.brain_kind({**schema.defaults, **settings}).checked(change)
        elif isinstance(change, Painting):
            schema.mint.check_painting(change.text)
    except InputError:
        return False
    return True
