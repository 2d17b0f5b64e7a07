"""A headless browser that runs the page's painter."""

import base64
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any

from crobarium.core.errors import InputError
from crobarium.scene.grain import TILE_WIDTH, grain_png

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def built_site() -> Path:
    """The folder of the built site. Raises InputError if there is none."""
    site = Path(str(resources.files("crobarium.cli") / "site"))
    if not site.is_dir():
        raise InputError("The site has not been built: run python3 build.py build")
    return site


def system_browser() -> str | None:
    """The path of an installed Chromium, if there is one."""
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def open_browser() -> Iterator["Browser"]:
    """Launches the system's Chromium, or else Playwright's, for the length of a `with` block."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise InputError("Painting needs Playwright: pip install 'crobarium[render]'") from None
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=system_browser())
        except Error:
            raise InputError("Painting needs Chromium: install it, or run: playwright install chromium") from None
        yield browser


class Studio:
    """Paints packed scenes in a browser's page, by calling the functions of `static/studio.js`.

    Example:
        with open_studio() as studio:
            png = studio.picture(session.frame().pack(), 800)
    """

    def __init__(self, page: "Page") -> None:
        self.page = page
        # Video encoders need a secure origin, which localhost is. The request never leaves the browser.
        page.route("http://localhost/", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto("http://localhost/")
        page.add_script_tag(path=built_site() / "studio.js")
        self._call("open", [_base64(grain_png()), TILE_WIDTH])

    def _call(self, name: str, argument: Any) -> Any:
        return self.page.evaluate(f"argument => studio.{name}(argument)", argument)

    def picture(self, scene: bytes, size: int) -> bytes:
        """A packed scene as PNG."""
        return self._download("picture", [_base64(scene), size])

    def video(self, frames: Iterable[bytes], count: int, size: int, container: str) -> bytes:
        """The first `count` of these packed frames, as MP4 or WebM."""
        remaining = iter(frames)
        self.page.expose_function("nextFrame", lambda: _base64(next(remaining)))
        return self._download("video", [count, size, container])

    def _download(self, name: str, argument: Any) -> bytes:
        """Has the page make a file, and fetches it as a download, as a reply can't hold a large one."""
        if refusal := self._call(name, argument):
            raise InputError(refusal)
        with self.page.expect_download(timeout=0) as download:
            self._call("handOver", None)
        return download.value.path().read_bytes()

    def sheet(self, tiles: Iterable[tuple[bytes, str]], count: int, columns: int, size: int, kind: str) -> bytes:
        """Packed scenes and their labels as a contact sheet, in an image of the media type `kind`."""
        rows = -(-count // columns)
        self._call("beginSheet", [min(columns, count), rows, size])
        for number, (scene, label) in enumerate(tiles):
            row, column = divmod(number, columns)
            self._call("addTile", [_base64(scene), label, column, row, size])
        return _from_data_url(self._call("endSheet", kind))


@contextmanager
def open_studio() -> Iterator[Studio]:
    """A studio in a new headless browser, for the length of a `with` block."""
    with open_browser() as browser:
        yield Studio(browser.new_page())


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _from_data_url(data_url: str) -> bytes:
    return base64.b64decode(data_url.partition(",")[2])
