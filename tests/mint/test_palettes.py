"""A new file in `palettes/` changes no released hash."""

import json
import shutil
import subprocess

import pytest

from crobarium.app.session import Session
from crobarium.mint import palettes
from tools.bundle import dealt_palettes
from tools.setup import ROOT

GOLDENS = [json.loads(line) for line in (ROOT / "tests/golden/mints.jsonl").read_text("utf-8").splitlines()]
WILD = [golden for golden in GOLDENS if golden["settings"]["world"] == "wild" and "series" not in golden["settings"]]
FIRST_PALETTES = """
import { readFileSync } from "node:fs";
const { script, buckets, hashes } = JSON.parse(readFileSync(0, "utf8"));
globalThis.PALETTES = buckets;
globalThis.crypto ??= (await import("node:crypto")).webcrypto;
const { firstPalette } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
console.log(JSON.stringify((await Promise.all(hashes.map(firstPalette))).map(({ name }) => name)));
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The engine reads a copy of `palettes/`, with new files that sort first, in the middle and last."""
    folder = shutil.copytree(ROOT / "palettes", tmp_path / "palettes")
    ramps = [["#202020", "#505050"], ["#c02020", "#e06040"], ["#2040c0", "#6080e0"]]
    for name in ("aaa", "mmm", "zzz"):
        entry = {"name": name, "ground": "#f0f0f0", "reverse": "#101010", "ramps": ramps}
        (folder / f"{name}.json").write_text(json.dumps([entry]), "utf-8")
    monkeypatch.setattr(palettes, "palette_folder", lambda: folder)
    palettes.all_palettes.cache_clear()
    assert {"aaa", "mmm", "zzz"} <= palettes.all_palettes().keys()
    yield folder
    palettes.all_palettes.cache_clear()


@pytest.mark.usefixtures("folder")
def test_a_new_palette_file_changes_no_released_features():
    for golden in GOLDENS:
        session = Session(golden["census"]["hash"], golden["settings"].items())
        assert golden["features"].items() <= session.mint.features.items()


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_new_palette_file_changes_no_first_palette_on_the_page(folder):
    assert dealt_palettes(folder) == dealt_palettes()
    given = {
        "script": (ROOT / "static/first-palette.js").read_text("utf-8"),
        "buckets": dealt_palettes(folder),
        "hashes": [golden["census"]["hash"] for golden in WILD],
    }
    printed = subprocess.check_output(
        ["node", "--input-type=module", "-e", FIRST_PALETTES], input=json.dumps(given), text=True
    )
    assert json.loads(printed) == [golden["features"]["Palette"] for golden in WILD]
