"""A static server for the built site, on this machine only."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, uncached, and to any origin."""

    # Left to itself it would ask the system, and Windows' registry may call a script plain text.
    extensions_map = MEDIA_TYPES

    def end_headers(self) -> None:
        # A sandboxed iframe has no origin, so even its own files are foreign to it.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # A page that is closed while it downloads is no error.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth printing."""


def site_server(site: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> ThreadingHTTPServer:
    """A server for a folder, bound but not yet serving. Port 0 picks a free one."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(site)))
