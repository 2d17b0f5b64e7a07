"""A whole frame of the free wild's second series at 1080 pixels, tick and paint, beside the paint yardstick."""

from statistics import median

from tools.bench.frame import SIZE, compare
from tools.bench.options import Options

TARGET = 1.5
MINTS = 10
TICK = 400
"""By then two spells of prints are on the canvas, as they are ever after."""


def run(options: Options) -> bool:
    print(f"shoals: {MINTS} mints at tick {TICK}, {SIZE} pixels a side; target {TARGET}")
    return median(compare(options.hashes[:MINTS], "&rules=free&series=2", TICK)) <= TARGET
