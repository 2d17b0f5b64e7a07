import re
import shlex
from pathlib import Path

import pandas as pd
import pytest

import crobarium as api
from crobarium.cli.sweeps import commands as sweep
from tests.samples import HASH, PROJECT
from tools.manual import DOCS
from tools.setup import ROOT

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
    means = last.filter(like="mean.").rename(lambda name: name.removeprefix("mean."))
    assert len(means) == 13
    assert means.to_dict() == pytest.approx(pd.DataFrame(world.creatures())[means.index].mean().to_dict(), abs=1e-3)


def test_brains_vary_by_name_and_by_file(inline, files):
    Path("mine.txt").write_text(api.Brain.named("coil").text)
    command = ["sweep", "--set", "world=seabed", "--set", "cells=20", "--seeds", 1, "--ticks", 30, "--jobs", 1]
    command += ["-o", "out.csv", "--vary"]
    inline(*command, "brain=comb,coil,mine.txt")
    digests = pd.read_csv("out.csv").query("final").set_index("brain").digest
    coil = api.open(api.hash_of(0), world="seabed", cells=20, brain="coil").step(30)["digest"]
    assert digests["comb"] != digests["coil"] == digests["mine.txt"] == coil
    assert "2 of 2 runs are already" in inline(*command, "brain=mine.txt,comb").stderr
    assert inline(*command, "brain=comb,gone.txt").returncode == 2
    Path("mine.txt").unlink()
    assert "1 of 1 runs are already" in inline(*command, "brain=comb").stderr
    assert b"mine.txt" in files()["out.before-1.csv"]


@pytest.mark.parametrize("world", ["rules=free", "world=seabed", "world=meadow", "world=trials"])
def test_the_manual_defines_every_column(inline, world):
    rival = ["--versus", "blank"] if world in ("rules=free", "world=seabed") else []
    inline("sweep", "--set", world, "--set", "cells=24", *rival, "--seeds", 1, "--ticks", 0, "-o", "out.csv")
    opened = api.open(api.hash_of(0), cells=24, **dict([world.split("=")]))
    columns = [name.removeprefix("mean.").partition(".")[0] for name in pd.read_csv("out.csv")]
    rows = re.findall(r"^\|.*", (DOCS / "python.md").read_text("utf-8"), re.MULTILINE)
    defined = {name for row in rows for name in re.findall(r"`(\w+)`", row)}
    assert {*columns, *opened.creatures()} <= defined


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
        (["--vary", "crowd=200,1000,4000", "--set", "cells=20", "--set", "rules=free"], "crowd=200 would run as 1"),
        (["--vary", "cells=20,90", "--set", "crowd=1000", "--set", "rules=free"], "crowd=1000 would run as 1"),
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


TINY = ["sweep", "--set", "rules=free", "--set", "cells=20", "--ticks", 4, "--jobs", 1, "-o", "out.csv"]


def test_a_file_that_the_first_release_began_keeps_its_rows_and_goes_on(inline, files):
    begun = (ROOT / "tests/golden/sweep.csv").read_bytes()
    Path("out.csv").write_bytes(begun)
    done = inline(*TINY, "--lock", "Hour=day", "--vary", "mutation=0,40", "--seeds", 2)
    assert "2 of 4 runs are already" in done.stderr
    assert list(files()) == ["out.csv"]
    assert {*begun.splitlines()} < {*files()["out.csv"].splitlines()}
    assert pd.read_csv("out.csv").final.sum() == 4


def test_a_runs_name_is_fixed_by_what_it_depends_on(inline):
    Path("mine.txt").write_text(api.Brain.named("blank").text)
    Path("same.txt").write_text(api.Brain.named("blank").text)
    Path("other.txt").write_text(api.Brain.named("rung1").text)

    def name(*options):
        inline(*TINY, "--seeds", 1, *options)
        return pd.read_csv("out.csv").run.iloc[-1]

    assert name("--vary", "mutation=40") == name("--vary", "mutation=040,40") == "r4b6c397ab54d"
    mine = name("--brain", "mine.txt", "--set", "diet=strength", "--set", "brood=3")
    assert mine == name("--set", "brood=3", "--set", "diet=strength", "--brain", "same.txt")
    assert mine != name("--set", "brood=3", "--set", "diet=strength", "--brain", "other.txt")


def test_other_values_and_fewer_seeds_leave_the_earlier_runs_in_the_file(inline, files):
    inline(*TINY, "--vary", "mutation=0", "--seeds", 2)
    inline(*TINY, "--vary", "mutation=40,040", "--seeds", 1)
    ends = pd.read_csv("out.csv").query("final")
    assert (ends[["mutation", "seed"]].to_numpy().tolist(), list(files())) == ([[0, 0], [0, 1], [40, 0]], ["out.csv"])


def test_a_second_sweep_is_refused_while_the_first_writes(inline, files, monkeypatch):
    rows = sweep.Job.rows
    others = []
    other = [*TINY, "--seeds", 1, "--set", "diet=strength"]
    monkeypatch.setattr(sweep.Job, "rows", lambda job: others.append(inline(*other)) or rows(job))
    inline(*TINY, "--seeds", 2)
    assert [(done.returncode, "Another sweep" in done.stderr) for done in others] == [(2, True)] * 2
    assert (pd.read_csv("out.csv").final.sum(), list(files())) == (2, ["out.csv"])


def test_a_palettes_name_is_not_a_formula(inline):
    Path("crobarium.toml").write_text(PROJECT.replace("Slack Water", "=2+2"))
    command = ["sweep", "--project", ".", "--vary", "palette==2+2", "--seeds", 1, "--ticks", 0, "-o", "out.csv"]
    inline(*command)
    assert pd.read_csv("out.csv").palette.tolist() == ["'=2+2"]
    assert "1 of 1 runs are already" in inline(*command).stderr
