"""How soon the Explore page shows its first twelve mints of the wild, at a desk."""

import time
from statistics import median

from tools.bench.figures import with_spread
from tools.bench.options import Options
from tools.hosting import DESK, open_site

VISITS = 3
TILES = 12
TARGET = 10
"""Seconds."""


def run(options: Options) -> bool:
    seconds = []
    with open_site() as site:
        for token in options.hashes[:VISITS]:
            with site.visit(f"?hash={token}", **DESK) as page:
                page.get_by_role("button", name="More", exact=True).click()
                started = time.perf_counter()
                page.get_by_role("button", name="Gallery", exact=True).click()
                page.locator(".tiles img").nth(TILES - 1).wait_for(state="attached")
                seconds.append(time.perf_counter() - started)
    print(f"explore: {TILES} mints after {with_spread(seconds, 1)} s; target {TARGET}")
    return median(seconds) <= TARGET
