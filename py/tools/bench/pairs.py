"""Sheets for a blind judge: some mints of the wild under both rules, shuffled with the anchors, and a key to them."""

from itertools import product

from crobarium.app.session import Session
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from tools.bench.judging import anchors, painted, write_sheets
from tools.bench.options import Options
from tools.setup import CACHE

MINTS = 24
FOLDER = CACHE / "pairs"


def preview_of(token: str, rules: str) -> bytes:
    session = Session(token, [("rules", rules)])
    session.advance(session.mint.preview_tick)
    return session.frame().pack()


def run(options: Options) -> bool:
    tokens, rules = zip(*product(options.hashes[:MINTS], ("composed", "free")), strict=True)
    with open_workers() as workers:
        scenes = list(spread(workers, preview_of, tokens, rules))
    names = [f"{each} {token}" for token, each in zip(tokens, rules, strict=True)]
    write_sheets(dict(zip(names, painted(scenes), strict=True)) | anchors(options), FOLDER)
    print(f"pairs: the sheets are in {FOLDER}, and their key is beside it")
    return True
