"""`python3 build.py bench [NAME...]`."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from crobarium.cli.drawing.commands import fresh_hashes
from crobarium.cli.io.inputs import gather_rows
from crobarium.core.errors import InputError
from tools.bench.options import Options
from tools.setup import ROOT

SPEED = ("tick", "frame", "grazing", "shoals", "herd", "phone", "start", "download", "scale", "area")
LONG: tuple[str, ...] = ("sweep", "brains", "autotrain", "soak", "browsers", "install", "runtime")
LONG += ("ladder", "coaching")
LONG += ("meadow", "keeper", "balance", "trials")
LONG += ("judging", "sorting", "seasons", "learning", "tides")
LONG += ("photos", "yours", "plots")
LONG += ("freedom",)
LONG += ("locks", "explore", "edition")
LONG += ("outside", "training", "notebook", "peers", "course", "courses", "lowest")
SHARED = ROOT.parent / "shared"


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py bench", description="Prints the speed tables, or runs long checks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(SPEED + LONG)}")
    parser.add_argument("--hashes", type=Path, metavar="FILE", help="the hashes to use, one a line")
    parser.add_argument("--fresh", metavar="SEED", help="use hashes made from this text")
    parser.add_argument("--count", type=int, default=340, help="at most this many hashes")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run sweeps and battles on this Dask cluster")
    parser.add_argument("--jobs", type=int, help="processes for a long check; by default, one a core")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {*SPEED, *LONG}:
        parser.error(f"there is no benchmark called {', '.join(sorted(unknown))}")

    source = arguments.hashes or SHARED / "data" / "hashes.txt"
    listed = arguments.hashes or (source.exists() and not arguments.fresh)
    try:
        hashes = (
            [row.hash for row in gather_rows(None, source)]
            if listed
            else list(fresh_hashes(arguments.fresh or "bench"))
        )
    except (InputError, OSError) as error:
        parser.error(str(error))
    options = Options(hashes[: arguments.count], arguments.scheduler, arguments.jobs)
    met = [import_module(f"tools.bench.{name}").run(options) for name in arguments.names or SPEED]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
