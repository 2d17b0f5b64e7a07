"""The example that trains a network with an outside library, and brings it in."""

import runpy
import time
import warnings

from tools.bench.options import Options
from tools.bench.outsiders import make_importable
from tools.setup import ROOT

AGREEMENT = 0.99
WINS = 0.8
SECONDS = 600


def run(_: Options) -> bool:
    make_importable("scikit-learn")
    print(f"outside: targets of {AGREEMENT:.0%} the same moves, {WINS:.0%} of the rounds, and {SECONDS} s")
    # A link that lacks its brain only warns.
    warnings.simplefilter("error", UserWarning)
    started = time.perf_counter()
    agreement, wins = runpy.run_path(str(ROOT / "examples" / "train_outside.py"))["main"]()
    seconds = time.perf_counter() - started
    print(f"It took {seconds:.0f} s.")
    return bool(agreement >= AGREEMENT and wins >= WINS and seconds <= SECONDS)
