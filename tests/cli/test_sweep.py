import re
import shlex
from pathlib import Path

import pandas as pd
import pytest

import crobarium as api
from crobarium.cli.sweeps import commands as sweep
from tests.samples import HASH
from tools.manual import DOCS

SMALL = [
    "sweep",
    "--set",
    "rules=free",
    "--vary",
    "mutation=0,40",
    "--vary",
    "cells=20,24",
    "--ticks",
    20,
    "--every",
    8,
]


def test_the_manuals_sweep_is_tidy_and_the_same_on_any_number_of_workers(inline):
    _, *arguments = shlex.split(re.findall("crobarium sweep .*", (DOCS / "python.md").read_text("utf-8"))[0])
    assert (
        inline(*arguments, "--jobs", 1).returncode == inline(*arguments, "--jobs", 2, "-o", "two.csv").returncode == 0
    )
    assert Path("sweep.csv").read_bytes() == Path("two.csv").read_bytes()
    table = pd.read_csv("sweep.csv")
    assert (len(table), table.run.nunique(), table.final.sum()) == (24, 8, 8)
    last = table.iloc[-1]
    world = api.open(api.hash_of(last.seed), rules="free", cells=40, mutation=last.mutation, energy=last.energy)
    census = world.step(50)
    assert last[list(census)].to_dict() == census


@pytest.mark.parametrize("share", [0.3, 0.62, 0.999, 1])
def test_a_sweep_that_was_cut_short_goes_on(inline, files, monkeypatch, share):
    inline(*SMALL, HASH, "--seeds", 2, "--jobs", 1, "-o", "out.csv")
    whole = files()["out.csv"]
    cut = whole[: int(len(whole) * share)]
    Path("out.csv").write_bytes(cut)
    ran = []
    rows = sweep.Job.rows
    monkeypatch.setattr(sweep.Job, "rows", lambda job: ran.append(job.ticks) or rows(job))
    inline(*SMALL, HASH, "--seeds", 2, "--jobs", 1, "-o", "out.csv")
    assert files() == {"out.csv": whole}
    assert ran.count(20) == 8 - cut.count(b",true")


def test_more_seeds_are_added_and_another_sweep_is_kept_beside(inline, files):
    inline(*SMALL, "--seeds", 2, "--jobs", 1, "-o", "fresh.csv")
    inline(*SMALL, "--seeds", 1, "--jobs", 1, "-o", "out.csv")
    assert "4 of 8 runs are already" in inline(*SMALL, "--seeds", 2, "--jobs", 1, "-o", "out.csv").stderr
    assert files()["out.csv"] == files()["fresh.csv"]
    assert {"cells", "census.cells"} <= set(pd.read_csv("out.csv"))
    inline(*SMALL, "--seeds", 2, "--jobs", 1, "--set", "diet=strength", "-o", "out.csv")
    assert files()["out.before-1.csv"] == files()["fresh.csv"] != files()["out.csv"]


def test_worlds_with_other_columns_share_a_file(inline):
    inline(
        "sweep",
        "--vary",
        "world=meadow,trials",
        "--set",
        "cells=24",
        "--seeds",
        1,
        "--ticks",
        0,
        "-o",
        "out.csv",
        "--jobs",
        1,
    )
    table = pd.read_csv("out.csv", index_col="world")
    assert table[["species.fox", "survival"]].notna().to_numpy().tolist() == [[True, False], [False, True]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--vary", "cells=20,2000"], "from 20 to 200"),
        (["--vary", "mutation=1,2"], "needs rules=free"),
        (["--vary", "cells="], "has no values"),
        (["--vary", "cells=20", "--set", "cells=30"], "given twice"),
        (["--vary", "seed=1,2"], "--seeds"),
        (["--seeds", 10**9], "at most 100,000 runs"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_work(inline, files, arguments, cause):
    ran = inline("sweep", "--seeds", 1, "--ticks", 10**6, "-o", "out.csv", *arguments)
    assert (ran.returncode, cause in ran.stderr, files()) == (2, True, {})


def test_brain_reads_its_own_json_and_says_what_rounding_did(inline):
    Path("brain.json").write_text(inline("brain", "rung2", "--json").stdout)
    ran = inline("brain", "brain.json")
    assert ran.stdout == inline("brain", "rung2").stdout
    assert ran.stderr.startswith("brain.json: After rounding, it makes the same move on")
