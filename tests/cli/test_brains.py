import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster

from crobarium.brain.network import Shape, blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.cli.io.workers import open_workers
from crobarium.school.course import Course
from crobarium.wild.arena.battle import battle, result
from crobarium.wild.rules.policies import control, shipped_brain
from crobarium.wild.schooling.curriculum import PLANS, WildCurriculum

SHIPPED = write_brain(shipped_brain())
COMMAND = Path(sys.executable).with_name("crobarium")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_brain_is_read_from_a_file_as_windows_saves_it(crobarium, tmp_path, encoding):
    (path := tmp_path / "brain.txt").write_bytes(f"“{SHIPPED[:70]}\r\n{SHIPPED[70:]}”\r\n".encode(encoding))
    assert crobarium("brain", path).stdout == SHIPPED + "\n"


def test_a_brain_as_json(crobarium):
    described = json.loads(crobarium("brain", "-", "--json", stdin=SHIPPED).stdout)
    assert described["layers"] == [43, 28, 18, 12, 7]
    assert np.array_equal(np.rint(np.ravel(described["weights"][0]) * 3200), shipped_brain().weights[: 43 * 28])
    assert len(SHIPPED) <= 3500


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["brain", "control"], None, "is a rule"),
        (["brain", "nowhere.txt"], None, "nowhere.txt: No such file"),
        (["brain", "-"], SHIPPED[:-30], "cut short"),
        (["exam", "-"], write_brain(blank_brain(Shape((5, 3)))), "5-3, but this world needs ends like those of 43-"),
        (["exam", "blank", "--stand", "-"], '{"version": 1}', "“name” is missing"),
        (["battle", "blank", "blank", "--rounds", 0], None, "--rounds"),
        (["train", "-o", "brain.txt", "--ticks", 5], None, "--autotrain"),
    ],
    ids=range(7),
)
def test_bad_input_exits_2_with_one_line(crobarium, arguments, stdin, cause):
    done = crobarium(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_an_exam_adds_up(crobarium):
    marks = json.loads(crobarium("exam", "control", "--json").stdout)
    assert len(marks["stands"]) >= 12
    assert [marks["passed"], marks["total"]] == np.sum(list(marks["stands"].values()), axis=0).tolist()


def test_one_process_a_pool_and_a_cluster_that_loses_a_worker_agree(crobarium):
    players = control, shipped_brain()
    alone = result(players, "spread", 300)
    pooled = json.loads(crobarium("battle", "control", "shipped", "--rounds", 300, "--seed", "spread", "--json").stdout)
    assert pooled == {"wins": [alone.wins, alone.losses], "draws": alone.draws, "interval": list(alone.interval)}
    local = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with local as cluster, Client(cluster) as client, open_workers(scheduler=cluster.scheduler_address) as workers:
        victim, tallies = next(iter(client.run(os.getpid).values())), battle(players, "spread", 300, workers)
        next(tallies)
        assert any(client.processing().values())
        os.kill(victim, signal.SIGKILL)
        assert list(tallies)[-1] == alone


def test_every_stage_of_a_course_runs_on_a_cluster():
    plan = replace(PLANS["short"], effort=0.02, batches=2, steps=200, practice=1, last_practice=1, sparring=1)
    local = LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with local as cluster, open_workers(scheduler=cluster.scheduler_address) as workers:
        course = Course(WildCurriculum(), plan, workers=workers)
        assert {progress.stage for progress in course.run()} >= {"Cloning", "Evolution", "Finals", "Sparring"}
    assert list(course.record.stages) == ["clone", "DAgger", "evolution", "graduate"]


def stopped_once_it_has_written(path, how, *arguments):
    # A background job ignores Ctrl-C, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([COMMAND, "train", *map(str, arguments)], stdout=subprocess.PIPE, text=True) as training:
        while not path.exists():
            assert training.poll() is None
            time.sleep(0.05)
        training.send_signal(how)
        return training.communicate()[0]


def test_autotrain_keeps_its_best_on_ctrl_c(tmp_path):
    output = tmp_path / "champion.txt"
    said = stopped_once_it_has_written(output, signal.SIGINT, "--autotrain", "-o", output)
    assert said.startswith("Champion 1 is in")
    assert read_brain(output.read_text()).precision > 0.5


def test_a_killed_course_goes_on_from_its_checkpoint(crobarium, tmp_path):
    output, checkpoint = tmp_path / "graduate.txt", tmp_path / "graduate.txt.checkpoint.json"
    arguments = ["--short", "--generations", 0, "-o", output]
    stopped_once_it_has_written(checkpoint, signal.SIGKILL, *arguments)
    assert "other settings" in crobarium("train", *arguments, "--seed", "another").stderr
    done = crobarium("train", *arguments)
    assert "Going on from" in done.stderr
    assert "DAgger: held-out stands" in done.stdout
    assert read_brain(output.read_text()).precision == 0
    assert "<polyline" in (tmp_path / "graduate.txt.report.html").read_text()
    assert not checkpoint.exists()
