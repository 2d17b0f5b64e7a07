"""Released commands, settings and census keys keep their names. More may be added."""

import json
from pathlib import Path

import pytest

from crobarium.app.session import Session
from tests.samples import HASH

FIRST, MORE = (json.loads((Path(__file__).parent / name).read_bytes()) for name in ("names.json", "more-names.json"))
WORLDS = [*FIRST["worlds"].items(), *MORE["worlds"].items()]
COMMAND_LINE = [*FIRST["command line"].items(), *MORE["command line"].items()]
every_world = pytest.mark.parametrize(("world", "names"), WORLDS, ids=[world for world, _ in WORLDS])


def settings_for(world):
    return {"rules": "free"} if world == "free" else {"world": world}


@every_world
def test_commands_keep_their_names_and_keys(world, names):
    keys = {name: command.key for name, command in Session(HASH, settings_for(world).items()).instance.controls.items()}
    assert names["commands"].items() <= keys.items()


@every_world
def test_settings_keep_their_keys_defaults_and_values(world, names):
    session = Session(HASH, settings_for(world).items())
    for name, released in names["settings"].items():
        setting, takes = session.instance.schema.setting(name), released["takes"]
        values = list(takes.values() if isinstance(takes, dict) else takes)
        assert (setting.key, session.instance.schema.defaults[name]) == (released["key"], released["default"]), name
        assert [setting.parse(value) for value in values] == values, name


@every_world
def test_a_census_keeps_its_keys(world, names):
    assert {*names["census"]} <= Session(HASH, settings_for(world).items()).census().keys()
