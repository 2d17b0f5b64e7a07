"""What a host sends before the first frame."""

import gzip

from playwright.sync_api import Browser

from crobarium.cli.publish.server import SiteHandler
from tools.bench.options import EVERY_WORLD, Options
from tools.bundle import DIST
from tools.hosting import Site, served
from tools.studio import open_browser

TARGET = 6_500_000


def first_download(browser: Browser, query: str) -> dict[str, int]:
    """Each file's size, gzipped as hosts do by default."""
    asked: set[str] = set()

    class Counting(SiteHandler):
        def do_GET(self) -> None:  # noqa: N802
            asked.add(self.path.partition("?")[0].lstrip("/") or "index.html")
            super().do_GET()

    # The service worker fetches the rest, but only after the first frame.
    with served(DIST, Counting) as address:
        Site(browser, address).visit(f"?paused=1&{query}", service_workers="block").close()
    return {name: len(gzip.compress((DIST / name).read_bytes(), 6)) for name in sorted(asked)}


def run(options: Options) -> bool:
    with open_browser() as browser:
        sizes = {query: first_download(browser, query) for query in EVERY_WORLD}
    print(f"download: gzipped, before the first frame; target {TARGET / 1e6} MB")
    for query, files in sizes.items():
        print(f"  {query:32} {sum(files.values()) / 1e6:.2f} MB")
    return all(sum(files.values()) <= TARGET for files in sizes.values())
