"""No command loses a file that was there, leaves half of one, or works toward one that can't be written."""

import os
from pathlib import Path

import pytest

from crobarium.cli.io.outputs import Output
from crobarium.school.course import Course, Progress
from tests.samples import HASH

SMALL = ["--ticks", 1, "--set", "cells=20"]
COMMANDS = {
    "mine": ["run", HASH, *SMALL, "--save"],
    "mine.svg": ["render", HASH, *SMALL, "-o"],
    "mine.png": ["sheet", HASH, *SMALL, "-o"],
    "mine.txt": ["train", "--autotrain", "--ticks", 1, "-o"],
    "graduate.txt": ["train", "--short", "--jobs", 1, "-o"],
}
"""By the file that each is to write."""


@pytest.fixture(autouse=True)
def quick_work(monkeypatch):
    """A course is two checkpoints, and a sheet needs neither a browser nor workers."""

    def run(course):
        for pupil in ("first", "second"):
            course.record.pupils = [pupil]
            course.record.stages = {"clone": {"Wins": "all"}}
            yield Progress("Cloning", 1.0, checkpoint=True)

    monkeypatch.setattr(Course, "run", run)
    monkeypatch.setattr("crobarium.cli.drawing.commands._sheet", lambda *_: b"a sheet")


@pytest.mark.parametrize("name", COMMANDS)
def test_what_was_there_is_kept_once_and_named(inline, files, name):
    path = Path(name)
    fresh = inline(*COMMANDS[name], name)
    written = files()
    assert "kept" not in fresh.stderr
    for number in (1, 2):
        path.write_bytes(precious := b"precious %d" % number)
        done = inline(*COMMANDS[name], name)
        kept = f"{path.stem}.before-{number}{path.suffix}"
        written[kept] = precious
        assert (done.returncode, done.stdout, files()) == (0, fresh.stdout, written)
        assert done.stderr.count(f"The earlier {name} is kept as {kept}.") == 1


@pytest.mark.parametrize("name", ["mine", "mine.svg", "mine.png", "mine.txt"])
def test_nothing_is_kept_of_a_file_that_stays_the_same(inline, files, name):
    first = inline(*COMMANDS[name], name)
    assert inline(*COMMANDS[name], name).stderr == first.stderr
    assert list(files()) == [name]


def test_a_file_is_kept_though_only_a_later_write_changes_it(tmp_path, files):
    (path := tmp_path / "mine.txt").write_bytes(b"one")
    output = Output(path)
    for data in (b"one", b"two", b"three"):
        output.write(data)
    assert files() == {"mine.txt": b"three", "mine.before-1.txt": b"one"}


def test_a_course_keeps_an_earlier_report_and_leaves_a_part_file_alone(inline, files):
    Path("graduate.txt.report.html").write_bytes(b"report")
    Path("graduate.txt.part").write_bytes(b"download")
    inline(*COMMANDS["graduate.txt"], "graduate.txt")
    assert {"graduate.txt.report.before-1.html": b"report", "graduate.txt.part": b"download"}.items() < files().items()


def test_autotrain_that_crowned_no_one_says_so(inline):
    done = inline(*COMMANDS["mine.txt"], "mine.txt")
    assert done.stdout.startswith("Champion 0 is in mine.txt")
    assert "the brain is unchanged from the blank one" in done.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_a_disk_that_is_full_is_found_before_the_work(inline, files, full_disk, monkeypatch, name):
    for work in ("starts.Start.open", "starts.Start.has", "brains.train.autotrain", "brains.train.open_workers"):
        monkeypatch.setattr(f"crobarium.cli.{work}", lambda *_: pytest.fail("the work was started"))
    with full_disk(0):
        done = inline(*COMMANDS[name], name)
    assert (done.returncode, done.stdout, files()) == (2, "", {})
    assert done.stderr == f"crobarium: Can't write {name}: File too large.\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_disk_that_fills_leaves_things_as_they_were(inline, files, full_disk, name):
    Path(name).write_bytes(b"precious")
    with full_disk(2):
        done = inline(*COMMANDS[name], name)
    assert (done.returncode, files()) == (2, {name: b"precious"})
    assert f"crobarium: Can't write {name}" in done.stderr


@pytest.mark.parametrize(("make", "cause"), [(os.mkdir, "a folder"), (os.mkfifo, "a device or a pipe")])
def test_a_report_that_cant_be_written_is_found_before_the_course(inline, files, make, cause):
    make("graduate.txt.report.html")
    done = inline(*COMMANDS["graduate.txt"], "graduate.txt")
    assert (done.returncode, files()) == (2, {})
    assert done.stderr == f"crobarium: graduate.txt.report.html is {cause}, not a file.\n"
