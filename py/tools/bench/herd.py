"""A whole frame of a meadow with about 400 animals, beside the paint yardstick."""

from statistics import median

from tools.bench.frame import compare
from tools.bench.options import Options

MINTS = 6
CELLS = 64
TARGET = 3.0


def run(options: Options) -> bool:
    print(f"herd: {MINTS} meadows at {CELLS} cells; target {TARGET}")
    return median(compare(options.hashes[:MINTS], f"&world=meadow&cells={CELLS}")) <= TARGET
