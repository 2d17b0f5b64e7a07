"""The page's memory is flat over 200,000 ticks and over 200 changes of hash, and the world is still whole."""

from playwright.sync_api import Page

from crobarium.cli.publish.server import SiteHandler
from tools.bench.options import Options
from tools.bundle import DIST
from tools.hosting import Site, served
from tools.studio import open_browser

TICKS = 200_000
HASHES = 200
READINGS = 5
GROWTH = 1.05
"""From the first reading to the last. The first is taken a fifth of the way in, once the heap has its size."""


class Isolated(SiteHandler):
    """A browser gives the memory of a page and its workers only under these headers."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


def megabytes(page: Page) -> float:
    return float(page.evaluate("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes / 1e6)"))


def is_flat(label: str, readings: list[float]) -> bool:
    print(f"  {label:22} {'  '.join(f'{reading:.1f}' for reading in readings)} MB", flush=True)
    return readings[-1] <= readings[0] * GROWTH


def run(options: Options) -> bool:
    print(f"soak: the memory of the page and its worker; target at most {GROWTH} times the first reading")
    with served(DIST, Isolated) as address, open_browser() as browser:
        page = Site(browser, address).visit(f"?hash={options.hashes[0]}&brains=own&paused=1", service_workers="block")
        first = page.evaluate("crobarium.census()")
        over_ticks = []
        over_hashes = []
        for _ in range(READINGS):
            for _ in range(TICKS // READINGS // 1000):
                last = page.evaluate("crobarium.step(950, { paint: false }).then(() => crobarium.step(50))")
            over_ticks.append(megabytes(page))
        met = is_flat(f"{last['tick']:,} ticks", over_ticks)
        print(f"  living {first['living']} to {last['living']}; strength {first['strength']:,} to {last['strength']:,}")
        met &= last["strength"] == first["strength"] and last["living"] * 3 >= first["living"]

        seen = {last["hash"]}
        for _ in range(READINGS):
            for _ in range(HASHES // READINGS):
                # A paused page would run each new mint to its preview.
                page.evaluate("crobarium.set('paused', false)")
                page.keyboard.press("r")
                seen.add(page.evaluate("crobarium.step(10)")["hash"])
            over_hashes.append(megabytes(page))
    return is_flat(f"{len(seen) - 1} changes of hash", over_hashes) and len(seen) > HASHES and met
