"""The JavaScript baselines, in a page of the same browser."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from tools.bench.options import Options
from tools.hosting import served


@contextmanager
def yardstick(browser: Browser, options: Options) -> Iterator[Page]:
    """A page with the globals `run`, for ticks, and `paintMs`."""
    if not (options.baseline / "baseline.mjs").exists():
        sys.exit(f"bench: {options.baseline} has no baseline.mjs. Name its folder with --baseline.")
    with served(options.baseline) as address, browser.new_page() as page:
        page.goto(address)
        page.evaluate(
            "async () => { Object.assign(window, await import('/baseline.mjs'), await import('/paint.mjs')); }"
        )
        yield page
