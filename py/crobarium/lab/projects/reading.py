"""Reading a project's file, and checking all of it against its world before any work is done."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from crobarium.core.errors import InputError, quoted
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT, MEGABYTE
from crobarium.core.values import Values
from crobarium.lab.arguments import read_file
from crobarium.lab.brain import is_text_or_name, text_in_file
from crobarium.lab.pictures import with_picture
from crobarium.lab.projects.palettes import palettes_in
from crobarium.lab.projects.tables import Table, as_table, as_text, at, parsed
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.mint.project import NO_PROJECT, Choices, Project
from crobarium.mint.reading import hash_in
from crobarium.mint.token import hash_from_text
from crobarium.spec.editions.catalogue import Catalogue, feature_in, pair_in
from crobarium.spec.locks import LOCK, lock_text, locks_in
from crobarium.spec.reading import LAST_TICK, cast_in
from crobarium.spec.schema import Schema, read_schema
from crobarium.world.brains import NamedBrain
from crobarium.world.pictures import OWN, PICTURE

FILE_NAME = "crobarium.toml"
PROJECT_LIMIT = MEGABYTE
WORDS = {"name": 200, "artist": 200, "description": 5000}
"""The most characters in each."""
HEAVIEST = 1_000_000
_WEIGHT_STEPS = 100_000
"""Weights are kept as whole numbers, so that every device deals alike. This many make 1."""
_CHOICES = ("world", "settings", "locks", "brain", "tick", PICTURE)
_SAMPLE = hash_from_text("project")


def read_project(path: Path | None) -> Project:
    """The project in a file, or in a folder's crobarium.toml. Raises InputError, which names the key at fault."""
    if path is None:
        return NO_PROJECT
    path = path / FILE_NAME if path.is_dir() else path
    text = text_of(read_file(path, PROJECT_LIMIT))
    try:
        return _project(as_table(parsed(text), (*WORDS, *_CHOICES, "odds", "palettes", "tokens")), path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _project(table: Table, folder: Path) -> Project:
    words = {}
    for key, longest in WORDS.items():
        with at(key):
            words[key] = as_text(table.get(key, ""), longest, lines=key == "description")
    with at("palettes"):
        project = Project(
            words["name"], words["artist"], words["description"], palettes=palettes_in(table.get("palettes", []))
        )
    project = replace(project, choices=read_choices(table, project, folder))
    with at("odds"):
        project = replace(
            project, odds=_odds(as_table(table.get("odds", {})), read_schema(_SAMPLE, project, {}).catalogue())
        )
    tokens = {}
    with at("tokens"):
        for key, entry in as_table(table.get("tokens", {})).items():
            with at(key):
                if (token := hash_in(key)) in tokens:
                    raise InputError("That hash has a table already.")
                tokens[token] = _token_choices(as_table(entry), project, folder, token)
    return replace(project, tokens=tokens)


def _odds(table: Table, catalogue: Catalogue) -> dict[str, dict[str, int]]:
    odds = {}
    for name, weights in table.items():
        with at(name):
            feature = feature_in(catalogue, name)
            odds[feature] = _weights(as_table(weights), feature, catalogue)
    return odds


def _weights(given: Table, feature: str, catalogue: Catalogue) -> dict[str, int]:
    """A weight for each of a feature's values. One that is left out has its own, on a scale where they average 1."""
    counts = {value: count for value, count in catalogue[feature].items() if value != NOT_APPLICABLE}
    weights = {value: _WEIGHT_STEPS * len(counts) * count // sum(counts.values()) for value, count in counts.items()}
    for name, weight in given.items():
        with at(name):
            _, value = pair_in(catalogue, feature, name)
            if type(weight) not in (int, float) or not 0 <= weight <= HEAVIEST:
                raise InputError(f"A weight is a number from 0 to {HEAVIEST:,}, not {quoted(weight)}.")
            weights[value] = round(weight * _WEIGHT_STEPS)
    if not any(weights.values()):
        raise InputError("Every value has a weight of 0, and a mint must have one of them.")
    return weights


def read_choices(table: Mapping[str, object], project: Project, folder: Path, token: str = _SAMPLE) -> Choices:
    """The choices in a table with any of the keys in _CHOICES. They are to lie over those of `project`."""
    with at("settings"):
        given = dict(as_table(table.get("settings", {})))
    with at(PICTURE):
        if name := as_text(table.get(PICTURE, ""), PROJECT_LIMIT):
            given = with_picture(given, _file(name, folder))
    with at("locks"):
        locks = {feature: _as_feature(value) for feature, value in as_table(table.get("locks", {})).items()}
    which: dict[str, object] = {name: given.pop(name) for name in ("world", "rules", "series") if name in given}
    which |= {"world": table["world"]} if "world" in table else {}

    def refuse(name: str, error: InputError) -> None:
        with at("world" if name in ("world", LOCK) else f"settings.{name}"):
            raise error

    schema = read_schema(token, project, which, refuse)
    settings = {name: schema.which[name] for name in which if name in schema.which}
    # Its settings must suit every hash, and a sample stands for them.
    photo = given.get(PICTURE, schema.project.choices.settings.get(PICTURE, ""))
    sample = read_schema(_SAMPLE, NO_PROJECT, {**schema.which, LOCK: "", PICTURE: photo})
    for name, value in given.items():
        with at("settings"), at(name):
            # These two have features, which must say what the picture shows.
            if name == "palette" and value != OWN:
                locks["Palette"] = pair_in(schema.catalogue(), "Palette", str(value))[1]
                settings |= {name: locks["Palette"]} if photo else {}
            elif name == "dark" and "Hour" in schema.catalogue():
                locks["Hour"] = "night" if sample.setting(name).parse(value) else "day"
            elif name == LOCK:
                locks |= locks_in(value)
            else:
                settings[name] = sample.setting(name).parse(value)
    held = {}
    with at("locks"):
        for name, value in locks.items():
            with at(name):
                feature, held[feature] = pair_in(schema.catalogue(), name, value)
        # Any that contradict each other are refused here.
        read_schema(token, project, {**schema.which, LOCK: lock_text(held.items())})
    with at("brain"):
        named = as_text(table.get("brain", ""), PROJECT_LIMIT)
        brain = _brain(named, folder, {**sample.which, **settings, "advanced": False}, sample) if named else ""
    with at("tick"):
        return Choices(settings, held, brain, _tick(table.get("tick")))


def _token_choices(table: Table, project: Project, folder: Path, token: str) -> Choices:
    """A token's settings stand in its own table, or in one called `settings` within it."""
    with at("settings"):
        settings = dict(as_table(table.get("settings", {})))
    settings |= {key: value for key, value in table.items() if key not in _CHOICES}
    return read_choices({**table, "settings": settings}, project, folder, token)


def _brain(named: str, folder: Path, settings: Values, sample: Schema) -> str:
    """The text of a brain that is named, is in a file beside the project's, or is written out."""
    given = NamedBrain(named)
    if not is_text_or_name(named, folder):
        given = NamedBrain(text_in_file(read_file(_file(named, folder), BRAIN_LIMIT))[0], named)
    kind = sample.mint.brain_kind({**sample.defaults, **settings})
    return kind.write(cast_in(given, kind))


def _file(name: str, folder: Path) -> Path:
    """The file of this name beside the project's, or else where the name itself leads."""
    for path in (folder / name.replace("\\", "/"), Path(name)):
        if path.is_file():
            return path
    raise InputError(f"{name}: There is no such file.")


def _as_feature(value: object) -> str:
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)


def _tick(value: object) -> int | None:
    if value is not None and (type(value) is not int or not 0 <= value < LAST_TICK):
        raise InputError(f"A tick is a whole number from 0, not {quoted(value)}.")
    return value
