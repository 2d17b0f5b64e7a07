"""A project's file, and all that obeys it."""

import csv
import json
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from crobarium.app.session import Session
from crobarium.lab.projects.reading import PROJECT_LIMIT, read_project
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.spec.schema import read_schema
from tests.app.paging import opened, spelled
from tests.samples import HASH, ODD_PROJECT, ODD_TEXT, PROJECT, give, hashes

TOKENS = hashes(3)


@pytest.fixture
def project(tmp_path):
    def write(text):
        (path := tmp_path / "crobarium.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_project(path)

    return write


@pytest.fixture
def edition(inline):
    def make(*options, tokens=TOKENS):
        Path("list.txt").write_text("\n".join(tokens))
        done = inline(
            "edition", "--from", "list.txt", "--project", ".", "-o", "out", "--size", 32, "--jobs", 1, *options
        )
        assert done.returncode == 0, done.stderr
        return done

    return make


def shares(project, feature, count=600):
    values = Counter(read_schema(token, project, {}).mint.features[feature] for token in hashes(count))
    return {value: times / count for value, times in values.items()}


def test_init_writes_a_project_whose_every_example_works_and_never_replaces_one(inline, project):
    assert inline("init", "mine").returncode == 0
    text = Path("mine/crobarium.toml").read_text("utf-8")
    lines = [line.removeprefix("# ") if " = " in line or line.startswith("# [") else line for line in text.splitlines()]
    whole = project("\n".join(lines).replace("mine.txt", "comb"))
    assert all([whole.palettes, whole.odds, whole.tokens, whole.choices.brain])
    assert inline("init", "mine").returncode == 2


def test_an_empty_project_changes_nothing(project):
    assert project("") == NO_PROJECT


def test_weights_give_their_shares_and_a_value_left_out_keeps_its_own(project):
    assert shares(project('world = "seabed"\n[odds.Hour]\nday = 1\nnight = 3'), "Hour")["night"] == pytest.approx(
        0.75, abs=0.06
    )
    marks = shares(project('world = "seabed"\n[odds.Mark]\nfolded = 0'), "Mark")
    assert marks == pytest.approx({"split": 0.6, "veined": 0.4}, abs=0.06)


def test_a_weight_of_zero_holds_in_the_wild_whatever_else_is_changed(project):
    own = project("[odds.Calling]\ndrifter = 9\n[odds.Current]\ngyres = 0\ndrift = 0")
    currents = shares(own, "Current", 150)
    assert (currents["n/a"] < 0.5, currents.keys() & {"gyres", "drift"}) == (True, set())


def test_a_token_has_its_own_settings_locks_and_brain(project):
    own = project(f'{PROJECT}\n[tokens."{HASH.upper()}"]\nseed = 2\ndark = true\nbrain = "coil"\ntick = 7')
    session = Session(HASH, project=own)
    assert (session.values["seed"], session.mint.features["Hour"], session.mint.preview_tick) == (2, "night", 7)
    plain = Session(HASH, [("world", "seabed"), ("cells", 20), ("seed", 2)])
    give(plain, brain="coil")
    assert session.census() == plain.census()
    assert Session(TOKENS[0], project=own).values["seed"] == 0


@pytest.mark.parametrize("world", ["wild", "seabed", "meadow", "trials"])
def test_one_palette_is_enough_in_every_world_and_a_save_opens_without_the_file(project, world):
    session = Session(HASH, [("world", world), ("cells", 20)], project(PROJECT))
    for name in ("palette", "dark"):
        session.press(name)
    session.advance(5)
    loaded = Session.load(session.save())
    assert (loaded.project.name, loaded.mint.features["Palette"]) == ("Tide", "Slack Water")
    assert loaded.frame().pack() == session.frame().pack()


def test_a_link_names_its_project_and_another_site_says_so(project):
    own = project(ODD_PROJECT)
    bridge = opened()
    status = bridge.open(f"?hash={HASH}", None, False, json.dumps(own.as_json()))
    assert ("project", ODD_TEXT) in status["link"]["query"]
    link = spelled(status["link"])
    assert bridge.open(link, None, False, json.dumps(own.as_json()))["message"] == ""
    assert "is of the project" in opened(link).first["message"]
    assert Project.from_json(json.loads(json.dumps(own.as_json()))) == own


@pytest.mark.parametrize(
    "saved",
    [
        PROJECT.encode("utf-8-sig"),
        PROJECT.encode("utf-16"),
        PROJECT.replace("\n", "\r\n") + "\x1a",
        PROJECT.replace("\n", "\r"),
        PROJECT.replace('= "', "= “").replace('"\n', "”\n").replace(" = ", "\xa0= "),
        f"```toml\n{PROJECT}```\n",
        PROJECT.replace("#c8553d", "C8553D").replace("odds.Hour", "odds.hour"),
    ],
    ids=range(7),
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(project, saved):
    assert project(saved) == project(PROJECT)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('nmae = "x"', "nmae: There is no such key. Did you mean name?"),
        ("[settings]\ndrak = true", "settings.drak: There is no setting called “drak”. Did you mean dark?"),
        ("[odds.Huor]\nday = 1", "odds.Huor: This world has no feature called “Huor”. Did you mean Hour?"),
        ("[odds.Hour]\nnihgt = 1", "odds.Hour.nihgt: Hour is never “nihgt”. Did you mean night?"),
        ("[odds.Hour]\nday = nan", "odds.Hour.day: A weight"),
        ("[odds.Hour]\nday = 0\nnight = 0", "Every value has a weight of 0"),
        ('world = "seabd"', "world: The setting world takes"),
        ('[locks]\nTails = "off"\n"Show Crobes" = false', "locks: Show Crobes=off and Tails=off can't hold"),
        ('[[palettes]]\nname = "a"\nground = "teal"\nramps = ["#123"]', "palettes.1.ground: A colour"),
        ('[[palettes]]\nname = "a"\ngorund = "#123"', "palettes.1.gorund: There is no such key. Did you mean ground?"),
        ('[tokens."0x12"]\nseed = 1', "tokens.0x12: "),
        ('brain = "lost.txt"', "brain: lost.txt"),
        ("name = Tide", "line 1"),
        ("name = 3", "name: It should be text"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("#" * (PROJECT_LIMIT + 1), "over the limit of 1 MB"),
        ('name = "é"'.encode("cp1252"), "not plain text in UTF-8"),
    ],
    ids=range(17),
)
def test_a_mistake_gets_its_key_and_its_cause(inline, text, cause):
    Path("p.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    done = inline("features", HASH, "--project", "p.toml")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_an_edition_has_what_a_contract_and_a_chat_ask_for(project, edition):
    project(PROJECT)
    edition("--first-id", 1, "--base-url", "https://example.org/x")
    assert {path.name for path in Path("out/metadata").iterdir()} == {"1", "2", "3", "1.json", "2.json", "3.json"}
    metadata = json.loads(Path("out/metadata/3").read_text("utf-8"))
    assert (metadata["name"], metadata["hash"]) == ("Tide #3", TOKENS[2])
    page = Path("out/live/3.html").read_text("utf-8")
    assert f'property="og:image" content="https://example.org/x/previews/{TOKENS[2]}.jpg"' in page
    assert 'name="crobarium-number" content="3"' in page
    edition(tokens=TOKENS[:1])
    assert [path.name for path in Path("out/live").glob("[0-9].html")] == ["0.html"]


def test_a_changed_project_repaints_only_what_it_changed(project, edition):
    def painted():
        edition()
        return [Path(f"out/previews/{token}.png").stat().st_ino for token in TOKENS]

    project(PROJECT)
    first = painted()
    project(PROJECT.replace("Forty", "Three") + f'[tokens."{TOKENS[1]}"]\nseed = 1')
    second = painted()
    assert [before == after for before, after in zip(first, second, strict=True)] == [True, False, True]
    project(PROJECT.replace("#f4efe6", "#e0e0f0"))
    assert not {*painted()} & {*second}


def test_a_sheets_lines_are_a_list_that_keeps_its_world_and_its_locks(inline):
    options = ["--set", "world=seabed", "--set", "cells=20", "--lock", "Subject=fan", "--where", "hour=night"]
    done = inline("sheet", "-o", "sheet.png", "--count", 1, "--ticks", 1, "--size", 32, *options)
    Path("list.json").write_text(done.stdout)
    tile = json.loads(done.stdout)
    assert tile["hash"] in Image.open("sheet.png").text["Source"]
    assert inline("edition", "--from", "list.json", "-o", "out", "--size", 32, "--jobs", 1).returncode == 0
    attributes = json.loads(Path("out/metadata/0").read_text("utf-8"))["attributes"]
    features = {each["trait_type"]: each["value"] for each in attributes}
    assert {"Subject": "fan", "Hour": "night"}.items() <= features.items() <= tile["features"].items()


def test_a_projects_text_stays_text_in_the_svg_and_the_csv(project, edition, inline):
    project(ODD_PROJECT)
    edition(tokens=TOKENS[:1])
    with Path("out/rarity.csv").open(encoding="utf-8") as table:
        assert [row["value"] for row in csv.DictReader(table) if row["feature"] == "Palette"] == [f"'{ODD_TEXT}"]
    inline("render", HASH, "--project", ".", "-o", "mint.svg")
    assert ElementTree.parse("mint.svg").find("{*}title").text == f"{ODD_TEXT} {HASH}"
