"""The JavaScript yardsticks, in a page of the same browser, and that browser's processor time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from tools.bundle import esbuild

_IMPORT = """async (script) => {
    Object.assign(window, await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
}"""


@contextmanager
def yardstick(browser: Browser) -> Iterator[Page]:
    """A page with the globals `Yardstick`, for ticks, and `paintMs`."""
    with browser.new_page() as page:
        for name in ("tick", "paint"):
            page.evaluate(_IMPORT, esbuild(f"py/tools/bench/yardsticks/{name}.js", is_module=True).decode())
        yield page


def processor_clock(browser: Browser) -> Callable[[], float]:
    """Gives the milliseconds that the browser's pages and workers have had. Other work on a machine adds little."""
    session = browser.new_browser_cdp_session()

    def read() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * sum(float(each["cpuTime"]) for each in processes if each["type"] == "renderer")

    return read
