"""An edition in a folder that is already in use."""

import json
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from crobarium.core.errors import InputError
from crobarium.scene.scene import Scene
from crobarium.spec.links import Address
from tests.samples import hashes

TOKENS = hashes(4)


@pytest.fixture
def studio(monkeypatch, tmp_path_factory):
    """Stands in for the worlds and the site. Its pictures are blank."""
    site = tmp_path_factory.mktemp("site")
    for name in ("index.html", "gallery.js"):
        (site / name).write_text("<title></title>")
    studio = SimpleNamespace(picture=lambda: Scene(1.0, "#000000", []))
    session = SimpleNamespace(frame=lambda: studio.picture(), spec=None, world=SimpleNamespace(tick=0))
    for module in ("edition", "sites"):
        monkeypatch.setattr(f"crobarium.cli.publish.{module}.built_site", lambda: site)
    monkeypatch.setattr("crobarium.cli.publish.previews.link_to", lambda _: Address([]))
    monkeypatch.setattr("crobarium.cli.starts.Start.at", lambda _: session)
    return studio


@pytest.fixture
def edition(inline, studio, tmp_path_factory):
    listed = tmp_path_factory.mktemp("list") / "hashes.txt"

    def run(tokens, size=16, folder="out", options=()):
        listed.write_text("\n".join(tokens))
        return inline("edition", "--from", listed, "-o", folder, "--size", size, "--jobs", 1, *options)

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


def test_a_request_to_stop_waits_for_the_last_step(edition, files, monkeypatch):
    edition(TOKENS[::-1], folder="fresh")
    edition(TOKENS)
    replace = Path.replace
    left = []

    def stopped(draft, path):
        if path.name == "2.json":
            signal.raise_signal(signal.SIGTERM)
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", stopped)
    earlier = signal.signal(signal.SIGTERM, lambda *_: left.append(files()))
    try:
        edition(TOKENS[::-1])
    finally:
        signal.signal(signal.SIGTERM, earlier)
    assert [within("out", each) for each in left] == [within("fresh", files())]


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-3], lambda data: data[: len(data) * 9 // 10], lambda _: b""],
    ids=["no end", "cut short", "empty"],
)
@pytest.mark.parametrize("kind", ["png", "jpg"])
def test_a_picture_that_is_not_whole_is_painted_again(edition, files, kind, damage):
    edition(TOKENS[:1])
    whole = within("out", files())
    picture = Path(f"out/previews/{TOKENS[0]}.{kind}")
    picture.write_bytes(damage(picture.read_bytes()))
    Path("out/metadata/0.json.12ab34.part").write_text("left by a process that was killed")
    edition(TOKENS[:1])
    assert within("out", files()) == whole


def with_ids(*ids):
    return ["token_id,hash", *(f"{id},{token}" for id, token in zip(ids, TOKENS, strict=False))]


def test_tokens_take_the_lists_ids_in_any_order(edition, files):
    rows = with_ids(3, "#1", "7.0")
    assert edition(rows, options=["--first-id", 1]).returncode == 0
    listed = {path.stem: json.loads(path.read_text())["hash"] for path in Path("out/metadata").glob("*.json")}
    assert listed == {"3": TOKENS[0], "1": TOKENS[1], "7": TOKENS[2]}
    before = files()
    assert (edition([rows[0], *rows[:0:-1]]).returncode, files()) == (0, before)
    assert edition(with_ids(3, 1, 7, 8)).returncode == 0


@pytest.mark.parametrize(
    ("ids", "options", "cause"),
    [
        ((1, 2), ["--first-id", 0], "--first-id says 0"),
        ((2, 1), [], f"Token 1 is {TOKENS[0]}"),
        ((5, 6), [], f"Token 1 is {TOKENS[0]}"),
        ((1, 1), [], "more than one hash"),
        ((1, ""), [], "has no id"),
        ((1, "2E+76"), [], "not a whole number"),
    ],
)
def test_ids_that_contradict_are_refused(edition, files, ids, options, cause):
    edition(with_ids(1, 2))
    before = files()
    done = edition(with_ids(*ids), options=options)
    assert (done.returncode, files()) == (2, before)
    assert cause in done.stderr


CID = "bafybei" + "gdyrzt5sfp7udm7hu76uh7y26nf3efuylqabf3oclgtqy55fbzdi"


@pytest.mark.parametrize(
    "url",
    [
        "example.org/x",
        "/tide",
        "https://",
        "https://x.org/?a=1",
        "https://x.org/a b",
        "https://x.org/index.html",
        "htps://x.org",
        "file:///tide",
        f"ipfs://{CID[:20]}",
        f"ipfs://{CID}",
    ],
)
def test_an_address_that_could_not_be_followed_is_refused(edition, files, url):
    done = edition(TOKENS[:1], options=["--base-url", url])
    assert (done.returncode, files(), done.stderr.count("\n")) == (2, {}, 1)


@pytest.mark.parametrize("first", [[], ["--base-url", "https://example.org"]])
@pytest.mark.parametrize("url", [CID, f"ipfs://{CID}/", f"ipfs://ipfs/{CID}", f"https://example.org/ipfs/{CID}"])
def test_ipfs_takes_the_media_first_and_then_only_the_metadata_changes(edition, files, first, url):
    edition(TOKENS[:2], options=first)
    uploaded = within("out", files())
    assert edition(TOKENS[:2], options=["--base-url", url]).returncode == 0
    changed = dict(within("out", files()).items() ^ uploaded.items())
    assert changed.keys() == {f"metadata/{name}" for name in ("0", "1", "0.json", "1.json")}
    base = f"{url}/" if url.startswith("https") else f"ipfs://{CID}/"
    metadata = json.loads(Path("out/metadata/1").read_text())
    for name in ("image", "animation_url", "external_url"):
        assert metadata[name].startswith(base)
        assert metadata[name].removeprefix(base).partition("?")[0] in uploaded
    assert "can't hold its own CID" in edition(TOKENS[1::-1], options=["--base-url", url]).stderr
