"""What a host sends before the first frame."""

import gzip

from playwright.sync_api import Browser

from crobarium.cli.server import SiteHandler
from tools.bench.options import Options
from tools.bundle import DIST
from tools.hosting import Site, served
from tools.studio import open_browser

TARGET = 7_000_000


def first_download(browser: Browser) -> dict[str, int]:
    """Each file's size, gzipped as hosts do by default."""
    asked: set[str] = set()

    class Counting(SiteHandler):
        def do_GET(self) -> None:  # noqa: N802
            asked.add(self.path.partition("?")[0].lstrip("/") or "index.html")
            super().do_GET()

    # The service worker fetches the rest, but only after the first frame.
    with served(DIST, Counting) as address:
        Site(browser, address).visit("?paused=1", service_workers="block").close()
    return {name: len(gzip.compress((DIST / name).read_bytes(), 6)) for name in sorted(asked)}


def run(options: Options) -> bool:
    with open_browser() as browser:
        sizes = first_download(browser)
    print(f"download: {sum(sizes.values()) / 1e6:.2f} MB gzipped before the first frame; target {TARGET / 1e6:.0f}")
    for name, size in sizes.items():
        print(f"  {name:32} {size / 1e6:.2f}")
    return sum(sizes.values()) <= TARGET
