"""The built site on a local server, with a browser to visit it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from crobarium.cli.publish.server import SiteHandler, site_server
from tools.bundle import DIST
from tools.studio import open_browser

PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESK: dict[str, Any] = {"viewport": {"width": 1100, "height": 700}}


@contextmanager
def served(folder: Path = DIST, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """Gives the folder's address."""
    with site_server(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@dataclass(frozen=True)
class Site:
    browser: Browser
    address: str

    def visit(self, query: str, script: str = "", **options: Any) -> Page:
        """A page with nothing cached or stored, once its first frame is painted. The script runs before its own."""
        page = self.browser.new_page(**options)
        page.set_default_timeout(0)
        page.add_init_script(script)
        page.goto(self.address + query)
        page.evaluate("crobarium.ready")
        return page


@contextmanager
def open_site() -> Iterator[Site]:
    with served() as address, open_browser() as browser:
        yield Site(browser, address)
