"""The page, the command line and Python take and refuse the same things, in the same words."""

import json
from urllib.parse import urlencode

import pytest

import crobarium
from tests.app.paging import opened
from tests.cli.conftest import inline  # noqa: F401
from tests.samples import HASH, PROJECT

TAKEN = [
    {"brain": "rung3", "brains": "own"},
    {"versus": "blank"},
    {"brain": "shipped", "versus": "control"},
    {"world": "seabed", "brain": "shipped"},
    {"world": "seabed", "versus": "coil", "aspect": "390x844"},
    {"world": "meadow", "brain": "blank", "scenario": "valley"},
    {"world": "trials", "brain": "0283ffff", "lock": "stones=3"},
]
REFUSED = [
    {"cells": "9"},
    {"drak": "1"},
    {"mutation": "5"},
    {"world": "moon"},
    {"lock": "Hour:noon"},
    {"brain": "coil"},
    {"brain": "shiped"},
    {"world": "seabed", "brain": "hands:comb,coil"},
    {"world": "meadow", "versus": "blank"},
    {"world": "meadow", "scenario": "valley", "brain": "shipped"},
    {"world": "trials", "brain": "blank"},
]


def flags(options):
    return [word for name, value in options.items() for word in ("--set", f"{name}={value}")]


@pytest.mark.parametrize("options", TAKEN, ids=urlencode)
def test_what_one_takes_all_take(options, inline):  # noqa: F811
    options = {"cells": "20", **options}
    page = opened(**options)
    page.advance(4)
    assert page.first["message"] == ""
    assert crobarium.open(HASH, **options).step(4) == page.census()
    assert json.loads(inline("run", HASH, "--ticks", 4, *flags(options)).stdout.splitlines()[-1]) == page.census()


@pytest.mark.parametrize("options", REFUSED, ids=urlencode)
def test_what_one_refuses_all_refuse_and_a_link_tells(options, inline):  # noqa: F811
    with pytest.raises(crobarium.InputError) as refusal:
        crobarium.open(HASH, **options)
    words = str(refusal.value)
    commands = [
        ("features", HASH),
        ("run", HASH, "--ticks", 0),
        ("render", HASH, "-o", "a.svg"),
        ("sheet", HASH, "-o", "a.png"),
        ("sweep", HASH, "--seeds", 1, "--ticks", 0, "-o", "a.csv"),
    ]
    for command in commands:
        done = inline(*command, *flags(options))
        assert (done.returncode, done.stderr) == (2, f"crobarium: {words}\n"), command
    link = f"https://example.org/?{urlencode({'hash': HASH, **options})}"
    assert words in opened(link).first["message"]
    assert words in inline("features", link).stderr
    with pytest.warns(UserWarning, match=".") as told:
        crobarium.open(link)
    assert words in str(told[0].message)


def test_python_opens_a_project_as_the_command_line_does(inline, tmp_path):  # noqa: F811
    (tmp_path / "crobarium.toml").write_text(PROJECT)
    world = crobarium.open(HASH, project=tmp_path)
    assert world.features["Palette"] == "Slack Water"
    assert world.step(3) == json.loads(inline("run", HASH, "--ticks", 3, "--project", ".").stdout.splitlines()[-1])
