"""An edition in a folder that is already in use."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from crobarium.core.errors import InputError
from crobarium.spec.links import Address
from tests.samples import hashes

TOKENS = hashes(4)


@pytest.fixture
def studio(monkeypatch, tmp_path_factory):
    """Stands in for the worlds and the site. Its pictures are blank."""
    site = tmp_path_factory.mktemp("site")
    for name in ("index.html", "gallery.js"):
        (site / name).write_text("<title></title>")
    studio = SimpleNamespace(picture=lambda _, size: Image.new("RGB", (size, size)))
    session = SimpleNamespace(frame=list, spec=None, world=SimpleNamespace(tick=0))
    for module in ("edition", "sites"):
        monkeypatch.setattr(f"crobarium.cli.publish.{module}.built_site", lambda: site)
    monkeypatch.setattr("crobarium.cli.publish.edition.picture", lambda *given: studio.picture(*given))
    monkeypatch.setattr("crobarium.cli.publish.edition.link_to", lambda _: Address([]))
    monkeypatch.setattr("crobarium.cli.starts.Start.at", lambda _: session)
    return studio


@pytest.fixture
def edition(inline, studio, tmp_path_factory):
    listed = tmp_path_factory.mktemp("list") / "hashes.txt"

    def run(tokens, size=16, folder="out"):
        listed.write_text("\n".join(tokens))
        return inline("edition", "--from", listed, "-o", folder, "--size", size, "--jobs", 1)

    return run


def within(folder, files):
    return {name.partition("/")[2]: data for name, data in files.items() if name.startswith(f"{folder}/")}


def refuse(*_):
    raise InputError("It could not be drawn.")


@pytest.mark.parametrize("size", [16, 32])
def test_a_second_edition_has_no_extra_tokens_and_loses_nothing(edition, files, tmp_path, size):
    edition(TOKENS[2:], size, "fresh")
    edition(TOKENS[:3])
    first = within("out", files())
    done = edition(TOKENS[2:], size)
    second = within("out", files())
    assert (done.returncode, done.stdout) == (0, "out/index.html\n")
    assert second == within("fresh", files())
    assert within("out.before-1", files()) == dict(first.items() - second.items())
    assert done.stderr.endswith(f"are kept in {tmp_path / 'out.before-1'}.\n")

    kept = within("out.before-1", files())
    assert "out.before-2" in edition(TOKENS[:1]).stderr
    assert within("out.before-1", files()) == kept


def test_the_same_edition_again_changes_nothing(edition, studio, files):
    edition(TOKENS)
    before = files()
    studio.picture = refuse
    done = edition(TOKENS)
    assert (done.returncode, done.stderr, files()) == (0, "", before)


def test_files_that_are_not_ours_are_kept(edition, files):
    others = ["notes.txt", "metadata/contract.json", "metadata/7.json", "previews/banner.png", "live/mine.js"]
    for name in ["index.html", "rarity.csv", *others]:
        Path("out", name).parent.mkdir(exist_ok=True)
        Path("out", name).write_text(name)
    done = edition(TOKENS[:1])
    assert all(Path("out", name).read_text() == name for name in others)
    assert Path("out/index.before-1.html").read_text() == "index.html"
    assert "The earlier out/index.html is kept as out/index.before-1.html." in done.stderr
    assert within("out.before-1", files()) == {"rarity.csv": b"rarity.csv"}


def test_a_run_that_fails_to_paint_leaves_the_earlier_edition(edition, studio, files):
    edition(TOKENS[:2])
    before = files()
    studio.picture = refuse
    assert (edition(TOKENS[2:]).returncode, files()) == (2, before)


def test_a_run_that_fills_the_disk_leaves_the_earlier_edition(edition, files, full_disk):
    edition(TOKENS)
    before = files()
    room = len(before["out/rarity.csv"]) - 1
    with full_disk(room):
        done = edition(TOKENS[::-1])
    assert (done.returncode, files()) == (2, before)
    assert done.stderr.startswith("crobarium: Can't write out/")


def test_a_run_that_is_stopped_among_the_metadata_puts_it_back(edition, files, monkeypatch):
    edition(TOKENS)
    before = files()
    replace = Path.replace

    def interrupted(draft, path):
        if path.name == "2.json":
            raise KeyboardInterrupt
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", interrupted)
    assert (edition(TOKENS[::-1]).returncode, files()) == (130, before)
    assert not Path("out.before-1").exists()


def test_a_file_that_cant_be_written_is_found_before_painting(edition, studio):
    Path("out/rarity.csv").mkdir(parents=True)
    studio.picture = refuse
    assert edition(TOKENS).stderr == "crobarium: out/rarity.csv is a folder, not a file.\n"
