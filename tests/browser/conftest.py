from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from crobarium.cli.publish.server import SiteHandler
from tests.browser import sharing
from tools.bundle import DIST
from tools.hosting import served
from tools.studio import open_browser, system_browser

SPY = Path(__file__).with_name("spy.js")


@pytest.fixture(scope="session")
def browser():
    """It never optimises WebAssembly, which is a third of a boot's cost, and more than a short visit repays."""
    with open_browser("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture(scope="session")
def host():
    """Serves the built site, and gives its address."""
    with ExitStack() as stack:
        yield lambda handler=SiteHandler, folder=DIST: stack.enter_context(served(folder, handler))


@pytest.fixture(scope="session")
def site(host):
    return host()


@pytest.fixture(scope="session")
def stock_browser(browser):
    """One that optimises as usual, for engines that live long or work hard."""
    with browser.browser_type.launch(executable_path=system_browser()) as stock:
        yield stock


@pytest.fixture(scope="session")
def shared_engine(stock_browser, site):
    """Gives the engine of a kind of device."""
    return cache(lambda **device: sharing.SharedEngine(stock_browser, site, device))


@pytest.fixture
def visit(browser, stock_browser, site, shared_engine):
    """Opens a page and waits until it has loaded or failed. An uncaught error fails the test.

    A test's first page borrows a booted engine, unless it has another host or an unusual device. Every other page
    boots its own, in a context of its own, as another person's would. A `cold` one always does, in the stock browser.
    """
    pages, errors = [], []

    def new_page(cold, elsewhere, options):
        if cold:
            return stock_browser.new_page(**options)
        if elsewhere or pages or options.keys() - sharing.OPTIONS:
            return browser.new_page(**options)
        device = {name: options.pop(name, False) for name in sharing.DEVICE}
        return shared_engine(**device).lend(**options)

    def open_page(address="", script=None, cold=False, **options):
        elsewhere = "://" in address
        pages.append(page := new_page(cold, elsewhere, options))
        page.set_default_timeout(60_000)
        page.add_init_script(path=SPY)
        page.on("pageerror", lambda error: errors.append(error))
        if script:
            page.add_init_script(script)
        page.goto(address if elsewhere else site + address)
        page.frames[-1].wait_for_selector("html[data-state]:not([data-state=loading])", state="attached")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert errors == []
