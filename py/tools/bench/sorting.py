"""Sheets for a blind sorter: some hashes, each drawn by the same few hands, shuffled, and a key to them."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product

from tools.bench.judging import painted, scene_of, write_sheets
from tools.bench.options import Options
from tools.setup import CACHE

MINTS = 8
HANDS = ("comb", "coil", "ruler", "ripple")
FOLDER = CACHE / "sorting"


def run(options: Options) -> bool:
    tokens, hands = zip(*product(options.hashes[:MINTS], HANDS), strict=True)
    with ProcessPoolExecutor() as workers:
        scenes = list(workers.map(scene_of, tokens, hands))
    names = [f"{hand} {token}" for token, hand in zip(tokens, hands, strict=True)]
    write_sheets(dict(zip(names, painted(scenes), strict=True)), FOLDER)
    print(f"sorting: {len(names)} pictures are in {FOLDER}, and their key is beside it")
    return True
