import json

import pytest

from tests.samples import FXHASH, HASH, WALLET


def lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_spelling_gives_the_same_features(crobarium):
    first, *others, fxhash = lines(crobarium("features", HASH, HASH[2:], f" {HASH.upper()} ", FXHASH))
    assert others == [first, first]
    assert first["hash"] == HASH
    assert fxhash["hash"] == FXHASH
    assert fxhash["features"] != first["features"]


@pytest.mark.parametrize(("ticks", "every", "seen"), [(25, 10, [0, 10, 20, 25]), (20, 10, [0, 10, 20]), (0, 5, [0])])
def test_run_reports_each_tick_once(crobarium, ticks, every, seen):
    censuses = lines(crobarium("run", HASH, "--ticks", ticks, "--every", every))
    assert [census["tick"] for census in censuses] == seen
    assert len({census["strength"] for census in censuses}) == 1


def test_run_takes_settings(crobarium):
    _, last = lines(crobarium("run", HASH, "--ticks", 50, "--set", "cells=21", "--set", "brains=control"))
    assert (last["cells"], last["thinking"]) == (21 * 24, 0)


def test_run_saves_and_loads(crobarium, tmp_path):
    save, settings = tmp_path / "world", ["--set", "cells=30", "--set", "sections=2"]
    _, middle = lines(crobarium("run", HASH, "--ticks", 30, "--save", save, *settings))
    _, last = lines(crobarium("run", HASH, "--ticks", 70, *settings))
    assert lines(crobarium("run", "--load", save, "--ticks", 40)) == [middle, last]


@pytest.mark.parametrize(("kind", "mark"), [("png", b"PNG"), ("svg", b"<svg"), ("mp4", b"ftyp"), ("webm", b"webm")])
def test_render_writes_each_format(crobarium, tmp_path, kind, mark):
    result = crobarium("render", HASH, "-o", tmp_path / f"mint.{kind}", "--ticks", 5, "--size", 200)
    assert result.returncode == 0, result.stderr
    assert mark in (tmp_path / f"mint.{kind}").read_bytes()[:60]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_loads_as_people_save_it(crobarium, tmp_path, encoding):
    (path := tmp_path / "list.txt").write_bytes(f'# mine\r\n\r\n"{HASH}",\r\n {FXHASH}'.encode(encoding))
    assert [line["hash"] for line in lines(crobarium("features", "--from", path))] == [HASH, FXHASH]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["features", HASH[:20]], "too short"),
        (["features", WALLET], "wallet"),
        (["features", "0x1234…abcd"], "elided"),
        (["features"], "Give a hash"),
        (["features", "--from", "missing.txt"], "missing.txt"),
        (["features", "--from", "-"], "line 2"),
        (["run", HASH], "--ticks"),
        (["run", HASH, "--ticks", "-1"], "--ticks"),
        (["run", HASH, "--ticks", "1", "--set", "cells=19"], "cells takes a whole number from 20 to 200"),
        (["run", HASH, "--ticks", "1", "--set", "sells=20"], "sells"),
        (["run", HASH, "--ticks", "1", "--set", "cells"], "NAME=VALUE"),
        (["render", HASH, "-o", "a.bmp"], ".png"),
        (["render", HASH, "-o", "a.png", "--size", "16385"], "16384"),
        (["sheet", "-o", "a.png", "--where", "Smell=nice"], "Smell"),
    ],
)
def test_bad_input_exits_2_with_one_line(crobarium, arguments, cause):
    result = crobarium(*arguments, stdin=f"{HASH}\nnonsense\n")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
