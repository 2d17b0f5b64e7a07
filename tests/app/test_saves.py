import io
import json
import tracemalloc
import zipfile

import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.spec import saves
from tests.samples import HASH, WAYS, first_with, hashes


@pytest.mark.parametrize("way", WAYS)
def test_a_save_resumes_to_the_digests_and_picture_of_an_unbroken_run(way):
    token = first_with(way=way)
    unbroken = Session(token, [("cells", 50), ("aspect", "4:3"), ("seed", 3), ("brains", "own")])
    unbroken.advance(60)
    unbroken.set("sections", 4)
    unbroken.set("calculated", True)
    unbroken.advance(60)
    resumed = Session.load(unbroken.save())
    assert resumed.frame().pack() == unbroken.frame().pack()
    for sections in (4, 1):
        for session in (unbroken, resumed):
            session.set("sections", sections)
            session.advance(60)
        assert resumed.census() == unbroken.census()


def rewritten(save, change):
    with zipfile.ZipFile(io.BytesIO(save)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    change(files)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as out:
        for name, data in files.items():
            out.writestr(name, data)
    return buffer.getvalue()


def with_manifest(**changes):
    return lambda files: files.update({"save.json": json.dumps(json.loads(files["save.json"]) | changes)})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda save: save[: len(save) // 2], "cut short"),
        (lambda save: save[:200] + bytes([save[200] ^ 1]) + save[201:], "altered"),
        (
            lambda save: rewritten(save, lambda files: files.update({"crobes.cell": files["crobes.cell"][::-1]})),
            "altered",
        ),
        (lambda save: rewritten(save, lambda files: files.pop("brains")), "altered"),
        (lambda save: rewritten(save, with_manifest(hash=hashes(1)[0])), "altered"),
        (lambda save: rewritten(save, with_manifest(version=saves.VERSION + 1)), "newer"),
        (lambda save: rewritten(save, lambda files: files.pop("save.json")), "not a Crobarium save"),
        (lambda save: rewritten(save, lambda files: files.update({"save.json": "[" * 99_999})), "altered"),
        (lambda save: b"hello", "not a Crobarium save"),
    ],
)
def test_a_spoiled_save_is_refused_by_name(spoil, cause):
    with pytest.raises(InputError, match=cause):
        Session.load(spoil(Session(HASH, [("cells", 30)]).save()))


def test_an_oversized_save_is_refused_before_it_is_unpacked():
    save = bytearray(Session(HASH, [("cells", 30)]).save())
    size_field = save.rindex(b"PK\x01\x02") + 24
    save[size_field : size_field + 4] = (600_000_000).to_bytes(4, "little")
    with pytest.raises(InputError, match="512 MB"):
        Session.load(bytes(save))


@pytest.fixture(scope="module")
def small():
    return Session(HASH, [("cells", 20)]).save()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as out:
        for name, data in files.items():
            out.writestr(name, data)
    return buffer.getvalue()


def unzipped(save, folder):
    with zipfile.ZipFile(io.BytesIO(save)) as archive:
        return {folder + name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    "wrap",
    [
        lambda save: zipped({"mine/": "", **unzipped(save, "mine/")}),
        lambda save: zipped(unzipped(save, "a\\b\\")),
        lambda save: zipped({**unzipped(save, "__MACOSX/a/._"), **unzipped(save, "a/"), "a/.DS_Store": "x"}),
        lambda save: zipped({"a.crobarium": save, "__MACOSX/._a.crobarium": "x"}),
        lambda save: zipped({"a/": "", "a/b.crobarium": save, "a/notes.txt": "x"}),
        lambda save: zipped({"a.zip": zipped({"world": save})}),
    ],
)
def test_a_save_opens_when_zipped_again(small, wrap):
    assert Session.load(wrap(small)).census() == Session.load(small).census()


@pytest.mark.parametrize(
    ("wrap", "cause"),
    [
        (lambda save: zipped(unzipped(save, "a/") | unzipped(save, "b/")), "2 saves"),
        (lambda save: zipped({"a.crobarium": save, "b.crobarium": save}), "2 saves"),
        (lambda save: zipped({"a": zipped({"b": zipped({"c": save})})}), "Unzip it"),
        (lambda save: zipped({"notes.txt": "hello"}), "not a Crobarium save"),
        (lambda save: zipped(unzipped(save, ""), zipfile.ZIP_BZIP2), "Deflate"),
        (lambda save: rewritten(save, with_manifest(version=10**200)), "altered"),
        (lambda save: rewritten(save, with_manifest(arrays={"brains": ["<i2", [10**90, "a"]]})), "altered"),
    ],
)
def test_a_zip_that_is_not_one_save_is_refused_by_name(small, wrap, cause):
    with pytest.raises(InputError, match=cause):
        Session.load(wrap(small))


@pytest.mark.parametrize(
    ("swell", "cause"),
    [
        (lambda files, spaces: files | {"save.json": spaces}, "save.json is over the limit"),
        (lambda files, spaces: files | {"brains": spaces}, "altered"),
        (lambda files, spaces: {"a.crobarium": spaces}, "not a Crobarium save"),
    ],
)
def test_a_swollen_save_is_refused_without_being_unpacked(small, swell, cause):
    swollen = zipped(swell(unzipped(small, ""), b" " * 10_000_000))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            saves.load(swollen)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000
