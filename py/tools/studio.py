"""A headless browser that runs the page's painter, for tests, benchmarks and the manual's pictures."""

import base64
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from crobarium.scene.grain import TILE_WIDTH, grain_png
from tools.bundle import esbuild
from tools.setup import BROWSERS


def system_browser() -> str | None:
    """The browser that `CROBARIUM_BROWSER` names, or else an installed Chromium, if there is one."""
    return os.environ.get("CROBARIUM_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def open_browser(*switches: str) -> Iterator[Browser]:
    """Launches that browser, or else Playwright's Chromium, for the length of a `with` block."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_browser(), args=switches)


class Studio:
    """Paints packed scenes in a browser's page, by calling the functions of `static/studio.js`.

    Example:
        with open_studio() as studio:
            png = studio.picture(session.frame().pack(), 800)
    """

    def __init__(self, page: Page) -> None:
        self.page = page
        page.add_script_tag(content=esbuild("static/studio.js").decode())
        page.evaluate("grain => studio.open(grain)", [_base64(grain_png()), TILE_WIDTH])

    def picture(self, scene: bytes, size: int) -> bytes:
        """A packed scene as PNG."""
        return base64.b64decode(self.page.evaluate("given => studio.picture(given)", [_base64(scene), size]))


@contextmanager
def open_studio() -> Iterator[Studio]:
    """A studio in a new headless browser, for the length of a `with` block."""
    with open_browser() as browser:
        yield Studio(browser.new_page())


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
