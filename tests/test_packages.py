"""Every package carries `palettes/`, and finds it with no checkout round it. `bench install` goes on to serve each."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
import zlib
from io import BytesIO

from crobarium.mint.palettes import all_palettes, palette_folder
from tools.bundle import DIST
from tools.setup import ROOT

FILES = {path.name: path.read_bytes() for path in (ROOT / "palettes").glob("*.json")}
NAMES = sorted(entry["name"] for content in FILES.values() for entry in json.loads(content))
REPORT = """
import json
from crobarium.mint.palettes import all_palettes, palette_folder
print(json.dumps([str(palette_folder()), sorted(all_palettes())]))
"""


def built(target, project, folder):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder], check=True, cwd=project)
    return next(folder.iterdir())


def assert_finds_its_own_palettes(wheel, folder):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    printed = subprocess.check_output([sys.executable, "-c", REPORT], env=os.environ | {"PYTHONPATH": str(folder)})
    assert json.loads(printed) == [str(folder / "crobarium" / "palettes"), NAMES]


def test_a_checkout_reads_the_top_level_folder():
    assert palette_folder().samefile(ROOT / "palettes")
    assert sorted(all_palettes()) == NAMES


def test_the_pages_engine_holds_them():
    pack = next(DIST.glob("engine-*.pack")).read_bytes()
    folder = zipfile.Path(BytesIO(zlib.decompress(pack)), "crobarium/palettes/")
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == FILES


def test_the_engines_wheel_holds_them(tmp_path):
    assert_finds_its_own_palettes(built("wheel", ROOT / "py", tmp_path / "wheel"), tmp_path / "installed")


def test_a_wheel_built_from_the_sdist_holds_them(tmp_path):
    with tarfile.open(built("sdist", ROOT, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "source", filter="data")
    source = next((tmp_path / "source").iterdir())
    # The checkout's downloads and compiled runtime, so that the build needs no network.
    for cache in (".cache", "node_modules"):
        shutil.copytree(ROOT / cache, source / cache, symlinks=True)
    wheel = built("wheel", source, tmp_path / "wheel")
    shutil.rmtree(source)
    assert_finds_its_own_palettes(wheel, tmp_path / "installed")
